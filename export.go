package kibitz

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// JSONFormat is the version of what [Game.WriteJSON] writes.
const JSONFormat = 1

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
	White    summaryJSON             `json:"white"`
	Black    summaryJSON             `json:"black"`
	Unjudged []engine.Gap            `json:"unjudged,omitempty"`
}

type summaryJSON struct {
	Accuracy *float64       `json:"accuracy"`
	ACPL     *int           `json:"acpl"`
	Counts   map[string]int `json:"counts"`
}

func summarize(s engine.Summary) summaryJSON {
	if s.Accuracy != nil { // fine enough that rounding it again gives the right whole number
		s.Accuracy = new(math.Round(*s.Accuracy*1e4) / 1e4)
	}
	return summaryJSON(s)
}

// checkReviews refuses reviews that the caller has put together wrongly.
func (g *Game) checkReviews(moves int) error {
	for i, review := range g.Reviews {
		if review.Rules == nil || len(review.Verdicts) != moves {
			return fmt.Errorf("review %d needs its rules, and a verdict for each of the game's %d moves", i+1, moves)
		}
	}
	return nil
}

// WriteJSON writes one line of JSON for each of the game's reviews.
func (g *Game) WriteJSON(w io.Writer) error {
	if err := g.checkReviews(len(g.Moves)); err != nil {
		return err
	}
	for _, review := range g.Reviews {
		head := gameJSON{
			Format: JSONFormat, Game: g.Index, Tags: g.Tags,
			White: summarize(review.White), Black: summarize(review.Black), Unjudged: review.Gaps(),
		}
		head.Rules.Name, head.Rules.Hash, head.Engine.Nodes = review.Rules.Name(), review.Rules.Hash(), g.Nodes
		if g.Engine != "" {
			head.Engine.Name = &g.Engine
		}
		if g.Opening.Name != "" {
			head.Opening = &g.Opening
		}
		line, err := json.Marshal(head)
		if err != nil {
			return err
		}
		const bytesAMove = 280
		line = append(slices.Grow(line[:len(line)-1], bytesAMove*len(review.Verdicts)), `,"moves":[`...)
		for i := range review.Verdicts {
			if i > 0 {
				line = append(line, ',')
			}
			line = review.Verdicts[i].AppendJSON(line)
		}
		if _, err := w.Write(append(line, "]}\n"...)); err != nil {
			return err
		}
	}
	return nil
}

// WritePGN writes the game with its first review as annotations, in place of
// those of any earlier review. A game that was not reviewed is written without.
func (g *Game) WritePGN(w io.Writer) error {
	source, err := g.asPGN()
	if err != nil {
		return err
	}
	if len(g.Reviews) > 0 {
		if err := g.checkReviews(len(source.Main.Plies)); err != nil {
			return err
		}
		review := g.Reviews[0]
		source = source.Annotated(func(index int) pgn.Annotation { return g.annotation(review, index) }, newAuthor(review.Rules))
	}
	return pgn.Write(w, source)
}

func (g *Game) annotation(review Review, index int) pgn.Annotation {
	v := &review.Verdicts[index]
	a := pgn.Annotation{NAG: review.Mark(v).NAG}
	switch label := review.Rules.Label(v.Label()); {
	case label.Tone == engine.ToneRoutine && len(v.Motifs) == 0:
	case label.Tone == engine.ToneRoutine, label.ID == "", strings.HasPrefix(v.Reason, review.Rules.Label(v.Grade).Name+"."):
		a.Comment = v.Reason
	default:
		a.Comment = strings.TrimSpace(label.Name + ". " + v.Reason)
	}
	if review.HasBetter(v) {
		a.Better = v.Best
	}
	if v.Eval != nil && g.Engine != "" {
		score := v.Eval.For(chess.White)
		if moves, isMate := score.Mate(); !isMate {
			a.Eval = &pgn.Eval{Centipawns: int(score)}
		} else if moves != 0 {
			a.Eval = &pgn.Eval{Mate: moves}
		}
	}
	return a
}

// Mark is the label whose glyph and NAG stand beside a move: the badge's if it
// has a NAG, and otherwise the grade's.
func (r Review) Mark(v *engine.Verdict) engine.Label {
	if badge := r.Rules.Label(v.Badge); badge.NAG != 0 {
		return badge
	}
	return r.Rules.Label(v.Grade)
}

// IsError reports whether the move's grade or badge has the tone of an error.
func (r Review) IsError(v *engine.Verdict) bool {
	return r.Rules.Label(v.Grade).Tone == engine.ToneError || r.Rules.Label(v.Badge).Tone == engine.ToneError
}

// HasBetter reports whether the move is an error and the better line is known.
func (r Review) HasBetter(v *engine.Verdict) bool {
	return len(v.Best.Moves) > 0 && v.Best.Moves[0] != v.Move && r.IsError(v)
}
