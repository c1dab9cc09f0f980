package stats

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human/strength"
)

// DigestFormat changes whenever the same review would give another [Digest].
const DigestFormat = 5

// A Digest is what the sums need of one player's game. It is small, and can be stored as JSON.
type Digest struct {
	Game    int    `json:"-"`
	Player  string `json:"player"`
	FideID  string `json:"fideId,omitempty"`
	Color   string `json:"color"`
	Opening string `json:"opening"`
	Speed   string `json:"speed"`
	Date    string `json:"date"` // 2025-01-31, or ""
	// Score is 1 for a win, 0.5 for a draw and 0 for a loss.
	Score    *float64 `json:"score"`
	Accuracy *float64 `json:"accuracy"`
	// WasWon and WasLost tell whether the player stood so at some point.
	WasWon  bool `json:"wasWon"`
	WasLost bool `json:"wasLost"`
	// Whole holds all the player's moves, and Parts those of each phase and band of time.
	Whole    Tally         `json:"whole"`
	Parts    []Tally       `json:"parts"`
	Moments  []Moment      `json:"moments"`
	Slips    []Slip        `json:"slips,omitempty"`
	Find     *Find         `json:"find,omitempty"`
	Strength strength.Play `json:"strength"`
	// AfterTheory is the player's score once the game has left the book.
	AfterTheory *scores.Score `json:"afterTheory,omitempty"`
	// Scenes shows the moments that can be examples, by ply. It is the bulk, and is stored apart.
	Scenes map[int]*Scene `json:"-"`
}

// A Tally sums some of a game's moves.
type Tally struct {
	Group       Group          `json:"g,omitempty"`
	Name        string         `json:"n,omitempty"`
	Moves       int            `json:"m"`
	Accuracies  int            `json:"a"`
	AccuracySum float64        `json:"s"`
	Errors      int            `json:"e,omitempty"`
	Cost        float64        `json:"c,omitempty"`
	Costly      int            `json:"x,omitempty"` // the moves that are so by the measure of [PeerRate], whatever their labels
	Counts      map[string]int `json:"l"`
}

func (t *Tally) add(j record.Judged, m Moment) {
	v := j.Verdict
	t.Moves++
	if v.Cost >= j.Review.Thresholds.PeerCost {
		t.Costly++
	}
	if v.Accuracy != nil {
		t.Accuracies, t.AccuracySum = t.Accuracies+1, t.AccuracySum+*v.Accuracy
	}
	if m.IsError {
		t.Errors, t.Cost = t.Errors+1, t.Cost+m.Cost
	}
	for _, label := range slices.Compact([]string{v.Grade, v.Badge}) {
		if label != "" {
			t.Counts[label]++
		}
	}
}

// winning is the standing of a side that is.
const winning = 2

// DigestOf sums up the game of "White" or "Black", by the review with an index.
func DigestOf(g *record.Game, review int, side string) Digest {
	r, isWhite := &g.Reviews[review], side == "White"
	family, _, _ := strings.Cut(cmp.Or(g.Opening.Name, text.Capital(r.Words.Say("unknown"))), ":")
	d := Digest{
		Game: g.Index, Player: g.Player(side, nil), FideID: header.PlayerOf(g.Tags, side).FideID,
		Color: strings.ToLower(side), Opening: family, Speed: g.Speed,
		Accuracy: r.Black.Accuracy, Whole: Tally{Counts: map[string]int{}}, Scenes: map[int]*Scene{},
	}
	sign := -1
	if isWhite {
		d.Accuracy, sign = r.White.Accuracy, 1
	}
	if date := header.DateOf(g.Tags); !date.IsZero() {
		d.Date = date.Format(time.DateOnly)
	}
	if lead, isOver := map[string]float64{"1-0": 0.5, "1/2-1/2": 0, "0-1": -0.5}[g.Result]; isOver {
		d.Score = new(0.5 + float64(sign)*lead)
	}
	for i := range g.Moves {
		standing := sign * r.Verdicts[i].Standing
		d.WasWon, d.WasLost = d.WasWon || standing == winning, d.WasLost || standing == -winning
		if g.Moves[i].Side() == side && !g.Moves[i].IsPass() {
			d.addMove(g, review, i)
		}
	}
	if line, err := steps.Played(g.Line()); err == nil { // which only a record that has been edited has
		d.addLine(g, review, side, line)
	}
	return d
}

