package pgn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/predicates"
)

// ParseMove reads one move that a person has typed, in any notation that a game may have.
// Its number and its symbols are passed over.
func ParseMove(board *predicates.Board, typed string) (predicates.Move, error) {
	var plies []Ply
	for word := range strings.FieldsFuncSeq(typed, isSpace) {
		if move, _ := splitWord(word); move != "" {
			plies = append(plies, Ply{written: move})
		}
	}
	shown := text.Clip(strings.TrimSpace(typed), 20)
	if len(plies) != 1 || isNullMove(plies[0].written) {
		return predicates.Move{}, fmt.Errorf("%q is not one move", shown)
	}
	inEnglish := english.read(board, plies)
	if inEnglish.err == nil {
		return inEnglish.moves[0], nil
	}
	var moves []predicates.Move
	for _, other := range otherNotations(plies) {
		if r := other.read(board, plies); r.err == nil && !slices.Contains(moves, r.moves[0]) {
			moves = append(moves, r.moves[0])
		}
	}
	switch len(moves) {
	case 0:
		return predicates.Move{}, fmt.Errorf("%s is %w here", shown, inEnglish.err)
	case 1:
		return moves[0], nil
	default:
		return predicates.Move{},
			fmt.Errorf("%s is %w (%s or %s)", shown, predicates.ErrAmbiguous, board.SAN(moves[0]), board.SAN(moves[1]))
	}
}
