package report_test

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/output/terminal"
)

func TestTextUsesTheRuleFilesWords(t *testing.T) {
	written := render(t, "text", terminal.Style{}, reviewed.WithPGN(t, reviewed.Club, german)[:1])
	assert.Regexp(t, `3\.\.\. +Sf6\?\? +#1 +Patzer`, written)
	assert.Regexp(t, `Dh5 +0,00 .*\[Damenausflug\]`, written)
	assert.Regexp(t, `Genauigkeit +\d+,\d% +\d+,\d%`, written)
	assert.Contains(t, render(t, "text", terminal.Style{}, reviewed.WithPGN(t, "1. e4 {[%eval 0.2]} *", german)), "Weiß – Schwarz")
}

func TestColourAndWidthChangeOnlyTheLook(t *testing.T) {
	games := reviewed.WithPGN(t, reviewed.Club, "kibitz")
	plain, narrow := render(t, "text", terminal.Style{}, games), render(t, "text", terminal.Style{Width: 66}, games)
	coloured := render(t, "text", terminal.Style{Color: true}, games)
	assert.NotEqual(t, plain, coloured)
	assert.Equal(t, plain, regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured, ""))
	assert.NotEqual(t, plain, narrow)
	assert.Equal(t, strings.Fields(plain), strings.Fields(narrow))
	for line := range strings.Lines(narrow) {
		assert.LessOrEqual(t, uniseg.StringWidth(line), 66, line)
	}
}

func TestCSVHasARowForEachMoveAndRuleSet(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(render(t, "csv", terminal.Style{},
		reviewed.WithPGN(t, reviewed.Club, "lichess", german)))).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 1+2*(7+4))
	blunder := map[string]string{}
	for i, column := range rows[0] {
		blunder[column] = rows[6][i]
	}
	assert.Subset(t, blunder, map[string]string{
		"game": "1", "rules": "lichess", "ply": "6", "side": "black", "player": "Ben", "clock": "9.5", "san": "Nf6", "grade": "blunder",
		"cp": "", "mate": "1",
	})
	assert.Equal(t, "3", rows[len(rows)-1][0], "the damaged game keeps its number")
}

func TestATagIsOnlyEverText(t *testing.T) {
	games := reviewed.WithPGN(t, "[White \"=1+1\"]\n[Black \"</script><b>\x1b[2J\"]\n\n1. e4 {[%eval 0.2]} *", "lichess")
	assert.Contains(t, render(t, "csv", terminal.Style{}, games), "\n1,'=1+1,")
	assert.NotContains(t, render(t, "text", terminal.Style{}, games), "\x1b")
	assert.NotContains(t, render(t, "html", terminal.Style{}, games), "</script><b>")
}

func TestEveryFormatPassesOnAFailedWrite(t *testing.T) {
	game := reviewed.WithPGN(t, reviewed.Club, "lichess")[0]
	reader, closed := io.Pipe()
	require.NoError(t, reader.Close())
	for _, format := range report.Formats {
		out, err := report.New(closed, format, terminal.Style{})
		require.NoError(t, err)
		assert.ErrorIs(t, out.Add(game), io.ErrClosedPipe, format)
	}
	_, err := report.New(io.Discard, "xml", terminal.Style{})
	assert.EqualError(t, err, `unknown format "xml" (expected text, json, pgn, csv or html)`)
}
