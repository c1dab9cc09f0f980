package suite

import (
	"context"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/mutation"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// Advice is a change of params, with what else it moves in a gallery.
type Advice struct {
	mutation.Remedy
	Moves []Move `json:"moves"`
	// Reworded counts the further verdicts in which only the reason moves, and Judged all.
	Reworded int `json:"reworded"`
	Judged   int `json:"judged"`
}

// A Move is a case that gets other labels or causes.
type Move struct {
	Case string `json:"case"`
	From string `json:"from"`
	To   string `json:"to"`
}

// advise tries a remedy on the gallery, and passes over the cases that it is for.
func advise(ctx context.Context, gallery *golden.Gallery, rules *engine.Rules, remedy mutation.Remedy, meant ...string) (Advice, error) {
	advice := Advice{Remedy: remedy, Moves: []Move{}}
	if len(remedy.Settings) == 0 {
		return advice, nil
	}
	changed, err := rules.With(lists.Map(remedy.Settings, mutation.Setting.String)...)
	if err != nil {
		return advice, err
	}
	before, err := gallery.Run(ctx, rules)
	if err != nil {
		return advice, err
	}
	after, err := gallery.Run(ctx, changed)
	if err != nil {
		return advice, err
	}
	advice.Judged = len(after.Cases)
	for _, c := range after.MovedFrom(before) {
		switch {
		case slices.Contains(meant, c.Name):
		case c.Extent() == golden.InReason:
			advice.Reworded++
		default:
			advice.Moves = append(advice.Moves, Move{c.Name, c.Old.Gist(), c.New.Gist()})
		}
	}
	return advice, nil
}

// A Suggestion is the advice for all the expectations of a gallery together.
type Suggestion struct {
	Advice
	Failing []string `json:"failing"`
	// Alone has a remedy for each of those by itself, if there is none for all.
	Alone []mutation.Remedy `json:"alone,omitempty"`
}

func (s *Suite) suggest(ctx context.Context, run *golden.Run) (*Suggestion, error) {
	var wishes, failing []mutation.Wish
	for _, c := range run.Cases {
		game, evidence, options := c.Fixture.Setting()
		index := c.Verdict.Ply - 1 - options.From
		for _, d := range c.Fixture.Moves[index].Documented {
			if !d.IsFor(run.Rules) || d.Disagreement != "" {
				continue
			}
			wish := mutation.Wish{Name: c.Name, Game: game, Evidence: evidence, Options: options, Index: index, Wanted: d}
			wishes = append(wishes, wish)
			if d.Mismatch(c.Verdict) != "" {
				failing = append(failing, wish)
			}
		}
	}
	suggestion := &Suggestion{Failing: lists.Map(failing, func(w mutation.Wish) string { return w.Name })}
	remedy, err := mutation.Mend(ctx, run.Rules, wishes)
	if err != nil {
		return nil, err
	}
	for i := 0; !remedy.Found && i < len(failing); i++ {
		alone, err := mutation.Mend(ctx, run.Rules, failing[i:i+1])
		if err != nil {
			return nil, err
		}
		suggestion.Alone = append(suggestion.Alone, alone)
	}
	suggestion.Advice, err = advise(ctx, s.Gallery, run.Rules, remedy, suggestion.Failing...)
	return suggestion, err
}

func (p printer) suggestion(s *Suggestion) {
	switch {
	case len(s.Failing) == 0:
		p.Line("  suggest: no expectation fails")
	case s.Found:
		p.Line("  suggest: every expectation is met by %s", p.Bold(settingsOf(s.Remedy)))
		p.sideEffects(s.Advice)
	case s.GaveUp:
		p.Line("  suggest: no setting was found that meets them all, though not every one has been tried")
	default:
		p.Line("  suggest: no setting meets them all")
	}
	for i, alone := range s.Alone {
		if alone.Found {
			p.Line("    %s alone is met by %s", s.Failing[i], settingsOf(alone))
		} else {
			p.Line("    %s needs another rule, and not another value", s.Failing[i])
		}
	}
}

func settingsOf(r mutation.Remedy) string {
	flags := lists.Map(r.Settings, func(s mutation.Setting) string { return "--set " + s.String() })
	now := text.List(lists.Map(r.Settings, func(s mutation.Setting) string { return s.From }), "and")
	return strings.Join(flags, " ") + " (now " + now + ")"
}

func (p printer) sideEffects(a Advice) {
	const most = 10
	p.Line("  That moves %s of the gallery's %d, and rewords %d.", text.Count(len(a.Moves), "other verdict"), a.Judged, a.Reworded)
	for _, move := range a.Moves[:min(most, len(a.Moves))] {
		p.Line("    %s goes from %q to %q", move.Case, move.From, move.To)
	}
	if len(a.Moves) > most {
		p.Line("    and %d more, which --format json lists", len(a.Moves)-most)
	}
}
