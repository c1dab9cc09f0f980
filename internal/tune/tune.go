// Package tune edits the text of a rule file for its author: it starts one, and sets its params.
package tune

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/yamltree"
)

// FileName is what messages call a rule file that is only text.
const FileName = "rules.yaml"

const schemaURL = "https://raw.githubusercontent.com/kibitz/kibitz/main/rules/schema.json"

// Scaffold returns a rule file that extends a built-in one and changes nothing yet.
func Scaffold(name string, base *engine.Rules) string {
	var file strings.Builder
	quoted, _ := yaml.Marshal(name) // a string cannot fail
	fmt.Fprintf(&file, "# yaml-language-server: $schema=%s\nformat: %d\nname: %sextends: %s\n\n", schemaURL, engine.Format, quoted, base.Name())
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

// Apply returns a rule file with settings written into it, and its rules.
func Apply(file string, settings []string) (string, *engine.Rules, error) {
	set, err := ruleset.Loader.Parse(FileName, []byte(file), settings...)
	if err != nil {
		return file, nil, err
	}
	for _, param := range set.Params() {
		if slices.ContainsFunc(settings, func(setting string) bool {
			name, _, _ := core.CutSetting(setting)
			return name == param.Name
		}) {
			edited, err := withParam(file, param)
			if err != nil {
				return file, nil, err
			}
			file = edited
		}
	}
	return file, set, nil
}

// withParam returns a valid rule file with one param's value changed. It edits
// the param's own line, commented out or not, so that the author's layout stays.
// A file with no such line is written out anew.
func withParam(file string, param engine.Param) (string, error) {
	var value yaml.Node
	if err := value.Encode(param.Value); err != nil {
		return "", err
	}
	line := regexp.MustCompile(`(?m)^( +)(?:# )?(` + regexp.QuoteMeta(param.Name) + `: +)[\w.+-]+`)
	if at := line.FindStringSubmatchIndex(file); at != nil {
		edited := file[:at[3]] + file[at[4]:at[5]] + value.Value + file[at[1]:]
		if set, err := ruleset.Loader.Parse(FileName, []byte(edited)); err == nil &&
			slices.ContainsFunc(set.Params(), func(p engine.Param) bool { return p.Name == param.Name && p.Value == param.Value }) {
			return edited, nil
		}
	}
	documents, err := yamltree.Parse(file)
	if len(documents) == 0 {
		return "", err
	}
	root := documents[0]
	target := yamltree.Field(yamltree.Field(root.Content[0], "params"), param.Name)
	if target.Kind == yaml.MappingNode {
		target = yamltree.Field(target, "value")
	}
	value.LineComment = target.LineComment
	*target = value
	edited, err := yamltree.Marshal(root)
	return string(edited), err
}
