package retry

import (
	"context"
	"strconv"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// Judge gives the verdict on a move that is tried, which is the last of a game, by the first rule set of
// some options. A try is right if that is no error: in a retry, in a puzzle and in a variation alike.
// It takes the chess engine even where the game itself was reviewed from its own scores.
func Judge(ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options, game engine.Game) (record.Judged, error) {
	options.NoEngine = false
	moves, last := lists.Map(game.Moves, predicates.Move.String), len(game.Moves)-1
	live, err := reviewer.Follow(ctx, options, game.First(0).End().FEN(), moves[:last]...)
	if err != nil {
		return record.Judged{}, err
	}
	live.Tags["WhiteElo"], live.Tags["BlackElo"] = strconv.Itoa(game.WhiteRating), strconv.Itoa(game.BlackRating)
	verdict, err := live.Play(ctx, moves[last])
	if err != nil {
		return record.Judged{}, err
	}
	return options.Rules[0].Judged(verdict), nil
}
