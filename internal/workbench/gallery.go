package workbench

import (
	"cmp"
	"context"
	"net/http"
	"path"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/rules"
)

type galleryView struct {
	// Judge is the philosophy whose labels are the calls, and by which they are scored.
	Judge     string     `json:"judge"`
	Cards     []card     `json:"cards"`
	Sequences []sequence `json:"sequences"`
}

// A card is a famous position, with every built-in philosophy's verdict.
type card struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Line is the move and the best play after it. It has no title, which would hint at the verdict.
	Line     record.Line `json:"line"`
	Opinions []opinion   `json:"opinions"`
}

type opinion struct {
	Rules   string         `json:"rules"`
	Verdict record.Verdict `json:"verdict"`
	Agrees  []string       `json:"agrees"` // the calls that are no disagreement: its grade and its badge
}

// A sequence is a run of moves, on which live badges can be set beside those of a review.
type sequence struct {
	ID    string      `json:"id"`
	Title string      `json:"title"`
	Line  record.Line `json:"line"`
	// Tellings has one for each built-in philosophy. The first is that whose review changes the most badges.
	Tellings []telling `json:"tellings"`
}

type telling struct {
	Rules    string           `json:"rules"`
	Verdicts []record.Verdict `json:"verdicts"`
}

func (t telling) revised() (badges int) {
	for _, v := range t.Verdicts {
		if v.LiveBadge != v.Badge {
			badges++
		}
	}
	return badges
}

// builtinRuns has what each built-in rule set makes of the gallery. That takes a while, and waits until it is wanted.
var builtinRuns = func() map[string]func() (*golden.Run, error) {
	runs := map[string]func() (*golden.Run, error){}
	for _, name := range ruleset.Loader.Names() {
		runs[name] = sync.OnceValues(func() (*golden.Run, error) {
			gallery, noGallery := golden.Builtin()
			set, err := ruleset.Builtin(name)
			if err = cmp.Or(noGallery, err); err != nil {
				return nil, err
			}
			return gallery.Run(context.Background(), set)
		})
	}
	return runs
}()

func listGallery(w http.ResponseWriter, _ *http.Request) {
	others := slices.DeleteFunc(ruleset.Loader.Names(), func(name string) bool { return name == rules.Default })
	runs := make([]*golden.Run, len(builtinRuns))
	var running errgroup.Group
	for i, name := range append([]string{rules.Default}, others...) {
		running.Go(func() (err error) { runs[i], err = builtinRuns[name](); return err })
	}
	if err := running.Wait(); err != nil {
		refuse(w, err)
		return
	}
	_ = answer(w, galleryOf(runs)) // the client has gone
}

func galleryOf(runs []*golden.Run) galleryView {
	judge := runs[0]
	return galleryView{
		Judge:     rules.Default,
		Cards:     lists.Map(suite.Famous(judge), func(i int) card { return cardOf(runs, i) }),
		Sequences: lists.Map(suite.Sequences(judge), func(indices []int) sequence { return sequenceOf(runs, indices) }),
	}
}

func cardOf(runs []*golden.Run, index int) card {
	c := runs[0].Cases[index]
	moves := append([]record.Step{steps.Of(c.Verdict.Board, c.Verdict.Move)}, c.Verdict.Reply.Moves...)
	return card{
		ID: path.Base(c.Fixture.ID), Title: c.Fixture.Title, Line: record.Line{FEN: c.Verdict.Board.FEN(), Moves: moves},
		Opinions: lists.Map(runs, func(run *golden.Run) opinion {
			v := run.Cases[index].Verdict
			return opinion{run.Rules.Name(), v.Verdict, agreeable(v)}
		}),
	}
}

func agreeable(v *engine.Verdict) []string {
	return slices.DeleteFunc([]string{v.Grade, v.Badge}, func(label string) bool { return label == "" })
}

func sequenceOf(runs []*golden.Run, indices []int) sequence {
	cases := runs[0].Cases
	first := cases[indices[0]]
	moves := lists.Map(indices, func(i int) record.Step { return steps.Of(cases[i].Verdict.Board, cases[i].Verdict.Move) })
	tellings := lists.Map(runs, func(run *golden.Run) telling {
		return telling{run.Rules.Name(), lists.Map(indices, func(i int) record.Verdict { return run.Cases[i].Verdict.Verdict })}
	})
	slices.SortStableFunc(tellings, func(a, b telling) int { return b.revised() - a.revised() })
	return sequence{path.Base(first.Fixture.ID), first.Fixture.Title, record.Line{FEN: first.Verdict.Board.FEN(), Moves: moves}, tellings}
}
