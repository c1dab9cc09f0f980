package pgn

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

type terseAuthor struct{}

func (terseAuthor) Label(sentence string) (int, bool) {
	nag, ok := map[string]int{"Mistake.": 2, "Blunder.": 4}[sentence]
	return nag, ok
}

func (terseAuthor) CouldSay(sentence string) bool {
	return strings.HasSuffix(sentence, "4 was best.") || sentence == "It loses the game."
}

func annotated(t *testing.T, source string, a Annotation) string {
	t.Helper()
	return text.OneLine(written(t, read(t, source)[0].Annotated(func(int) Annotation { return a }, terseAuthor{})))
}

func TestAnAnnotationStaysText(t *testing.T) {
	a := Annotation{NAG: 2, Eval: &Eval{Centipawns: -50}, Comment: "Bad} [%eval 9]\n{"}
	once := annotated(t, "1. f3! {mine [%eval 1.0]} *", a)
	assert.Regexp(t,
		`^1\. f3 \$2 \$1 {mine \[%eval -0\.50\]} {\[%kibitz 2\] Bad\) \[ %eval 9\] \( \[%kibitz sum \w{4}\] \[%kibitz end\]} \*$`, once)
	assert.Equal(t, "1. f3 $1 {mine [%eval -0.50]} *", annotated(t, once, Annotation{}))
}

func TestReviewingAgainKeepsAPersonsWorkAndDoublesNothing(t *testing.T) {
	a := Annotation{NAG: 2, Comment: "Mistake. It weakens the king. d4 was best.", Better: []string{"d4", "d5"}}
	const ourLine = "(1. d4 d5 {[%kibitz line]})"
	comment := "{" + fence(2, a.Comment) + "}"
	once := "1. f3 $2 " + comment + " " + ourLine + " *"
	edited := func(old, with string) string { return strings.Replace(once, old, with, 1) }
	noted := func(note string) string { return edited("{", "{"+note+"} {") }
	for name, c := range map[string]struct{ source, want string }{
		"a first review":            {"1. f3 *", once},
		"a second":                  {once, once},
		"merged comments":           {edited("{", "{mine "), noted("mine")},
		"a note at the end":         {edited("[%kibitz end]", "I rushed. [%kibitz end]"), noted("I rushed.")},
		"a note with no full stop":  {edited("It weakens", "I rushed It weakens"), noted("I rushed")},
		"a note in our words":       {edited("d4 was", "c4 was best. d4 was"), noted("c4 was best.")},
		"our sentence typed again":  {edited("[%kibitz end]", "d4 was best. [%kibitz end]"), noted("d4 was best.")},
		"a sentence changed":        {edited("the king", "my king"), noted("It weakens my king.")},
		"a command inside":          {edited("It weakens", "[%clk 0:01:00] It weakens"), noted("[%clk 0:01:00]")},
		"the end marker deleted":    {edited("[%kibitz end]", "mine"), noted("mine")},
		"a fence with no sum":       {"1. f3 $4 {[%kibitz 4] Blunder. I rushed. e4 was best. [%kibitz end]} *", noted("I rushed.")},
		"a note on our line":        {edited("line]", "line] mine"), edited("line]", "line] mine")},
		"a move added to it":        {edited("})", "} 2. c4)"), edited("})", "} 2. c4)")},
		"our line cut":              {edited(ourLine, "(1. d4)"), edited(ourLine, "(1. d4)")},
		"stripped":                  {"1. f3 $2 { mine Mistake. It weakens\nthe king. d4 was best. } (1. d4 d5 ) *", noted("mine")},
		"stripped, another verdict": {"1. f3 $4 {Blunder. Oops. It loses the game. e4 was best.} (1. e4 e5) *", noted("Oops.")},
		"stripped and edited":       {"1. f3 $2 {" + a.Comment + "} (1. d4 Nf6 $5) *", edited(ourLine, "(1. d4 Nf6 $5)")},
		"another program's review": {
			"1. f3 $4 {Blunder. e4 was best.} (1. e4) *", "1. f3 $2 $4 {Blunder. e4 was best.} " + comment + " (1. e4) " + ourLine + " *",
		},
		"a person's like words": {"1. f3 {It loses the game. e4 was best.} *", noted("It loses the game. e4 was best.")},
	} {
		got := annotated(t, c.source, a)
		assert.Equal(t, c.want, got, name)
		assert.Equal(t, got, annotated(t, got, a), name)
	}
}

func TestABetterLineIsStandardInAForeignGame(t *testing.T) {
	assert.Contains(t, annotated(t, `[FEN "4k3/8/8/8/8/8/8/2R1K1N1 w - -"] Cf3 (Rf2)`, Annotation{Better: []string{"Rd1"}}),
		"1. Nf3 (1. Kf2) (1. Rd1 ")
}

func TestArrowsAndMarksAreTakenBackLikeWords(t *testing.T) {
	a := Annotation{
		Comment: "It loses the game.",
		Arrows:  []record.Arrow{{Color: "red", From: "d8", To: "h4"}, {Color: "green", From: "d2", To: "d4"}},
		Marks:   []record.Mark{{Color: "yellow", Square: "e1"}},
	}
	once := annotated(t, "1. f3 {[%cal Ba1a2]} *", a)
	assert.Contains(t, once, "It loses the game. [%csl Ye1] [%cal Rd8h4,Gd2d4] [%kibitz sum")
	assert.Equal(t, once, annotated(t, once, a))
	assert.Equal(t, "1. f3 {[%cal Ba1a2]} *", annotated(t, once, Annotation{}))

	stripped := annotated(t, "1. f3 {It loses the game.} {[%csl Ye1][%cal Rd8h4]} *", a)
	assert.Contains(t, stripped, "It loses the game. [%cal Gd2d4] [%kibitz sum")
}
