package batch

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// A Game is a row that holds a whole game, and perhaps a chess engine's lines for it.
type Game struct {
	engine.Game
	Lines Lines // nil if the row has no positions
}

// ReadGame reads a row. An error names the ply and the key.
func ReadGame(row []byte) (g Game, err error) {
	var written struct {
		Tags      map[string]tagValue
		FEN       string
		Moves     Moves
		Clocks    []*float64
		Positions []json.RawMessage
	}
	if err := decode(row, &written, "tags", "fen", "moves", "clocks", "positions", "id"); err != nil {
		return g, err
	}
	at := Position{FEN: written.FEN, Tags: map[string]string{}}
	for name, value := range written.Tags {
		at.Tags[name] = string(value)
	}
	at.FEN = cmp.Or(at.FEN, at.Tags["FEN"])
	g.Game, err = at.Game()
	plies := len(written.Moves)
	switch {
	case err != nil:
		return g, fmt.Errorf(`"fen" and "tags": %w`, err)
	case plies == 0:
		return g, errors.New(`a game needs "moves"`)
	case plies > pgn.MaxPlies:
		return g, fmt.Errorf(`"moves" is over the limit of %d plies`, pgn.MaxPlies)
	case written.Clocks != nil && len(written.Clocks) != plies:
		return g, fmt.Errorf(`"clocks" has %d entries, and needs %d: one for each move`, len(written.Clocks), plies)
	case written.Positions != nil && len(written.Positions) != plies+1:
		return g, fmt.Errorf(`"positions" has %d entries, and needs %d: one before each move, and one after the last`,
			len(written.Positions), plies+1)
	}
	g.Clocks, err = header.ClocksOf(written.Clocks, plies)
	if err != nil {
		return g, fmt.Errorf(`"clocks": %w`, err)
	}
	boards := []*predicates.Board{g.End()}
	for i, name := range written.Moves {
		one, err := predicates.Line{Start: boards[i]}.Then(name)
		if err != nil {
			return g, fmt.Errorf(`ply %d, "moves": %w`, i+1, err)
		}
		g.Moves, boards = append(g.Moves, one.Moves...), append(boards, one.End())
	}
	for i, position := range written.Positions {
		searched, err := readSearched(position, boards[i])
		if err != nil {
			return g, fmt.Errorf(`ply %d, "positions"[%d]: %w`, i+1, i, err)
		}
		if i > 0 && len(searched.readings) > 0 {
			g.Lines[i-1].played = new(searched.readings[0].Before(g.Moves[i-1]))
		}
		g.Lines = append(g.Lines, searched)
	}
	return g, nil
}

// A tagValue may be written as a number, as a rating often is.
type tagValue string

func (v *tagValue) UnmarshalJSON(data []byte) error {
	if data[0] >= '0' && data[0] <= '9' {
		*v = tagValue(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(v))
}
