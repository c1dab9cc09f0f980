// Package tune helps the author of a rule file with its text: it starts one, sets its params
// even while it has faults, and lists the names that it can use.
package tune

import (
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// FileName is what messages call a rule file that is only text.
const FileName = "rules.yaml"

const schemaURL = "https://raw.githubusercontent.com/kibitz/kibitz/main/rules/schema.json"

// Scaffold returns a rule file that extends a built-in one and changes nothing yet.
func Scaffold(name string, base *engine.Rules) string {
	var file strings.Builder
	quoted, _ := yaml.Marshal(name) // a string cannot fail
	fmt.Fprintf(&file, "# yaml-language-server: $schema=%s\nformat: %d\nname: %sextends: %s\n\n", schemaURL, engine.Format, quoted,
		base.Name())
	file.WriteString("# To change a threshold, remove the # before it.\nparams:\n")
	for _, param := range base.Params() {
		fmt.Fprintf(&file, "  # %s: %s  # %s\n", param.Name, param, param.Doc)
	}
	file.WriteString(`
# A rule with a known id replaces that rule, and "remove: true" drops it. A new rule
# goes last, or where "before: ID" says. "kibitz rules facts" lists what it can read.
# badges:
#   - label: castled
#     when: [move.isCastling, move.number <= 10]
#     reason: "Brings the king to safety on move {{ move.number }}."
`)
	return file.String()
}

// Packs are the files that a rule file names, by their names.
type Packs map[string]string

// Parse reads a rule file that is only text. An empty one is faulty.
func Parse(file string, packs Packs) (*engine.Rules, error) {
	loader := ruleset.Loader
	loader.Beside = packs
	return loader.Parse(FileName, []byte(file))
}
