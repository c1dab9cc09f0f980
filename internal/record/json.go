package record

import (
	"bufio"
	"encoding/json"
	"io"
	"math"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/movejson"
	"github.com/kibitz/kibitz/predicates"
)

// gameJSON is a line of the JSON report, without its moves.
type gameJSON struct {
	Format int               `json:"format"`
	Game   int               `json:"game"`
	Tags   map[string]string `json:"tags"`
	Rules  struct {
		Name string `json:"name"`
		Hash string `json:"hash"`
	} `json:"rules"`
	Engine struct {
		Name  *string `json:"name"`
		Nodes int64   `json:"nodes"`
	} `json:"engine"`
	Opening  *predicates.OpeningName `json:"opening"`
	White    Summary                 `json:"white"`
	Black    Summary                 `json:"black"`
	Unjudged []engine.Gap            `json:"unjudged,omitempty"`
}

func rounded(s Summary) Summary {
	if s.Accuracy != nil { // fine enough that rounding it again gives the right whole number
		s.Accuracy = new(math.Round(*s.Accuracy*1e4) / 1e4)
	}
	return s
}

// WriteJSON writes the JSON report: one line for each of the game's reviews.
func (g *Game) WriteJSON(w io.Writer) error {
	for r := range g.Reviews {
		review := &g.Reviews[r]
		head := gameJSON{Format: Format, Game: g.Index, Tags: g.Tags, White: rounded(review.White), Black: rounded(review.Black), Unjudged: review.Gaps}
		head.Rules.Name, head.Rules.Hash, head.Engine.Nodes = review.Rules, review.Hash, g.Nodes
		if g.Engine != "" {
			head.Engine.Name = &g.Engine
		}
		if g.Opening.Name != "" {
			head.Opening = &g.Opening
		}
		opening, err := json.Marshal(head)
		if err != nil {
			return err
		}
		out := bufio.NewWriter(w) // which remembers an error for Flush
		_, _ = out.Write(append(opening[:len(opening)-1], `,"moves":[`...))
		for i := range review.Verdicts {
			if i > 0 {
				_ = out.WriteByte(',')
			}
			_, _ = out.Write(g.At(r, i).appendJSON(out.AvailableBuffer()))
		}
		_, _ = out.WriteString("]}\n")
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// MarshalJSON writes the move object of the JSON report.
func (j Judged) MarshalJSON() ([]byte, error) { return j.appendJSON(nil), nil }

func (j Judged) appendJSON(dst []byte) []byte {
	m, v := j.Move, j.Verdict
	object := movejson.Move{
		Ply: m.Ply, SAN: m.SAN, UCI: m.UCI, FEN: m.FEN, Grade: v.Grade, Badge: v.Badge, Detail: v.Detail, LiveBadge: v.LiveBadge,
		Motifs: v.Motifs, Reason: v.Reason, Accuracy: v.Accuracy, BestLine: v.Best.SAN(), Refutation: j.Review.Refutation(v).SAN(),
		Causes: core.Each(v.Causes, func(c Cause) movejson.Cause {
			return movejson.Cause{Label: c.Label, Tactic: c.Tactic, Squares: c.Squares, Line: c.Line.SAN()}
		}),
		Arrows: v.Arrows, Marks: v.Marks,
	}
	if v.Eval != nil {
		object.Eval = (*engine.Score)(v.Eval)
	}
	return object.Append(dst)
}
