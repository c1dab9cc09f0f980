package speech_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz/internal/record/speech"
)

func TestWords(t *testing.T) {
	var english speech.Words
	assert.Equal(t, "mate in 3", english.Say("mateIn", "{moves}", "3"))
	assert.Equal(t, "Nf3 1.5", english.Moves("Nf3")+" "+english.Number("1.5"))

	french := speech.Words{"letters": "RDTFC", "decimal": ",", "pieceOn": "{square} ({piece})"}
	assert.Equal(t, "Rb1 Tb1 Fxb2 e8=C O-O", french.Moves("Kb1 Rb1 Bxb2 e8=N O-O"), "no letter is replaced twice")
	assert.Equal(t, "♘f3", speech.Words{"letters": "♔♕♖♗♘"}.Moves("Nf3"))
	assert.Equal(t, "-1,5", french.Number("-1.5"))
	assert.Equal(t, "e4 (pion)", french.Say("pieceOn", "{piece}", "pion", "{square}", "e4"))
	assert.Equal(t, "king", french.Say("king"))
}

func TestAWordHasTwoFormsAndTakesUsersTextAsItIs(t *testing.T) {
	var english speech.Words
	assert.Equal(t, []string{"1 game", "2 games"}, []string{english.Count("gameCount", 1), english.Count("gameCount", 2)})
	assert.Equal(t, []string{"x-ray", "an x-ray", "own"},
		[]string{english.Tactic("x-ray", false), english.Tactic("x-ray", true), english.Tactic("own", true)})
	assert.Equal(t, "{after}|{x} went from level to worse.",
		english.Say("wentFrom", "{who}", "{after}|{x}", "{before}", "level", "{after}", "worse"))
}
