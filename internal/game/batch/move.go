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
	Lines []Line `json:"lines"` // in any order
	After *Line  `json:"after"` // its moves, if any, answer the row's
	// ID names the row's fixture, and Expect says what the verdict should be.
	ID     json.RawMessage `json:"id"`
	Expect texts           `json:"expect"`
}

// texts are a list in JSON, or one by itself.
type texts []string

func (t *texts) UnmarshalJSON(data []byte) error {
	var one *string
	if err := json.Unmarshal(data, &one); err != nil || one == nil {
		return json.Unmarshal(data, (*[]string)(t))
	}
	*t = texts{*one}
	return nil
}

// A Line is a choice in a row's position, with its score.
type Line struct {
	Score engine.Score
	move  string // "" if rest starts with it
	rest  Moves
}

// UnmarshalJSON reads {"move": "e2e4", "cp": 25}, or {"cp": 25, "pv": ["e2e4", "e7e5"]}. A chess
// engine's depth and rank may come with it.
func (l *Line) UnmarshalJSON(data []byte) error {
	var written struct {
		Move     string
		PV, Line Moves
	}
	if err := decode(data, &written, "move", "pv", "line", "cp", "mate", "won", "depth", "multipv"); err != nil {
		return err
	}
	if written.PV != nil && written.Line != nil {
		return errors.New(`give "pv" or "line", not both`)
	}
	l.move, l.rest = written.Move, slices.Concat(written.PV, written.Line)
	return json.Unmarshal(data, &l.Score)
}

// on plays the line from a board.
func (l Line) on(board *predicates.Board) (predicates.Line, error) {
	start := predicates.Line{Start: board}
	named, err := start.Then(strings.Fields(l.move)...)
	if err != nil || len(l.rest) == 0 {
		return named, err
	}
	whole, err := start.Then(l.rest...)
	if err == nil && slices.Equal(whole.First(len(named.Moves)).Moves, named.Moves) {
		return whole, nil
	}
	if continued, laterErr := named.Then(l.rest...); laterErr == nil {
		return continued, nil
	}
	return whole, cmp.Or(err, fmt.Errorf("the line %s does not start with the move %s", whole, named))
}

// ReadMove reads a row.
func ReadMove(row []byte) (m Move, err error) {
	err = DecodeMove(row, &m)
	return m, err
}

// DecodeMove reads a row into a struct that embeds a [Move], and has some further keys. A row
// may carry a verdict of its owner's, which is not read.
func DecodeMove[T any](row []byte, into *T, keys ...string) error {
	return decode(row, into, slices.Concat(positionKeys, []string{"lines", "after", "id", "verdict", "expect"}, keys)...)
}

// Setting returns the game that ends with the row's move, and the evidence for that.
func (m Move) Setting() (engine.Game, engine.Recorded, error) {
	if m.FEN == "" || m.Move == "" || len(m.Lines) == 0 {
		return engine.Game{}, nil, errors.New(`a row needs "fen", "move" and "lines"`)
	}
	game, err := m.Game()
	last := len(game.Moves) - 1
	if err != nil || last < 0 {
		return game, nil, cmp.Or(err, errors.New(`"move" is blank`))
	}
	evidence, err := m.evidence(game.First(last).End(), game.Moves[last])
	return game, evidence, err
}

// Judge gives the verdict on a row. One whose evidence cannot grade it is an error.
func (m Move) Judge(ctx context.Context, rules *engine.Rules, options engine.Options) (*engine.Verdict, error) {
	game, evidence, err := m.Setting()
	if err != nil {
		return nil, err
	}
	verdict, err := rules.Judge(ctx, game, len(game.Moves)-1, evidence, options)
	if err == nil && verdict.Grade == "" && len(verdict.Gaps) > 0 && evidence[engine.ProbeAfter] == nil {
		return nil, fmt.Errorf(`%s has no score: give "after", or a line that starts with it`, verdict.SAN)
	}
	return verdict, err
}

func (m Move) evidence(board *predicates.Board, played predicates.Move) (engine.Recorded, error) {
	evidence := engine.Recorded{engine.ProbeSecond: nil}
	lines := slices.SortedStableFunc(slices.Values(m.Lines), func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	var reply []string
	for rank, l := range lines {
		line, err := l.on(board)
		if err != nil {
			return nil, fmt.Errorf(`"lines": %w`, err)
		}
		moves := line.SAN()
		if ranks := []engine.Probe{engine.ProbeTop, engine.ProbeSecond, engine.ProbeThird}; rank < len(ranks) {
			evidence[ranks[rank]] = &engine.Record{Score: l.Score, Moves: moves}
		}
		if len(moves) > 0 && line.Moves[0] == played && evidence[engine.ProbeAfter] == nil {
			if mate, isMate := l.Score.Mate(); isMate && mate > 0 { // the move itself is made
				l.Score = engine.MateIn(mate - 1)
			}
			reply = moves[1:]
			evidence[engine.ProbeAfter] = &engine.Record{Score: l.Score, Moves: reply}
		}
	}
	if m.After == nil {
		return evidence, nil
	}
	line, err := m.After.on(board.Play(played))
	if err != nil {
		return nil, fmt.Errorf(`"after": %w`, err)
	}
	if len(line.Moves) > 0 {
		reply = line.SAN()
	}
	evidence[engine.ProbeAfter] = &engine.Record{Score: m.After.Score, Moves: reply}
	return evidence, nil
}
