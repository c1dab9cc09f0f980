package manual

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// ForPlayers tells how a rule set gives each badge and grade, with examples from its run on a gallery.
func ForPlayers(ctx context.Context, run *golden.Run) ([]Chapter, error) {
	rules, accounts := run.Rules, run.Rules.Accounts()
	in := func(section engine.Section, label string) []engine.Account {
		isOther := func(a engine.Account) bool { return a.Section != section || label != "" && a.Label != label }
		return slices.DeleteFunc(slices.Clone(accounts), isOther)
	}
	grades := Chapter{Title: "Grades", Intro: "A move gets the first that fits."}
	badges := Chapter{Title: "Badges"}
	for _, part := range []struct {
		*Chapter
		section engine.Section
		labels  []string
	}{
		{&grades, engine.SectionGrades, rules.Given(engine.SectionGrades)},
		{&badges, engine.SectionBadges, lists.Map(rules.Labels(), func(l engine.Label) string { return l.ID })},
	} {
		for _, label := range part.labels {
			ways := in(part.section, label)
			if len(ways) == 0 {
				continue
			}
			examples, err := examplesOf(ctx, run, part.section, label)
			if err != nil {
				return nil, err
			}
			item := itemFor(ways)
			item.Name, item.Label, item.Examples = rules.Label(label).Name, rules.Label(label), examples
			part.Items = append(part.Items, item)
		}
	}
	return slices.DeleteFunc([]Chapter{
		{Title: rules.Name(), Intro: rules.Description()}, grades, badges,
		{Title: "Over the whole game", Items: lists.Map(in(engine.SectionReview, ""), func(a engine.Account) Item {
			return itemFor([]engine.Account{a})
		})},
		{Title: "Limits", Items: lists.Map(rules.Limits(), func(limit string) Item { return Item{Text: limit} })},
	}, func(c Chapter) bool { return c.Title != rules.Name() && len(c.Items) == 0 }), nil
}

// itemFor words the rules that give one label.
func itemFor(ways []engine.Account) Item {
	item := Item{Text: "It is given in any of these ways.", Parts: lists.Map(ways, sentencesOf)}
	if len(ways) == 1 {
		item = Item{Text: item.Parts[0]}
	}
	for _, way := range ways {
		for _, p := range way.Thresholds {
			item.Thresholds = append(item.Thresholds, strings.TrimSuffix(cmp.Or(p.Doc, p.Name), ".")+": "+p.String()+".")
		}
	}
	return item
}

func sentencesOf(a engine.Account) string {
	conditions := strings.Join(a.Conditions, "; ") + "."
	switch {
	case len(a.Conditions) == 0:
		return cmp.Or(a.Doc, "Any other move.")
	case a.Doc == "":
		return text.Capital(conditions)
	default:
		return a.Doc + " It must hold that " + conditions
	}
}
