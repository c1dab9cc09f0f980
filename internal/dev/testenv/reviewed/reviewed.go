// Package reviewed gives tests finished reviews to work on.
package reviewed

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// Club holds two games with their own scores, and a damaged one between them. Ben blunders
// in each.
const Club = `[Event "Club night"]
[White "Ana"]
[Black "Ben"]
[WhiteElo "900"]

1. e4 {[%eval 0.2] [%clk 0:05:00]} e5 {[%eval 0.2] [%clk 0:05:00]} 2. Bc4?! {[%eval 0.1] [%clk 0:04:50]}
Nc6 {[%eval 0.2] [%clk 0:00:30]} 3. Qh5 {[%eval 0.0] [%clk 0:04:40]} Nf6?? {[%eval #1] [%clk 0:00:09.5]} 4. Qxf7# 1-0

[White "Cy"]
[Black "Ana"]

1. e4 e4 *

[White "Ben"]
[Black "Dee"]

1. f3 {[%eval 0.1]} e5 {[%eval 0.1]} 2. g4? {[%eval #-1]} Qh4# 0-1
`

// Rules loads a rule set from its text or, if that is one word, a built-in one.
func Rules(tb testing.TB, source string) *engine.Rules {
	tb.Helper()
	set, err := ruleset.Builtin(source)
	if strings.Contains(source, ":") {
		set, err = ruleset.Loader.Parse("house.yaml", []byte(source))
	}
	require.NoError(tb, err)
	return set
}

// FromScores reviews games from their own scores, with traces. Each rule set is as [Rules] takes it.
func FromScores(tb testing.TB, pgn string, sets ...string) []*record.Game {
	tb.Helper()
	return plain(WithPGN(tb, pgn, sets...))
}

// WithPGN is [FromScores] for records that can be stored, or written as PGN.
func WithPGN(tb testing.TB, pgn string, sets ...string) []*kibitz.Record {
	tb.Helper()
	return review(tb, kibitz.Config{}, kibitz.Options{NoEngine: true}, pgn, sets)
}

func plain(records []*kibitz.Record) []*record.Game {
	return lists.Map(records, func(r *kibitz.Record) *record.Game { return &r.Game })
}

// ByStockfish is [WithPGN] with a shallow search.
func ByStockfish(tb testing.TB, pgn string, sets ...string) []*kibitz.Record {
	tb.Helper()
	return review(tb, kibitz.Config{Engine: testenv.Program(tb, "stockfish"), NoCache: true}, kibitz.Options{Depth: 6}, pgn, sets)
}

func review(tb testing.TB, config kibitz.Config, options kibitz.Options, pgn string, sets []string) (games []*kibitz.Record) {
	tb.Helper()
	options.Explainable = true
	for _, source := range sets {
		options.Rules = append(options.Rules, Rules(tb, source))
	}
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	for game, err := range reviewer.Review(tb.Context(), options, kibitz.Input{Name: "test", Reader: strings.NewReader(pgn)}) {
		require.NoError(tb, err)
		written, err := game.AsRecord()
		require.NoError(tb, err)
		games = append(games, written)
	}
	return games
}

// Marks returns the NAGs that each move of a game had in its PGN.
func Marks(tb testing.TB, game *kibitz.Game) [][]int {
	tb.Helper()
	written, err := game.AsRecord()
	require.NoError(tb, err)
	return lists.Map(written.Moves, func(m record.Move) []int { return m.Marks })
}
