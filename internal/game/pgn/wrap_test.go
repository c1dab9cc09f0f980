package pgn

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestExportForm(t *testing.T) {
	filler := strings.Repeat("word ", 14)
	for name, c := range map[string]struct{ source, want string }{
		"a comment":            {"1. e4 {" + filler + "and some more} *", "1. e4 {" + strings.TrimSpace(filler) + "\nand some more} *"},
		"a person's own lines": {"1. e4 {Plan:\n  a4,  a5\n\nThen b4.} *", "1. e4 {Plan:\n  a4,  a5\n\nThen b4.} *"},
		"a command": {
			"1. e4 {" + filler[5:] + "[%clk 0:03:00]} *", "1. e4 {" + strings.TrimSpace(filler[5:]) + "\n[%clk 0:03:00]} *",
		},
		"a per cent sign": {"1. e4 {" + filler + "99 % sure} *", "1. e4 {" + strings.TrimSpace(filler) + "\n99 % sure} *"},
		"a quoted tag": {
			"1. e4 {" + filler + `in [Event "X"] {} *`, "1. e4 {" + strings.TrimSpace(filler) + "\nin [Event \"X\"] {} *",
		},
		"an address": {"1. e4 {See " + strings.Repeat("a/b,", 25) + "} *", "1. e4 {See\n" + strings.Repeat("a/b,", 25) + "}\n*"},
		"a list of scores": {
			"{[%evp " + strings.Repeat("100,", 20) + "5]} 1. e4 *", "{[%evp " + strings.Repeat("100,", 18) + "\n100,100,5]} 1. e4 *",
		},
		"a title": {filler + "and a few more\n1. e4 *", "% " + filler + "and a\n% few more\n\n1. e4 *"},
		"no SetUp": {`[fen "k7/8/8/8/8/8/8/K6R w - - 0 1"] Rh2 *`, "[SetUp \"1\"]\n[FEN \"k7/8/8/8/8/8/8/K6R w - - 0 " +
			"1\"]\n\n1. Rh2 *"},
		"a wrong SetUp": {
			`[FEN "k7/8/8/8/8/8/8/K6R w - - 0 1"][Setup "0"] Rh2 *`, "[FEN \"k7/8/8/8/8/8/8/K6R w - - 0 1\"]\n[SetUp \"1\"]\n\n1. Rh2 *",
		},
	} {
		game := read(t, c.source)[0]
		assert.Equal(t, c.want+"\n\n", written(t, game), name)
		requireRoundTrip(t, game)
	}
}

func TestAnyCommentsAreWrappedOnceAndForAll(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 9))
	words := []string{
		"a", "Zugzwang.", "Läufer", "it was", "by far", "%", "\n", "\n\n ", "  ", "[%clk 0:01:00][%timestamp 12]", "[%eval 1.5]",
		`[Site "X"]`,
		"[%cal " + strings.Repeat("Ga1a2,", 20) + "Ra1a8]",
	}
	comment := func() string {
		var body []string
		for range random.IntN(30) {
			body = append(body, words[random.IntN(len(words))], "so")
		}
		if random.IntN(8) == 0 {
			return "; " + strings.ReplaceAll(strings.Join(body, " "), "\n", "}") + "\n"
		}
		return "{" + strings.Join(body, " ") + "}"
	}
	a := Annotation{NAG: 2, Comment: "Mistake. " + strings.Repeat("It weakens the king. ", 20), Eval: &Eval{Centipawns: -50}}
	for range 200 {
		game := read(t, "1. e4 "+comment()+" ("+comment()+" 1. d4 (1. c4 (1. f4 "+comment()+"))) e5 "+comment()+" *")[0]
		requireRoundTrip(t, game)
		once := written(t, game.Annotated(func(int) Annotation { return a }, terseAuthor{}))
		require.Equal(t, once, written(t, read(t, once)[0].Annotated(func(int) Annotation { return a }, terseAuthor{})))
		for line := range strings.SplitSeq(once, "\n") {
			require.Less(t, len(line), 80, once)
		}
	}
}
