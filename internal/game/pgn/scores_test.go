package pgn

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// gameFrom reads a text, or the file of that name as another program wrote it.
func gameFrom(t *testing.T, source string) *Game {
	t.Helper()
	if strings.HasSuffix(source, ".pgn") {
		data, err := os.ReadFile("testdata/programs/" + source)
		require.NoError(t, err)
		source = string(data)
	}
	game := read(t, source)[0]
	require.Nil(t, game.Err)
	return game
}

func scoresOf(g *Game) string {
	var all []string
	for _, eval := range g.Scores() {
		if all = append(all, "_"); eval != nil {
			all[len(all)-1] = eval.String()
		}
	}
	return strings.Join(all, " ")
}

func TestEvalCommands(t *testing.T) {
	for comment, want := range map[string]string{
		"[%eval 0.18]": "0.18", "x [%eval\n-1.5,20] y": "-1.50", "[%eval #-3]": "#-3", "[%eval +2]": "2.00", "[%eval #4,30]": "#4",
		"[%eval 30,18]": "0.30", "[%eval 0.30,18]": "0.30", "[%eval 0,15]": "0.00", "[%eval -32762,9]": "#-3", "[%eval 32767,0]": "_",
		"[%eval +0.30/20]": "0.30", "[%eval -2/20]": "-2.00", "[%eval -M3/20]": "#-3", "[%eval -#2]": "#-2",
		"[%eval NaN]": "_", "[%evaluate 1]": "_", "[%eval 1": "_", "[%eval #0]": "_", "[%eval 1] [%eval 2]": "1.00",
	} {
		assert.Equal(t, "_ "+want, scoresOf(gameFrom(t, "1. e4 {"+comment+"} *")), comment)
	}
}

func TestScoresOfOtherPrograms(t *testing.T) {
	for source, want := range map[string]string{
		"chessbase-evals.pgn":  "_ 0.30 0.32 -0.20 -0.18 -6.00",
		"chessbase-evp.pgn":    "0.20 0.30 0.32 -0.20 -0.18 -6.00",
		"cutechess-scores.pgn": "_ 0.30 0.25 -0.20 #1 _",

		"{[%evp 1,4,-50,32767,\n-29999,-30000]} f3 e5 g4 Qh4#":                "_ -0.50 _ #-1 _",
		"{[%evp 0,9,20,30,40,50,60]} e4 {[%eval 11,20]} e5":                   "0.20 0.11 0.40",
		"{[%evp -1,2,20,30]} e4":                                              "_ _",
		"e4 (d4 {[%eval 9]}) {[%eval 1]}":                                     "_ 1.00",
		"e4 {book} e5 {+1.00/9 1.2s, n=5} d4 {-M6/9} d5 {0.00/1 0s}":          "_ _ -1.00 #-3 0.00",
		`[FEN "4k3/8/8/8/8/8/r7/4K3 b - -"] Kd7 {+M5/20 3} Kd1 {-M4/20 1:05}`: "_ #-2 #-2",
		"e4 {[%eval 0.50] +0.30/14 0.5s} e5 {[%clk 0:01:00] -0.25/14 0.5s}":   "_ 0.50 0.25",
		"e4 {0.30/14} e5 {-0.25/14 5} d4 {2.5/3 so far}":                      "_ _ _ _",
	} {
		assert.Equal(t, want, scoresOf(gameFrom(t, source)), source)
	}
}

func TestAMoveIsLeftWithOneEval(t *testing.T) {
	for source, want := range map[string]string{
		"1. e4 {[%eval 1] a [%eval 2] b}":                            "1. e4 {[%eval 0.50] a b} *",
		"1. e4 {a [%eval 30,18]} {[%eval 2]} {[%eval 3][%clk 1:30]}": "1. e4 {a [%eval 0.50]} {[%clk 1:30]} *",
		"1. e4 (1. d4 {[%eval 1]}) {[%eval 2] a}":                    "1. e4 {[%eval 0.50]} (1. d4 {[%eval 1]}) {a} *",
	} {
		assert.Equal(t, want, annotated(t, source, Annotation{Eval: &Eval{Centipawns: 50}}))
	}
}

func TestTimes(t *testing.T) {
	list := func(g *Game, times map[int]time.Duration) string {
		var all []string
		for i := range g.Main.Plies {
			all = append(all, "_")
			if d, ok := times[i]; ok {
				all[i] = d.String()
			}
		}
		return strings.Join(all, " ")
	}
	const timed = "e4 {[%emt 0:00:05]} e5 {[%emt 1.5]} d4 {[%emt 0:01:00]} d5 c4 {[%emt 2]} c5 {[%emt 2]}"
	for source, want := range map[string]struct{ left, spent string }{
		"clock-hours-minutes.pgn":   {"1h30m0s 1h29m0s 25m0s 1h28m30.5s", "_ _ _ _"},
		"chesscom-daily-clocks.pgn": {"_ _ _ _ _ _ _ _ _ _", "_ _ _ _ _ _ _ _ _ _"},
		"chessbase-evals.pgn":       {"_ _ _ _ _", "5s 4s 9s 3s 20s"},
		"cutechess-scores.pgn":      {"_ _ _ _ _", "500ms 500ms 500ms 50ms 50ms"},

		"e4 {[%clk 0:02:59.9][%timestamp 21]} e5 {[%clk 2:58.5]}": {"2m59.9s 2m58.5s", "2.1s _"},
		`[TimeControl "180+2"] ` + timed:                          {"2m57s 3m0.5s 1m59s _ 1m59s _", "5s 1.5s 1m0s _ 2s 2s"},
		`[TimeControl "2/100:50"] ` + timed:                       {"1m35s 1m38.5s 1m25s _ 1m23s _", "5s 1.5s 1m0s _ 2s 2s"},
		`[TimeControl "15+10"] ` + timed:                          {"15m5s 15m8.5s 14m15s _ 14m23s _", "5s 1.5s 1m0s _ 2s 2s"},
		`[TimeControl "15+1"] ` + timed:                           {"_ _ _ _ _ _", "5s 1.5s 1m0s _ 2s 2s"},
		`[TimeControl "3 days per move"] e4 {[%clk 0:00:03]}`:     {"_", "_"},
	} {
		game := gameFrom(t, source)
		left, spent := game.Times()
		assert.Equal(t, want.left, list(game, left), source)
		assert.Equal(t, want.spent, list(game, spent), source)
	}
}
