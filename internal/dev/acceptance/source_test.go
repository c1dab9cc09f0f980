package acceptance

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

type evidenceFunc func(engine.Query) (engine.Reading, error)

func (f evidenceFunc) Search(_ context.Context, q engine.Query) (engine.Reading, error) { return f(q) }

// level is a store that finds every position level, and knows the first move that it may.
func level(q engine.Query) (engine.Reading, error) {
	choices := q.Only
	if choices == nil {
		choices = q.Board.LegalMoves()
	}
	return engine.Reading{Moves: choices[:min(1, len(choices))]}, nil
}

// storeOnly returns a Reviewer that fails if it looks for a chess engine.
func storeOnly(t *testing.T, store evidenceFunc) *kibitz.Reviewer {
	t.Helper()
	reviewer := kibitz.New(kibitz.Config{Engine: "no-such-engine", NoCache: true, Evidence: store})
	t.Cleanup(reviewer.Close)
	return reviewer
}

func newGame(t *testing.T, moves string) *kibitz.Game {
	t.Helper()
	game, err := kibitz.NewGame("", strings.Fields(moves)...)
	require.NoError(t, err)
	return game
}

func TestAFullStoreNeedsNoChessEngine(t *testing.T) {
	game := newGame(t, "e4 e5 Nf3")
	require.NoError(t, storeOnly(t, level).ReviewGame(t.Context(), kibitz.Options{Rules: load(t, "kibitz", "lichess")}, game))
	assert.Equal(t, "stored evidence", game.Engine)
	assert.Zero(t, game.Nodes)
	require.Len(t, game.Reviews, 2)
	assert.Equal(t, "0.00", game.Reviews[1].Verdicts[2].Eval.String())
}

func TestAStoreThatFails(t *testing.T) {
	for want, store := range map[string]evidenceFunc{
		"the database is down": func(engine.Query) (engine.Reading, error) {
			return engine.Reading{}, errors.New("the database is down")
		},
		"no chess engine found":   func(engine.Query) (engine.Reading, error) { return engine.Reading{}, engine.ErrUnknown },
		"has a line in which ply": func(engine.Query) (engine.Reading, error) { return engine.Reading{Moves: []predicates.Move{{}}}, nil },
	} {
		game := newGame(t, "e4")
		assert.ErrorContains(t, storeOnly(t, store).ReviewGame(t.Context(), kibitz.Options{}, game), want)
		assert.Empty(t, game.Reviews)
	}
}

func TestWithoutAChessEngineCommentsFillAStoresGaps(t *testing.T) {
	reviewer := storeOnly(t, func(q engine.Query) (engine.Reading, error) {
		if q.Probe == engine.ProbeAfter && q.Ply == 0 {
			return engine.Reading{Score: engine.Centipawns(-50)}, nil
		}
		return engine.Reading{}, engine.ErrUnknown
	})
	options, games := kibitz.Options{Rules: load(t, "lichess"), NoEngine: true}, 0
	for game, err := range reviewer.Review(t.Context(), options,
		kibitz.Input{Reader: strings.NewReader("1. e4 {[%eval 0.1]} e5 {[%eval 0.3]} 2. a3 *")}) {
		require.NoError(t, errors.Join(err, game.Err))
		verdicts := game.Reviews[0].Verdicts
		assert.Equal(t, []string{"+0.50", "+0.30"}, []string{verdicts[0].Eval.String(), verdicts[1].Eval.String()})
		assert.Nil(t, verdicts[2].Eval)
		games++
	}
	assert.Equal(t, 1, games)
}

func TestAStoreNeedNotKnowOfRepetition(t *testing.T) {
	reviewer := storeOnly(t, func(q engine.Query) (engine.Reading, error) {
		reading, err := level(q)
		reading.Score = engine.Centipawns(300)
		return reading, err
	})
	v, err := reviewer.Classify(t.Context(), kibitz.Options{Rules: load(t, "lichess")}, "",
		strings.Fields("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")...)
	require.NoError(t, err)
	assert.Equal(t, "0.00", v.Eval.String())
}

func TestAStoredLineOfOtherMovesIsNotUsed(t *testing.T) {
	reviewer := storeOnly(t, func(q engine.Query) (engine.Reading, error) {
		q.Only = nil
		return level(q)
	})
	set := load(t, "lichess")[0]
	for source, want := range map[string]string{"score.before.cp": "0", "score.second.cp": "null"} {
		expression, err := set.Compile(source)
		require.NoError(t, err)
		value, _, err := reviewer.Eval(t.Context(), kibitz.Options{NoEngine: true}, expression, engine.Question{})
		require.NoError(t, err)
		assert.Equal(t, want, string(value), source)
	}
}
