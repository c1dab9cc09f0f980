package golden

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// Expect turns what a user expects of a move into a documented verdict. Each expectation is a label such as "brilliant"
// or "not brilliant", or names its kind, as in "badge=none", "grade=good|excellent" or "reason=hangs the queen".
func Expect(rules *engine.Rules, expectations ...string) (Documented, error) {
	d := Documented{Rules: rules.Name(), Heirs: rules.Name() == rules.Builtin()}
	ids := func(labels []engine.Label) []string {
		return lists.Map(labels, func(l engine.Label) string { return l.ID })
	}
	tacticNames := lists.Map(tactics.All(), func(t tactics.Tactic) string { return string(t.Name) })
	kinds := []kind{
		{"grade", &d.Grade, rules.Given(engine.SectionGrades)}, {"badge", &d.Badge, rules.Given(engine.SectionBadges)},
		{"cause", &d.Cause, rules.Given(engine.SectionCauses)}, {"tactic", &d.Tactic, append(ids(rules.Motifs()), tacticNames...)},
		{"reason", &d.Reason, nil},
	}
	for _, written := range expectations {
		if err := expect(kinds, written); err != nil {
			return d, fmt.Errorf("%s cannot be expected to give %.60q: %w", rules.Name(), written, err)
		}
	}
	return d, nil
}

// A kind is a key of a documented verdict, with the labels that it can hold.
type kind struct {
	name   string
	value  *string
	labels []string
}

func expect(kinds []kind, written string) error {
	name, value, hasKind := strings.Cut(written, "=")
	if !hasKind {
		name, value = "", written
	}
	name, isUnequal := strings.CutSuffix(strings.ToLower(strings.TrimSpace(name)), "!")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	if name != "reason" {
		value = strings.ToLower(value)
	}
	if isUnequal {
		value = negation + value
	}
	labels, _ := alternatives(value)
	at := slices.IndexFunc(kinds, func(k kind) bool { return k.name == name || !hasKind && slices.Contains(k.labels, labels[0]) })
	switch {
	case at < 0 && hasKind:
		return fmt.Errorf("unknown kind %.20q%s", name, text.Suggest(name, lists.Map(kinds, func(k kind) string { return k.name })))
	case at < 0 && labels[0] == none:
		return errors.New("say of what, as in badge=none")
	case at < 0:
		known := slices.Concat(lists.Map(kinds, func(k kind) []string { return k.labels })...)
		return fmt.Errorf("it has no such label%s", text.Suggest(labels[0], known))
	case *kinds[at].value != "":
		return fmt.Errorf("the %s is expected twice: write a|b for either", kinds[at].name)
	case name == "reason" && (isUnequal || value == ""):
		return errors.New("give some words that the reason must hold")
	}
	for _, label := range labels {
		if k := kinds[at]; name != "reason" && label != none && !slices.Contains(k.labels, label) {
			return fmt.Errorf("it has no %s %.40q%s", k.name, label, text.Suggest(label, k.labels))
		}
	}
	*kinds[at].value = value
	return nil
}
