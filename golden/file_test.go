package golden_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/golden"
)

const foolsMate = `format: 1
title: Fool's mate
timeControl: 60+1
tags: {Event: Club night}
clocks: [59, 58, 4, 57]
previous: {moves: f3 e5}
fen: rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2
depth: 12
moves:
  - move: g4
    evidence: {top: {cp: -60, line: Nc3}, after: {mate: -1, line: Qh4#}}
    shallower: {8: {top: {cp: -50, line: Nc3}, after: {cp: -300, line: d5}}}
  - move: Qh4#
    evidence: {top: {mate: 1, line: Qh4#}}
    shallower: {8: {top: {mate: 1, line: Qh4#}}}
`

const timeTrouble = `name: club
grades:
  - {label: hasty, when: ['clock.left < 5', 'clock.increment == 1', 'tag("Event") == "Club night"'], reason: "Spent {{ clock.spent }} s."}
  - {label: calm}
verify:
  - {id: slip, when: score.before.cp - score.after.cp > 100}
accuracy: {move: 'score.after.mated ? 0 : 100', loss: 7}
`

const figuresFile = `# kibitz golden verdicts, format 2

case 2.g4
    hasty
    accuracy 0, loss 7, depth 12
    Spent 56 s.

case 2...Qh4#
    calm
    accuracy 100, loss 7, depth 8

case
    the players
    White: accuracy 0, average loss 7; Black: accuracy 100, average loss 7
`

func clubRun(t *testing.T, ruleFile, accepted string) (*golden.Gallery, *golden.Run) {
	t.Helper()
	gallery, err := golden.Open(fstest.MapFS{"case.yaml": {Data: []byte(foolsMate)}, "verdicts/club.txt": {Data: []byte(accepted)}})
	require.NoError(t, err)
	set, err := loader.Parse("club.yaml", []byte(ruleFile))
	require.NoError(t, err)
	r, err := gallery.Run(t.Context(), set)
	require.NoError(t, err)
	return gallery, r
}

func TestAGoldenFileHoldsFiguresDepthsAndPlayers(t *testing.T) {
	gallery, r := clubRun(t, timeTrouble, figuresFile)
	assert.Equal(t, figuresFile, string(r.File()))
	assert.Empty(t, changes(t, gallery, r))

	gallery, r = clubRun(t, strings.Replace(timeTrouble, "0 : 100", "0 : 99", 1), figuresFile)
	moved := changes(t, gallery, r)
	require.Len(t, moved, 2)
	assert.Equal(t, []string{"case 2...Qh4#", "case"}, []string{moved[0].Name, moved[1].Name})
}

func TestAGoldenFileOfFormat1IsComparedWithoutFigures(t *testing.T) {
	const old = "# kibitz golden verdicts, format 1\n\ncase 2.g4\n    hasty\n    Spent 56 s.\n\ncase 2...Qh4#\n    calm\n"
	gallery, r := clubRun(t, timeTrouble, old)
	assert.Empty(t, changes(t, gallery, r))

	gallery, r = clubRun(t, strings.Replace(timeTrouble, "calm", "cool", 1), old)
	assert.Len(t, changes(t, gallery, r), 1)

	gallery, _ = clubRun(t, timeTrouble, strings.Replace(figuresFile, "format 2", "format 3", 1))
	_, err := gallery.Accepted("club")
	assert.ErrorContains(t, err, "verdicts/club.txt:1: this kibitz reads")
}

func TestAVerdictDocumentedForNoRuleSet(t *testing.T) {
	for name, want := range map[string]string{"wintrchess": "", "club": "", "wintrches": `(did you mean "wintrchess"?)`} {
		gallery, err := open(strings.Replace(marshall(t), "rules: wintrchess", "rules: "+name, 1))
		require.NoError(t, err)
		if err = gallery.CheckNames(loader.Names()); want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want)
		}
	}
	assert.NoError(t, builtin(t).CheckNames(loader.Names()))
}
