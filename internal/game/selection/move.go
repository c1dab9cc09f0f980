package selection

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/predicates"
)

var moveNumber = regexp.MustCompile(`^(\d+)(?:[wW.]?|([bB]|\.\.\.|…))$`)

// MoveName names the move that is to be played on a board, as 17w or 17b.
func MoveName(board *predicates.Board) string {
	return strconv.Itoa(board.MoveNumber()) + board.Turn().String()
}

// plyOf finds the move with the given number in a game.
func plyOf(game predicates.Line, move string) (int, error) {
	match := moveNumber.FindStringSubmatch(move)
	const how = "name a move of the game by its number and side, as 17w or 17b"
	if move == "" {
		return 0, errors.New(how)
	} else if match == nil {
		return 0, fmt.Errorf("move %.20s: %s", move, how)
	}
	number, _ := strconv.Atoi(match[1]) // too large a number is in no game
	ply, last := 0, ""
	for board, m := range game.Plies() {
		if board.MoveNumber() == number && (board.Turn() == chess.Black) == (match[2] != "") {
			if m == predicates.Pass {
				return 0, fmt.Errorf("move %.20s is a pass, which gets no verdict", move)
			}
			return ply, nil
		}
		ply, last = ply+1, predicates.Numbered(board, m)
	}
	return 0, fmt.Errorf("move %.20s: the game has no such move, and ends with %s", move, last)
}

// Move reads the game with a number, from 1, and finds the index of a move such as 17b in it.
func Move(input kibitz.Input, number int, move string) (*kibitz.Game, int, error) {
	for game, err := range kibitz.Games(input) {
		if err != nil {
			return nil, 0, err
		}
		if game.Index == number && game.Err != nil {
			return nil, 0, game.Err
		}
		if game.Index == number {
			ply, err := plyOf(game.Line, move)
			return game, ply, err
		}
	}
	return nil, 0, fmt.Errorf("%s has no game %d", input.Name, number)
}
