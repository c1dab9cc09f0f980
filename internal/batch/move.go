package batch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// A Move is a row that holds a move with its own evidence. Scores are the mover's.
type Move struct {
	Position
	Lines []Line        `json:"lines"` // in any order
	After *engine.Score `json:"after"`
}

// A Line is a choice in a row's position, with its score.
type Line engine.Record

// UnmarshalJSON reads {"move": "e2e4", "cp": 25}.
func (l *Line) UnmarshalJSON(data []byte) error {
	var first struct{ Move string }
	if err := decode(data, &first, "move"); err != nil {
		return err
	}
	l.Moves = strings.Fields(first.Move)
	return json.Unmarshal(data, &l.Score)
}

// ReadMove reads a row.
func ReadMove(row []byte) (m Move, err error) {
	err = DecodeMove(row, &m)
	return m, err
}

// DecodeMove reads a row into a struct that embeds a [Move], and has some further keys.
func DecodeMove[T any](row []byte, into *T, keys ...string) error {
	return decode(row, into, slices.Concat(positionKeys, []string{"lines", "after"}, keys)...)
}

// Judge gives the verdict on a row. One whose evidence cannot grade it is an error.
func (m Move) Judge(ctx context.Context, rules *engine.Rules, options engine.Options) (*engine.Verdict, error) {
	if m.FEN == "" || m.Move == "" || len(m.Lines) == 0 {
		return nil, errors.New(`a row needs "fen", "move" and "lines"`)
	}
	game, err := m.Game()
	if err != nil {
		return nil, err
	}
	last := len(game.Moves) - 1
	if last < 0 {
		return nil, errors.New(`"move" is blank`)
	}
	evidence := m.evidence(predicates.Line{Start: game.First(last).End(), Moves: game.Moves[last:]})
	verdict, err := rules.Judge(ctx, game, last, evidence, options)
	if err == nil && verdict.Grade == "" && len(verdict.Gaps) > 0 && evidence[engine.ProbeAfter] == nil {
		return nil, fmt.Errorf(`%s has no score: give "after", or a line that starts with it`, verdict.SAN)
	}
	return verdict, err
}

func (m Move) evidence(played predicates.Line) engine.Recorded {
	lines := slices.SortedStableFunc(slices.Values(m.Lines), func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	evidence := engine.Recorded{engine.ProbeTop: (*engine.Record)(&lines[0]), engine.ProbeSecond: nil}
	if len(lines) > 1 {
		evidence[engine.ProbeSecond] = (*engine.Record)(&lines[1])
	}
	if m.After != nil {
		evidence[engine.ProbeAfter] = &engine.Record{Score: *m.After}
		return evidence
	}
	for _, l := range lines {
		if read, err := played.First(0).Then(l.Moves...); err == nil && slices.Equal(read.First(1).Moves, played.Moves) {
			after := engine.Record{Score: l.Score, Moves: l.Moves[1:]}
			if moves, isMate := l.Score.Mate(); isMate && moves > 0 { // the move itself is made
				after.Score = engine.MateIn(moves - 1)
			}
			evidence[engine.ProbeAfter] = &after
			break
		}
	}
	return evidence
}
