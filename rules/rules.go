// Package rules holds the built-in philosophies and the JSON Schema of the rule
// format. It has no code: [github.com/kibitz/kibitz/engine] reads them.
package rules

import "embed"

// Default names the rule set that is used unless another is asked for.
const Default = "kibitz"

// CommonPacks are laid under every rule set. They say how its verdicts are summed up.
var CommonPacks = []string{"outlook", "story", "habits"}

// WordPacks end with the English for what kibitz writes by itself.
var WordPacks = []string{"words", "story", "habits", "page", "tactics"}

// PagePacks are those of them that the pages' scripts need.
var PagePacks = []string{"words", "page"}

// FS holds each built-in rule set as NAME.yaml, and each pack as packs/NAME.yaml.
//
//go:embed *.yaml packs/*.yaml
var FS embed.FS

// Schema is the JSON Schema of a rule file, which gives editors completion.
//
//go:embed schema.json
var Schema string
