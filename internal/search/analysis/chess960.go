package analysis

import (
	"errors"
	"fmt"
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// ErrNoChess960 is why a chess engine is not asked about a position. It has not failed, and
// can go on with games of standard chess.
var ErrNoChess960 = errors.New("cannot play Chess960, since it has no option UCI_Chess960")

// needsChess960 is false once neither side can castle: from there on the games are the same,
// and share their searches. Until then the FEN names the rooks' files, so cache keys differ.
func needsChess960(root *predicates.Board) bool {
	return root.IsChess960() && (predicates.CanCastle(root, chess.White) || predicates.CanCastle(root, chess.Black))
}

// refusal says why a process cannot make some searches, or is nil.
func (p *process) refusal(searches series) error {
	if slices.ContainsFunc(searches, func(s search) bool { return s.request.Chess960 }) && !p.PlaysChess960() {
		return fmt.Errorf("the chess engine %s %w", p.identity.name, ErrNoChess960)
	}
	return nil
}
