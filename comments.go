package kibitz

import (
	"context"
	"errors"
	"fmt"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/pgn"
)

// comments is the evidence in a game's comments: the score of the start position and of the
// one after each move, or nil where there is none.
type comments []*engine.WhiteScore

// ErrNoScores is why a game cannot be reviewed under [Options.NoEngine].
var ErrNoScores = errors.New("the game has no [%eval] comments or other scores, and there is no chess engine to judge it by")

var (
	errNoEval     = fmt.Errorf("a position's score is %w", engine.ErrUnknown)
	errScoresOnly = fmt.Errorf("a search that needs a chess engine is %w", engine.ErrUnknown)
)

func newComments(game *pgn.Game) (comments, error) {
	scores, err := make(comments, len(game.Main.Plies)+1), ErrNoScores
	for i, eval := range game.Scores() {
		if eval != nil {
			score := engine.Centipawns(eval.Centipawns)
			if eval.Mate != 0 {
				score = engine.MateIn(eval.Mate)
			}
			scores[i], err = new(score.ForWhite(chess.White)), nil
		}
	}
	return scores, err
}

// Search implements [engine.Evidence].
func (c comments) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	index := q.Ply + 1
	switch q.Probe {
	case engine.ProbeAfter:
	case engine.ProbeTop:
		index--
	case engine.ProbePrevious:
		index -= 2
	default:
		return engine.Reading{}, errScoresOnly
	}
	if index < 0 || c[index] == nil {
		return engine.Reading{}, errNoEval
	}
	return engine.Reading{Score: c[index].For(q.Board.Turn())}, nil
}
