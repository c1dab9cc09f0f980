package engine

import (
	"context"
	"fmt"
	"time"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A Game is what the rules may know of a game, apart from evidence.
type Game struct {
	predicates.Line
	// WhiteRating and BlackRating are 0 if they are not known.
	WhiteRating, BlackRating int
	// Clocks holds the time left after each move that has one, by its index.
	Clocks map[int]time.Duration
}

// Options say how a game is judged.
type Options struct {
	// Depths is a rising ladder of search depths. Every move is judged at the
	// first, and climbs for as long as the rule file's verify section selects it.
	// It may be empty for evidence that has no depth.
	Depths []int
	// Exhaustive judges every move at the last depth, with a second line.
	Exhaustive bool
	// Concurrent asks for the evidence of many moves at once.
	Concurrent bool
	// Live leaves out the whole-game pass.
	Live bool
	// Trace records in each verdict how it was reached.
	Trace bool
	// Progress, if set, is called once for each move judged, from any goroutine.
	Progress func()
}

// A session is one game being judged by one rule set.
type session struct {
	Game
	Options
	ctx      context.Context //nolint:containedctx // a session lasts for one call, and facts are called through expr
	rules    *Rules
	evidence Evidence
	boards   []*predicates.Board // before each move, and after the last
}

func newSession(ctx context.Context, rules *Rules, game Game, evidence Evidence, options Options) (*session, error) {
	if game.Start == nil {
		game.Start = predicates.Start()
	}
	switch last := len(options.Depths) - 1; {
	case last < 0:
		options.Depths = []int{0}
	case options.Exhaustive || len(rules.verify) == 0:
		options.Depths = options.Depths[last:]
	}
	boards := append(make([]*predicates.Board, 0, len(game.Moves)+1), game.Start)
	for i, m := range game.Moves {
		if !boards[i].IsLegal(m) {
			return nil, fmt.Errorf("ply %d is illegal in the position %s", i+1, boards[i].FEN())
		}
		boards = append(boards, boards[i].Play(m))
	}
	return &session{game, options, ctx, rules, evidence, boards}, nil
}

func (s *session) checkPly(ply int) error {
	if ply < 0 || ply >= len(s.Moves) {
		return fmt.Errorf("the game has no move with index %d", ply)
	}
	return nil
}

// history is the run of moves that leads to the board with the given index and
// could take part in a repetition.
func (s *session) history(index int) predicates.Line {
	from := max(0, index-min(s.boards[index].QuietPlies(), fiftyMoves))
	return predicates.Line{Start: s.boards[from], Moves: s.Moves[from:index]}
}

func (s *session) rating(side chess.Color) int {
	if side == chess.White {
		return s.WhiteRating
	}
	return s.BlackRating
}
