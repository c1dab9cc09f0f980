package fit

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
)

// Summary gives the figures as a table.
func (r *Result) Summary() []string {
	var page strings.Builder
	fmt.Fprintf(&page, "Fitted to %d games, and cross-validated in %d folds.\n\n", r.Games, r.Folds)
	table := tabwriter.NewWriter(&page, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "In points\tCases\tBefore\tFitted\tCross-validated")
	for _, f := range r.Figures {
		fmt.Fprintf(table, "%s\t%d\t%.1f\t%.1f\t%.1f\n", f.Name, f.Cases, f.Before, f.Fitted, f.CrossValidated)
	}
	_ = table.Flush() // a Builder cannot fail
	if !r.Helps {
		page.WriteString("\nOn games that it had not seen, the fit did no better than the values before it.\n")
	}
	return strings.Split(strings.TrimSuffix(page.String(), "\n"), "\n")
}

// File returns a rule file that extends another, with the fitted values and any others that the
// fit took as given.
func (r *Result) File(extends string, given []engine.Param) string {
	var file strings.Builder
	for _, line := range r.Summary() {
		fmt.Fprintln(&file, strings.TrimSpace("# "+line))
	}
	fmt.Fprintf(&file, "format: %d\nextends: %s\nparams:\n", engine.Format, scalar(extends))
	for _, p := range r.Params {
		fmt.Fprintf(&file, "  %s: %s  # was %s; by fold %s\n", p.Name, written(p.Value), written(p.Was),
			strings.Join(lists.Map(p.ByFold, written), ", "))
	}
	for _, p := range given {
		if slices.ContainsFunc(r.Params, func(c Change) bool { return c.Name == p.Name }) {
			continue
		}
		value := p.String()
		if _, isText := p.Value.(string); isText {
			value = scalar(value)
		}
		fmt.Fprintf(&file, "  %s: %s\n", p.Name, value)
	}
	return file.String()
}

// scalar writes a text on one line, quoted if YAML needs that.
func scalar(s string) string {
	node := yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s}
	if strings.Contains(s, "\n") {
		node.Style = yaml.DoubleQuotedStyle
	}
	quoted, _ := yaml.Marshal(&node) // a string cannot fail
	return strings.TrimSpace(string(quoted))
}
