package web

import (
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/predicates"
)

// A card is a famous position, with every built-in philosophy's verdict.
type card struct {
	Title    string                        `json:"title"`
	FEN      string                        `json:"fen"`
	Move     report.Step                   `json:"move"`
	Verdicts map[string]report.VerdictView `json:"verdicts"`
}

func (s *server) listGallery() []card {
	var cards []card
	for i, c := range s.builtins[loader.Names()[0]].Cases {
		v := c.Verdict
		step := report.StepsOf(predicates.Line{Start: v.Board, Moves: []predicates.Move{v.Move}})[0]
		repeated := slices.ContainsFunc(cards, func(other card) bool { return other.FEN == v.Board.FEN() && other.Move == step })
		if !strings.HasPrefix(c.Fixture.ID, "famous/") || repeated {
			continue
		}
		verdicts := map[string]report.VerdictView{}
		for name, run := range s.builtins {
			view := report.VerdictViewOf(run.Rules, run.Cases[i].Verdict)
			view.Legal, view.Lines = nil, nil
			verdicts[name] = view
		}
		cards = append(cards, card{c.Fixture.Title, v.Board.FEN(), step, verdicts})
	}
	return cards
}