// addLine adds what takes the game on a board.
func (d *Digest) addLine(g *record.Game, review int, side string, line predicates.Line) {
	white, black := strength.Of(line)
	color := chess.White
	d.Strength = white
	if side != "White" {
		color, d.Strength = chess.Black, black
	}
	if float64(d.Strength[0].Moves) < g.Reviews[review].Thresholds.StrengthMoves { // many scraps of games do not make one
		d.Strength = strength.Play{}
	}
	if left, verdicts := predicates.BookPlies(line), g.Reviews[review].Verdicts; left < len(verdicts) && verdicts[left].Eval != nil {
		d.AfterTheory = new(verdicts[left].Eval.For(color))
	}
	d.addFind(g, review, side, line)
}

func (d *Digest) addMove(g *record.Game, review, index int) {
	j := g.At(review, index)
	moment := momentOf(g, review, index)
	slip := slipOf(j)
	if slip != nil {
		d.Slips = append(d.Slips, *slip)
	}
	if moment.IsError || moment.Praise != "" || slip != nil {
		d.Scenes[moment.Ply] = sceneOf(g, j)
	}
	if slip != nil {
		d.Scenes[moment.Ply].Best = j.Verdict.Best.Opener().UCI
	}
	if d.Scenes[moment.Ply] != nil || len(moment.Found)+len(moment.Motifs) > 0 {
		d.Moments = append(d.Moments, moment)
	}
	d.Whole.add(j, moment)
	clock, spent := bandOf(j.Review.Thresholds.Clock, j.Move.Clock), bandOf(j.Review.Thresholds.Spent, j.Move.Spent)
	for _, of := range []part{{byPhase, j.Verdict.Phase}, {byEnding, endingOf(j)}, {byClock, clock}, {bySpent, spent}} {
		if of.name == "" {
			continue
		}
		at := slices.IndexFunc(d.Parts, func(t Tally) bool { return part{t.Group, t.Name} == of })
		if at < 0 {
			at, d.Parts = len(d.Parts), append(d.Parts, Tally{Group: of.group, Name: of.name, Counts: map[string]int{}})
		}
		d.Parts[at].add(j, moment)
	}
}

// endingOf is "" before the endgame.
func endingOf(j record.Judged) string {
	if j.Verdict.Phase != string(predicates.Endgame) {
		return ""
	}
	board, err := predicates.ParseFEN(j.Move.FEN)
	if err != nil {
		return ""
	}
	return string(predicates.EndingOf(board))
}

// A Scene shows one move, as an example.
type Scene struct {
	Title  string         `json:"title"` // the players
	Date   string         `json:"date,omitempty"`
	FEN    string         `json:"fen"` // before the move
	Move   string         `json:"move"`
	UCI    string         `json:"uci"`
	Best   string         `json:"best,omitempty"` // in UCI notation, for an error
	Reason string         `json:"reason"`
	Proof  string         `json:"proof,omitempty"` // of its first cause
	Arrows []record.Arrow `json:"arrows,omitempty"`
	Marks  []record.Mark  `json:"marks,omitempty"`
}

func sceneOf(g *record.Game, j record.Judged) *Scene {
	v := j.Verdict
	s := &Scene{
		Title: g.Title(j.Review.Words), Date: strings.Clone(g.Known("Date")), FEN: j.Move.FEN,
		Move: j.Review.Words.Moves(j.Move.Numbered()) + v.Glyph, UCI: j.Move.UCI, Reason: v.Reason, Arrows: v.Arrows, Marks: v.Marks,
	}
	if j.HasBetter() {
		s.Best = v.Best.Opener().UCI
	}
	if len(v.Causes) > 0 && v.Causes[0].Proof != nil {
		s.Proof = v.Causes[0].Proof.Text
	}
	return s
}
