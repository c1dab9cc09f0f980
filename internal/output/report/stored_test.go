package report_test

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/internal/author/compare"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/astext"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/player/weaknesses"
)

const german = `
name: verein
extends: lichess
words: {letters: KDTLS, decimal: ",", white: Weiß, black: Schwarz, accuracy: Genauigkeit}
labels:
  blunder: {name: Patzer, glyph: "??", nag: 4}
  queen-out: {name: Damenausflug}
motifs:
  - {label: queen-out, when: 'move.piece == "queen"'}
`

func everyone(map[string]string, string) bool { return true }

func fill(t *testing.T, out report.Report, games []*kibitz.Record) {
	t.Helper()
	for _, game := range games {
		require.NoError(t, out.Add(game))
	}
	require.NoError(t, out.Finish())
}

func render(t *testing.T, format string, style terminal.Style, games []*kibitz.Record) string {
	t.Helper()
	var written strings.Builder
	out, err := report.New(&written, format, style)
	require.NoError(t, err)
	fill(t, out, games)
	return written.String()
}

// everyOutput returns all that can be made of games that have two reviews.
func everyOutput(t *testing.T, games []*kibitz.Record) map[string]string {
	t.Helper()
	style, outputs := terminal.Style{Color: true, Width: 100}, map[string]string{}
	for _, format := range report.Formats {
		outputs[format] = render(t, format, style, games)
	}
	for name, start := range map[string]func(io.Writer, bool) report.Report{
		"stats": func(w io.Writer, asJSON bool) report.Report {
			return weaknesses.NewReport(w, style, map[bool]string{false: "text", true: "json"}[asJSON], stats.NewPlayers(0, everyone),
				stats.NewPlayers(1, everyone))
		},
		"diff": func(w io.Writer, asJSON bool) report.Report {
			return compare.ReportDiff(w, style, asJSON, &compare.Diff{Names: []string{"first", "second"}})
		},
	} {
		var written strings.Builder
		fill(t, start(&written, false), games)
		fill(t, start(&written, true), games)
		outputs[name] = written.String()
	}
	var explained strings.Builder
	for _, game := range games {
		for ply := range game.Moves {
			require.NoError(t, astext.Explain(&explained, style, game.At(0, ply)))
			require.NoError(t, asjson.Line(&explained, asjson.ExplanationOf(game.At(1, ply))))
		}
	}
	outputs["explain"] = explained.String()
	return outputs
}

func assertSameOnceStored(t *testing.T, games []*kibitz.Record) {
	t.Helper()
	data, err := json.Marshal(games)
	require.NoError(t, err)
	var stored []*kibitz.Record
	require.NoError(t, json.Unmarshal(data, &stored))
	got := everyOutput(t, stored)
	for name, want := range everyOutput(t, games) {
		assert.Equal(t, want, got[name], name)
	}
	again, err := json.Marshal(stored)
	require.NoError(t, err)
	assert.True(t, string(data) == string(again), "a second trip changes the JSON")
}

func TestEveryOutputIsTheSameFromAStoredRecord(t *testing.T) {
	t.Run("searched", func(t *testing.T) {
		assertSameOnceStored(t, reviewed.ByStockfish(t, fixtures.SampleGame+"\n"+reviewed.Club, "kibitz", german))
	})
	t.Run("from scores", func(t *testing.T) {
		assertSameOnceStored(t, reviewed.WithPGN(t, reviewed.Club, german, "lobbychess"))
	})
	t.Run("few moves or none", func(t *testing.T) {
		const games = "[White \"M\xfcller\"]\n\n*\n\n[FEN \"7k/8/8/8/8/8/8/KQ6 b - - 0 40\"]\n\n40... Kg8 {[%eval #5]} *\n\n[Variant " +
			"\"Atomic\"]\n\n1. e4 *"
		assertSameOnceStored(t, reviewed.WithPGN(t, games, "kibitz", "lichess"))
	})
	odd, err := filepath.Glob(filepath.Join(testenv.Root(), "internal/dev/acceptance/testdata", "*.pgn"))
	require.NoError(t, err)
	require.NotEmpty(t, odd)
	for _, path := range odd {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			assertSameOnceStored(t, reviewed.WithPGN(t, string(data), "kibitz", "lichess"))
		})
	}
}
