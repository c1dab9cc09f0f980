package bench

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/internal/testenv"
)

func readGames(b *testing.B, r io.Reader) []*pgn.Game {
	b.Helper()
	var games []*pgn.Game
	for reader := pgn.NewReader(r); ; {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return games
		}
		require.NoError(b, err)
		games = append(games, game)
	}
}

// corpus returns the whole games of a corpus file.
func corpus(b *testing.B, name string) []*pgn.Game {
	b.Helper()
	data, err := os.ReadFile(testenv.Shared(b, "corpus/"+name))
	require.NoError(b, err)
	return slices.DeleteFunc(readGames(b, bytes.NewReader(data)), func(g *pgn.Game) bool { return g.Tag("FEN") != "" })
}

func famous(b *testing.B) []*pgn.Game {
	b.Helper()
	return readGames(b, strings.NewReader(fixtures.FamousGames))
}

// every picks the game at first, and each one a step further on.
func every(games []*pgn.Game, first, step int) (picked []*pgn.Game) {
	for i := first; i < len(games); i += step {
		picked = append(picked, games[i])
	}
	return picked
}

// mixedGames are 9 online games, 7 between masters and 4 famous ones.
func mixedGames(b *testing.B) []*pgn.Game {
	b.Helper()
	return slices.Concat(every(corpus(b, "lichess.pgn"), 20, 72), every(corpus(b, "annotated.pgn"), 50, 160), every(famous(b), 2, 5))
}

func asPGN(b *testing.B, games []*pgn.Game) *bytes.Buffer {
	b.Helper()
	var out bytes.Buffer
	for _, game := range games {
		require.NoError(b, pgn.Write(&out, game))
	}
	return &out
}

func review(b *testing.B, config kibitz.Config, options kibitz.Options, rules string, games []*pgn.Game) []*kibitz.Game {
	b.Helper()
	set, err := kibitz.LoadRules(rules)
	require.NoError(b, err)
	options.Rules = append(options.Rules, set)
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	var reviewed []*kibitz.Game
	for game, err := range reviewer.Review(b.Context(), options, kibitz.Input{Name: "games", Reader: asPGN(b, games)}) {
		require.NoError(b, err)
		require.NoError(b, game.Err)
		reviewed = append(reviewed, game)
	}
	return reviewed
}
