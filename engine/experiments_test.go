package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
)

func TestAQuestionIsAskedOnce(t *testing.T) {
	evidence := &scripted{}
	judge(t, parse(t, `
grades:
  - label: a
    when:
      - search(board).score.cp == score.before.cp and search(after).score.cp == score.after.cp
      - searchAmong(after, "e5").first == searchAmong(after, ["e7e5", "Ke2"]).first`), evidence, "e4")
	assert.Equal(t, []string{"after@0", "experiment@0", "top@0"}, slices.Sorted(slices.Values(evidence.asked)))
}

func TestWhatNeedsNoSearch(t *testing.T) {
	const fen = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"
	for source, want := range map[string]string{
		`search(withPiece(withoutPiece(after, "g2"), "g7", "Q")).score.mating`: "true",
		`search(withPiece(withoutPiece(after, "g2"), "g6", "Q")).score.cp`:     "0",
		`known(searchAmong(after, "Kg8"))`:                                     "false",
		`known(searchWithout(after, "Kh7"))`:                                   "false",
		`known(passed(withPiece(after, "h1", "R")))`:                           "false",
		`known(withPiece(board, "h1", "R"))`:                                   "false",
		`known(withPiece(board, "a8", "P"))`:                                   "false",
	} {
		assert.Equal(t, want, at(fen, "Qg2", nil)(t, source), source)
	}
}

// A program that stores evidence by probe has no answer to other questions.
func TestEvidenceByProbeAnswersTheQuestionsThatItKnows(t *testing.T) {
	assert.Equal(t, "[-20,-400,15,false]", spanish(t, `[searchWithout(board, "bxc6").score.cp, search(passed(board)).score.cp, `+
		`search(passed(after)).score.cp, known(search(withoutPiece(board, "a2")))]`))
}

func TestARuleOverTheBudgetIsAFault(t *testing.T) {
	set := parse(t, `
grades:
  - label: a
    when: 'all(pieces(board, "white"), let man = #; all(1..10, (search(withoutPiece(board, man), #).score.cp == 0) ?? true))'`)
	_, err := set.Review(t.Context(), game(t, "", "e4"), &scripted{}, engine.Options{})
	require.ErrorContains(t, err, `test.yaml:4:`)
	assert.ErrorContains(t, err, "over the limit of 100 searches a move")
}
