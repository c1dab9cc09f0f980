package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/predicates"
)

// These files hold what WintrChess's own code says of real moves and positions.
func referenceRows(t *testing.T, name string, count int) []string {
	t.Helper()
	data, err := os.ReadFile(testenv.Shared(t, "reference/"+name))
	require.NoError(t, err)
	rows := strings.Split(strings.TrimSpace(string(data)), "\n")
	require.Len(t, rows, count)
	return rows
}

func TestWintrChessVerdicts(t *testing.T) {
	rules, err := ruleset.Loader.Load("wintrchess", "theory=false")
	require.NoError(t, err)
	for _, row := range referenceRows(t, "wintrchess-verdicts.jsonl", 2441) {
		var want struct{ Verdict string }
		require.NoError(t, json.Unmarshal([]byte(row), &want))
		move, err := batch.ReadMove([]byte(row))
		require.NoError(t, err)
		got, err := move.Judge(t.Context(), rules, engine.Options{})
		require.NoError(t, err)
		assert.Equal(t, want.Verdict, got.Label(), row)
	}
}

func TestWintrChessPredicates(t *testing.T) {
	rules, err := ruleset.Loader.Parse("empty", []byte("grades: [{label: any}]"))
	require.NoError(t, err)
	for _, row := range referenceRows(t, "wintrchess-predicates.jsonl", 930) {
		var want struct {
			FEN    string
			Pieces []struct {
				Square                string
				Safe, Trapped, Danger bool
			}
		}
		require.NoError(t, json.Unmarshal([]byte(row), &want))
		line, err := predicates.ParseLine(want.FEN)
		require.NoError(t, err)
		for _, p := range want.Pieces {
			source := fmt.Sprintf("[isPieceSafe(board, %q), isPieceTrapped(board, %[1]q), hasDangerLevels(board, %[1]q)]", p.Square)
			got, _, err := rules.Eval(t.Context(), source, engine.Game{Line: line}, engine.Recorded{}, engine.Options{})
			require.NoError(t, err)
			assert.Equal(t, fmt.Sprintf("[%t,%t,%t]", p.Safe, p.Trapped, p.Danger), string(got), "%s in %s", p.Square, want.FEN)
		}
	}
}
