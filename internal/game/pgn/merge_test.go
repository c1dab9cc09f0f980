package pgn

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestANewReviewTakesThePlaceOfAnOldOne(t *testing.T) {
	reviewed := func(game string, ply int, a Annotation) *Game {
		return read(t, game)[0].Annotated(func(i int) Annotation { return map[int]Annotation{ply: a}[i] }, nobody{})
	}
	earlier := reviewed("1. e4 {Mine.} e5 *", 0, Annotation{NAG: 4, Comment: "Blunder.", Better: []string{"d4"}})
	later := reviewed("1. e4 e5 *", 1, Annotation{NAG: 2, Comment: "Mistake."})
	assert.Regexp(t, `^1\. e4 \{Mine\.\} 1\.\.\. e5 \$2 \{\[%kibitz 2\] Mistake`, written(t, later.WithNotesOf(earlier)))
	assert.Equal(t, written(t, earlier), written(t, read(t, "1. e4 e5 *")[0].WithNotesOf(earlier)))
}
