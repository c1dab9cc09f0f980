package web

import (
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/suite"
	"github.com/kibitz/kibitz/rules"
)

// A card is a famous position, with every built-in philosophy's verdict.
type card struct {
	Title    string                        `json:"title"`
	FEN      string                        `json:"fen"`
	Move     record.Step                   `json:"move"`
	Verdicts map[string]report.VerdictView `json:"verdicts"`
}

func (s *server) listGallery() []card {
	some := s.builtins[rules.Default]
	return core.Each(suite.Famous(some), func(i int) card {
		c := card{Title: some.Cases[i].Fixture.Title, Verdicts: map[string]report.VerdictView{}}
		for name, run := range s.builtins {
			judged := record.JudgedOf(run.Rules, run.Cases[i].Verdict)
			view := report.VerdictViewOf(judged)
			view.Legal, view.Lines, view.Trace = nil, nil, nil
			c.FEN, c.Move, c.Verdicts[name] = judged.Move.FEN, judged.Move.Step, view
		}
		return c
	})
}
