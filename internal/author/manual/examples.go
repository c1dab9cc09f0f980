package manual

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/predicates"
)

// An Example is a move of the gallery that earns a label, or just fails to.
type Example struct {
	Lead, Title string
	Why         string // follows the title
	Verdict     *engine.Verdict
}

// Link opens the position on a board.
func (e Example) Link() string {
	return "https://lichess.org/analysis/" + strings.ReplaceAll(e.Verdict.Board.FEN(), " ", "_")
}

// A sighting is a case, with one rule as it was tried there.
type sighting struct {
	golden.Case
	rule *engine.RuleTrace
}

// examplesOf finds the two cases that are most alike in what a rule of the label reads, and lie on either side of it.
func examplesOf(ctx context.Context, run *golden.Run, section engine.Section, label string) ([]Example, error) {
	earners, failers := sightings(run, section, label)
	if len(earners) == 0 {
		return nil, nil
	}
	if section == engine.SectionBadges {
		earners = typical(earners)
	}
	earner, failer, least := earners[0], sighting{}, math.Inf(1)
	for _, f := range failers {
		for _, e := range earners {
			if d := distance(e.rule, f.rule) + math.Abs(accuracyOf(e)-accuracyOf(f))/1000; d < least && e.rule.ID == f.rule.ID {
				earner, failer, least = e, f, d
			}
		}
	}
	examples := []Example{{"Yes", titleOf(earner.Case), "", earner.Verdict}}
	if failer.rule == nil {
		return examples, nil
	}
	grade := cmp.Or(run.Rules.Label(failer.Verdict.Grade).Name, "unmarked")
	near := Example{"Not quite", titleOf(failer.Case), " is " + grade + ".", failer.Verdict}
	if section == engine.SectionBadges {
		near.Why = " is " + cmp.Or(run.Rules.Label(failer.Verdict.Label()).Name, "unmarked") + "."
		game, evidence, options := failer.Fixture.Setting()
		routes, err := run.Rules.Routes(ctx, game, evidence, options, failer.Verdict, label)
		if err != nil {
			return nil, err
		}
		if hurdles := routes[0].Hurdles; len(hurdles) > 0 && !strings.ContainsAny(hurdles[0].Words, "`(") {
			near.Why = ", where " + hurdles[0].Words + "."
		}
	}
	return append(examples, near), nil
}

// typical keeps to the rule that gives a badge most often, and to famous positions if there are any.
func typical(earners []sighting) []sighting {
	counts := map[string]int{}
	for _, e := range earners {
		counts[e.rule.ID]++
	}
	usual := slices.MaxFunc(earners, func(a, b sighting) int { return counts[a.rule.ID] - counts[b.rule.ID] }).rule.ID
	earners = slices.DeleteFunc(earners, func(s sighting) bool { return s.rule.ID != usual })
	if isFamous := func(s sighting) bool { return strings.HasPrefix(s.Fixture.ID, "famous/") }; slices.ContainsFunc(earners, isFamous) {
		return slices.DeleteFunc(earners, func(s sighting) bool { return !isFamous(s) })
	}
	return earners
}

func accuracyOf(s sighting) float64 { return *cmp.Or(s.Verdict.Accuracy, new(0.0)) }

// sightings sorts the cases by the label. A rule with no conditions is seen through the one above it.
func sightings(run *golden.Run, section engine.Section, label string) (earners, failers []sighting) {
	var above string
	for _, c := range run.Cases {
		tried := c.Verdict.Trace.Only(string(section)).Rules
		if last := len(tried) - 1; last > 0 && tried[last].Label == label && len(tried[last].Conditions) == 0 {
			above = tried[last-1].ID
		}
	}
	for _, c := range run.Cases {
		has := c.Verdict.Grade == label || c.Verdict.Badge == label
		for _, rule := range c.Verdict.Trace.Only(string(section)).Rules {
			switch isOwn := rule.Label == label && len(rule.Conditions) > 0; {
			case strings.Contains(c.Fixture.Source, "set by"), !isOwn && rule.ID != above, rule.Result == engine.ResultUnknown:
			case has && (rule.Result == engine.ResultTrue) == isOwn:
				earners = append(earners, sighting{c, rule})
			case !has && (rule.Result == engine.ResultTrue) != isOwn:
				failers = append(failers, sighting{c, rule})
			}
		}
	}
	return earners, failers
}

// distance grows with each condition that one of two tries has not got to, and with the gaps between what both have read.
func distance(a, b *engine.RuleTrace) (sum float64) {
	const skipped = 100
	for i := range min(len(a.Conditions), len(b.Conditions)) {
		x, y := a.Conditions[i], b.Conditions[i]
		if x.Result == engine.ResultSkipped || y.Result == engine.ResultSkipped {
			sum += skipped
		} else if x.Result != y.Result {
			sum += gaps(x.Values, y.Values) + gaps(y.Values, x.Values)
		}
	}
	return sum
}

func gaps(values, others []engine.Value) (sum float64) {
	for _, v := range values {
		other := engine.Value{}
		if at := slices.IndexFunc(others, func(o engine.Value) bool { return o.Name == v.Name }); at >= 0 {
			other = others[at]
		}
		x, errX := strconv.ParseFloat(v.Value, 64)
		y, errY := strconv.ParseFloat(other.Value, 64)
		switch {
		case v.Value == other.Value:
		case errX != nil || errY != nil:
			sum++
		case x != y:
			sum += math.Abs(x-y) / (math.Abs(x) + math.Abs(y))
		}
	}
	return sum
}

// titleOf is the move, after the players if the fixture's title starts with them.
func titleOf(c golden.Case) string {
	move := predicates.Numbered(c.Verdict.Board, c.Verdict.Move)
	if players, ok := strings.CutSuffix(c.Fixture.Title, ", "+move); ok && strings.Count(players, " ") < 3 {
		return players + ", " + move
	}
	return move
}
