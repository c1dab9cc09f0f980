// Package rules holds the built-in philosophies and the JSON Schema of the rule
// format. [github.com/kibitz/kibitz/engine] reads them.
package rules

import (
	"embed"
	"fmt"
	"path"

	"gopkg.in/yaml.v3"
)

// Default names the rule set that is used unless another is asked for.
const Default = "kibitz"

// CommonPacks are laid under every rule set. They say how its verdicts are summed up.
var CommonPacks = []string{"outlook", "story", "habits", "openings", "strength"}

// WordPacks end with the English for what kibitz writes by itself.
var WordPacks = []string{"words", "story", "habits", "openings", "strength", "page", "tactics"}

// PagePacks are those of them that the pages' scripts need.
var PagePacks = []string{"words", "page"}

// FS holds each built-in rule set as NAME.yaml, and each pack as packs/NAME.yaml. The parts
// that either is split into are in packs/NAME.
//
//go:embed *.yaml packs
var FS embed.FS

// Schema is the JSON Schema of a rule file, which gives editors completion.
//
//go:embed schema.json
var Schema string

// Source returns a built-in file, such as "kibitz" or "packs/causes", followed by its parts as further YAML documents.
func Source(name string) ([]byte, error) {
	source, err := FS.ReadFile(name + ".yaml")
	if err != nil {
		return nil, err
	}
	var file struct{ Use []string }
	if err := yaml.Unmarshal(source, &file); err != nil {
		return nil, err
	}
	for _, part := range file.Use {
		if path.Dir(part) != path.Base(name) {
			continue
		}
		text, err := Source("packs/" + part)
		if err != nil {
			return nil, err
		}
		source = fmt.Appendf(source, "\n--- # %s\n%s", part, text)
	}
	return source, nil
}
