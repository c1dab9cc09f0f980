package bench

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/internal/dev/testenv"
)

func readGames(b *testing.B, r io.Reader) (games []*kibitz.Game) {
	b.Helper()
	for game, err := range kibitz.Games(kibitz.Input{Name: "games", Reader: r}) {
		require.NoError(b, err)
		games = append(games, game)
	}
	return games
}

// corpus returns the whole games of a corpus file.
func corpus(b *testing.B, name string) []*kibitz.Game {
	b.Helper()
	data, err := os.ReadFile(testenv.Shared(b, "corpus/"+name))
	require.NoError(b, err)
	return slices.DeleteFunc(readGames(b, bytes.NewReader(data)), func(g *kibitz.Game) bool { return g.Tags["FEN"] != "" })
}

func famous(b *testing.B) []*kibitz.Game {
	b.Helper()
	return readGames(b, strings.NewReader(fixtures.FamousGames))
}

// every picks the game at first, and each one a step further on.
func every(games []*kibitz.Game, first, step int) (picked []*kibitz.Game) {
	for i := first; i < len(games); i += step {
		picked = append(picked, games[i])
	}
	return picked
}

// review returns reviewed copies of some games.
func review(b *testing.B, config kibitz.Config, options kibitz.Options, rules string, games []*kibitz.Game) []*kibitz.Game {
	b.Helper()
	set, err := kibitz.LoadRules(rules)
	require.NoError(b, err)
	options.Rules = append(options.Rules, set)
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	reviewed := make([]*kibitz.Game, len(games))
	for i, game := range games {
		reviewed[i] = new(*game)
		group.Go(func() error { return reviewer.ReviewGame(b.Context(), options, reviewed[i]) })
	}
	require.NoError(b, group.Wait())
	return reviewed
}

// ordinary returns the games of a corpus file that have from 20 to 50 moves.
func ordinary(b *testing.B, name string) []*kibitz.Game {
	b.Helper()
	return slices.DeleteFunc(corpus(b, name), func(g *kibitz.Game) bool { return len(g.Moves) < 40 || len(g.Moves) > 100 })
}

// tuningGames are the 25 online games and 10 between masters on which the verify rules were chosen.
func tuningGames(b *testing.B) []*kibitz.Game {
	b.Helper()
	online := ordinary(b, "lichess.pgn")
	return slices.Concat(every(online, 0, 30)[:9], every(online, 2, 20)[:16], every(ordinary(b, "annotated.pgn"), 37, 60)[:10])
}

// heldBackGames are 70 online games and 30 between masters. Never tune on them.
func heldBackGames(b *testing.B) []*kibitz.Game {
	b.Helper()
	return slices.Concat(every(ordinary(b, "lichess.pgn"), 7, 4)[:70], every(ordinary(b, "annotated.pgn"), 7, 20)[:30])
}

func ruleFile(b *testing.B, text string) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "rules.yaml")
	require.NoError(b, os.WriteFile(path, []byte(text), 0o600))
	return path
}
