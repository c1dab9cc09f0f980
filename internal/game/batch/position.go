package batch

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/predicates"
)

// A Position is a row, a request or a set of flags that names a position and perhaps a move,
// with what else rules may know of them.
type Position struct {
	FEN     string `json:"fen"`     // "" for the start of a game
	History Moves  `json:"history"` // played from the FEN
	Move    string `json:"move"`

	WhiteRating int `json:"whiteRating"`
	BlackRating int `json:"blackRating"`
	// Clocks are the seconds left after each of the last plies, ending with the move. They
	// may go further back than the history, and one may be null.
	Clocks      []*float64        `json:"clocks"`
	TimeControl string            `json:"timeControl"`
	Tags        map[string]string `json:"tags"`
}

var positionKeys = []string{"fen", "history", "move", "whiteRating", "blackRating", "clocks", "timeControl", "tags"}

// IsDescribed reports whether anything but the move is given.
func (p Position) IsDescribed() bool {
	return p.FEN+p.TimeControl != "" || p.WhiteRating != 0 || p.BlackRating != 0 || len(p.History)+len(p.Clocks)+len(p.Tags) > 0
}

// Moves are in SAN or UCI notation. As JSON they are a list, or one text with spaces.
type Moves []string

// UnmarshalJSON implements [json.Unmarshaler].
func (m *Moves) UnmarshalJSON(data []byte) error {
	var spaced string
	if err := json.Unmarshal(data, &spaced); err != nil {
		return json.Unmarshal(data, (*[]string)(m))
	}
	if string(data) != "null" {
		*m = append(Moves{}, strings.Fields(spaced)...)
	}
	return nil
}

// Game returns the game that ends with the move or, if there is none, with the history.
func (p Position) Game() (game engine.Game, err error) {
	const highestRating = 9999
	variant, err := predicates.VariantOf(p.Tags)
	if err != nil {
		return game, err
	}
	game.Line, err = variant.ParseLine(p.FEN, slices.Concat(p.History, strings.Fields(p.Move))...)
	if err != nil {
		return game, err
	}
	if min(p.WhiteRating, p.BlackRating) < 0 || max(p.WhiteRating, p.BlackRating) > highestRating {
		return game, fmt.Errorf("a rating goes from 1 to %d", highestRating)
	}
	if strings.Trim(p.TimeControl, "0123456789/+:.*?- ") != "" && header.ParseTimeControl(p.TimeControl).String() == "" {
		return game, fmt.Errorf("the time control %.20q is not one such as 180+2 or 90 min + 30 s", p.TimeControl)
	}
	game.WhiteRating, game.BlackRating, game.Tags = p.WhiteRating, p.BlackRating, header.WithTimeControl(p.Tags, p.TimeControl)
	game.Clocks, err = header.ClocksOf(p.Clocks, len(game.Moves))
	return game, err
}

// A Question is a row that an expression is asked of.
type Question struct {
	Position
	// Line is played from the position before the move or, if it is legal only there, after it.
	Line Moves `json:"line"`
}

// ReadQuestion reads a row. Any data set's rows will do, so other keys are passed over unless they
// look like a slip.
func ReadQuestion(row []byte) (q Question, err error) {
	keys := append(slices.Clone(positionKeys), "line")
	others, err := keysBeyond(row, keys)
	if err != nil {
		return q, err
	}
	given := strings.ToLower(string(row))
	for _, other := range others {
		if meant := text.Misspelt(other, keys); meant != "" && !strings.Contains(given, strconv.Quote(strings.ToLower(meant))) {
			return q, fmt.Errorf("unknown key %q (did you mean %q?)", other, meant)
		}
	}
	if err = PlainJSONError(json.Unmarshal(row, &q)); err == nil && q.FEN == "" {
		err = errors.New(`a row needs "fen"`)
	}
	return q, err
}

// Ask returns the question as the rules engine takes it.
func (q Question) Ask() (engine.Question, error) {
	game, err := q.Game()
	asked := engine.Question{Game: game, HasMove: strings.TrimSpace(q.Move) != ""}
	if err != nil || q.Line == nil {
		return asked, err
	}
	line, err := predicates.Line{Start: game.First(len(q.History)).End()}.Then(q.Line...)
	if after, afterErr := (predicates.Line{Start: game.End()}).Then(q.Line...); err != nil && afterErr == nil {
		line, err = after, nil
	}
	if err != nil {
		return asked, fmt.Errorf("line: %w", err)
	}
	asked.Line = &line
	return asked, nil
}
