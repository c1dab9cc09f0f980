package acceptance

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/predicates"
)

var soakGames = flag.Int("soak", 0, "how many real games to judge under scripted evidence")

// A script is evidence that tells one story of every move of a game. Its scores are
// the mover's, by probe, and 0 for any that it leaves out.
type script struct {
	game   predicates.Line
	isTop  bool
	scores map[engine.Probe]engine.Score
}

var scripts = map[string]script{
	"the first choice": {isTop: true, scores: map[engine.Probe]engine.Score{
		engine.ProbeTop: 150, engine.ProbeAfter: 150, engine.ProbeAccepted: 200, engine.ProbeSecond: -300, engine.ProbePass: -200,
	}},
	"the only draw": {isTop: true, scores: map[engine.Probe]engine.Score{engine.ProbeSecond: -600, engine.ProbeThreat: engine.MateIn(-2)}},
	"a blunder": {scores: map[engine.Probe]engine.Score{
		engine.ProbeTop: 400, engine.ProbePreviousPlayed: 400, engine.ProbeAfter: -100, engine.ProbePlayed: -100, engine.ProbeReplied: -100,
	}},
	"a mate": {isTop: true, scores: map[engine.Probe]engine.Score{
		engine.ProbeTop: engine.MateIn(2), engine.ProbeAfter: engine.MateIn(1), engine.ProbeAccepted: engine.MateIn(1),
	}},
	"a mate allowed": {scores: map[engine.Probe]engine.Score{
		engine.ProbeAfter: engine.MateIn(-1), engine.ProbePlayed: engine.MateIn(-1), engine.ProbeReplied: engine.MateIn(-1),
	}},
}

func (s script) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	random, played := rand.New(rand.NewPCG(uint64(q.Ply), uint64(len(q.Probe)))), s.game.Moves[q.Ply]
	choices := q.Only
	if choices == nil {
		choices = q.Board.LegalMoves()
	}
	switch {
	case len(choices) == 0:
		return engine.Reading{}, engine.ErrNoLine
	case q.Probe == engine.ProbeTop && s.isTop && played != predicates.Pass:
		choices = []predicates.Move{played}
	case q.Probe == engine.ProbeTop && len(choices) > 1:
		choices = slices.DeleteFunc(choices, func(m predicates.Move) bool { return m == played })
	}
	first := choices[random.IntN(len(choices))]
	rest := testenv.RandomGame(random, q.Board.Play(first), random.IntN(5))
	return engine.Reading{
		Score: s.scores[q.Probe].ForWhite(q.Mover).For(q.Board.Turn()), Moves: append([]predicates.Move{first}, rest.Moves...),
	}, nil
}

func requireNoRuleFaults(t *testing.T, games []predicates.Line) {
	t.Helper()
	sets := allRules(t)
	group, ctx := errgroup.WithContext(t.Context())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, game := range games {
		group.Go(func() error {
			for story, evidence := range scripts {
				evidence.game = game
				for _, set := range sets {
					if _, err := set.Review(ctx, engine.Game{Line: game}, evidence, engine.Options{Depths: []int{8, 12}}); err != nil {
						return fmt.Errorf("with every move %s: %w", story, err)
					}
				}
			}
			return nil
		})
	}
	require.NoError(t, group.Wait())
}

func TestNoRuleFaultsInRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	sharp, err := predicates.ParseFEN("r3k2r/1P2p3/2n5/2pP4/1p1Qq3/2B2N2/P3P1p1/R3K2R w KQkq c6 0 20")
	require.NoError(t, err)
	var games []predicates.Line
	for range 2 {
		games = append(games, testenv.RandomGame(random, predicates.Start(), 150))
	}
	for range 6 { // games with a pass
		game := testenv.RandomGame(random, sharp, random.IntN(4))
		if game.Moves = append(game.Moves, predicates.Pass); game.Check() == nil {
			game.Moves = append(game.Moves, testenv.RandomGame(random, game.End(), 4).Moves...)
			games = append(games, game)
		}
	}
	for range 40 {
		games = append(games, testenv.RandomGame(random, sharp, 8))
	}
	for starts := range slices.Chunk(testenv.Chess960Starts(), 48) {
		games = append(games, testenv.RandomGame(random, testenv.Thinned(random, starts[random.IntN(len(starts))]), 5))
	}
	if testing.Short() {
		games = games[len(games)-8:] // enough for the race detector to see games share rule sets
	}
	requireNoRuleFaults(t, games)
}

func TestNoRuleFaultsInRealGames(t *testing.T) {
	if *soakGames == 0 {
		t.Skip("it takes minutes, so make soak runs it")
	}
	file, err := os.Open(testenv.Shared(t, "corpus/players.pgn.gz"))
	require.NoError(t, err)
	defer file.Close()
	var games []predicates.Line
	for reader := pgn.NewReader(file); len(games) < *soakGames; {
		game, err := reader.Next()
		require.NoError(t, err)
		require.Nil(t, game.Err)
		games = append(games, game.MainLine())
	}
	requireNoRuleFaults(t, games)
}
