package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
)

const speaking = `
sentences:
  name: "{{ move }}."
  story: [{use: name}, {when: move.isCapture, say: [It takes., "It scores {{ score.after }}."]}]
grades: [{label: a, reason: {use: story}}]
motifs:
  - {label: check, when: move.isCheck, reason: It checks.}
  - {label: pawn, when: move.piece == "pawn", reason: A pawn.}
badges: [{label: b, when: move.piece == "queen", reason: [{motif: pawn}, {motif: check}, {when: move.isCheck, use: name}]}]`

func TestSentences(t *testing.T) {
	set := parse(t, speaking)
	for moves, want := range map[string]string{
		"Nf3": "Nf3.", "e4 d5 exd5": "exd5. It takes. A pawn.", "e4 f6 Qh5+": "It checks. Qh5+.",
		"e4 e5 Qh5": "Qh5.", // the badge has nothing to say
	} {
		assert.Equal(t, want, judge(t, set, nil, strings.Fields(moves)...).Reason)
	}
}

func TestASentenceIsReplacedWhereverItIsUsed(t *testing.T) {
	set := inFolder(t, "mine.yaml", "extends: base.yaml\nsentences: {name: Mine.}", "base.yaml", speaking)
	assert.Equal(t, "Mine.", judge(t, set, nil, "Nf3").Reason)
	assert.Equal(t, "It checks. Mine.", judge(t, set, nil, "e4", "f6", "Qh5+").Reason)
}

func TestAmendingASentenceKeepsWhatIsNotGiven(t *testing.T) {
	const base = "sentences: {s: {when: move.isCapture, say: Takes.}}\ngrades: [{label: a, reason: {use: s}}]"
	for amendment, want := range map[string][2]string{
		"say: Mine.": {"", "Mine."}, "doc: a capture": {"", "Takes."}, "when: not move.isCapture": {"Takes.", ""},
	} {
		set := inFolder(t, "mine.yaml", "extends: base.yaml\nsentences: {s: {amend: true, "+amendment+"}}", "base.yaml", base)
		assert.Equal(t, want, [2]string{judge(t, set, nil, "e4").Reason, judge(t, set, nil, "e4", "d5", "exd5").Reason}, amendment)
	}
}

func TestSentencesAreMetered(t *testing.T) {
	file := func(leaf string) string {
		text := "grades: [{label: a, reason: {use: s60}}]\nsentences:\n  s0: " + leaf + "\n"
		for i := range 60 {
			text += fmt.Sprintf("  s%d: [{use: s%d}, {use: s%[2]d}]\n", i+1, i)
		}
		return text
	}
	_, err := parse(t, file("{when: move.isCheck, say: Never.}")).Judge(t.Context(), game(t, "", "e4"), 0, nil, engine.Options{})
	require.ErrorContains(t, err, "work limit")

	long := parse(t, `grades: [{label: a, reason: "{{ 1..3000 }}"}]`)
	assert.Len(t, []rune(judge(t, long, nil, "e4").Reason), 2000+len([]rune("…")))
}

func TestWords(t *testing.T) {
	const file = `
words: {knight: Springer, pawn: Bauer, black: Schwarz, opening: Eröffnung, letters: KDTLS, pieceOn: "{square}-{piece}", and: und, decimal: ",", matedIn: "matt in {moves}"}
labels: {jump: {name: Sprung}}
let:
  kind: move.piece
  either: {cases: [{when: move.isCapture, value: move.captured}, {value: move.piece}]}
functions: {same: {params: {m: move}, value: m.piece}}
motifs: [{label: jump}]
grades: [{label: a, reason: '{{ %s }}'}]`
	evidence := engine.Recorded{engine.ProbeTop: found(-25, "Nc6 Bb5"), engine.ProbeAfter: found(engine.MateIn(-2), "Qe2")}
	for source, want := range map[string]string{
		"move.piece": "Springer", "move.side": "Schwarz", "move.opponent": "white", "phase": "Eröffnung", "motifs": "Sprung",
		"move": "Sf6", "move.san": "Sf6", "move.uci": "g8f6", "line.top": "Sc6 Lb5", "line.top.moves": "Sc6 und Lb5",
		"line.after.first": "De2",
		"score.before":     "-0,25", "score.after": "matt in 2", "1 / 4": "0,25", `pieceAt(after, "f6")`: "f6-Springer",
		"kind": "Springer", "either": "Springer", "same(move)": "Springer", `"der " + move.piece`: "der Springer",
		"upper(move.piece)": "SPRINGER", "map([move, lastOwn], .piece)": "Springer und Bauer", `previous.piece ?? "?"`: "Springer",
		`move.piece == "knight" ? move.side : "?"`: "Schwarz", `"knight"`: "knight", `word("knight")`: "Springer",
		"line.top.moves[1]": "Lb5", "first(line.top.moves)": "Sc6", "last(map(game.moves, .piece))": "Springer",
		`filter(motifs, # == "jump")`: "Sprung", "take(line.top.moves, 1)": "Sc6", "line.top.moves[1:]": "Lb5",
		`join(line.top.moves, "/")`: "Sc6/Lb5", "let p = move; p.piece": "Springer", "map(game.moves, .piece)[1]": "Bauer",
	} {
		assert.Equal(t, want, judge(t, parse(t, fmt.Sprintf(file, source)), evidence, "e4", "e5", "Nf3", "Nf6").Reason, source)
	}

	set := parse(t, fmt.Sprintf(file, "1"))
	v := judge(t, set, evidence, "e4", "e5", "Nf3", "Nf6")
	assert.Equal(t, "Nf6[jump]", fmt.Sprint(v.SAN, v.Motifs), "what programs read stays as it is")
	assert.Equal(t, "Sprung", set.Motifs()[0].Name)
}
