package engine_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
)

const errorLabels = "labels: {bad: {tone: error}}\n"

// judgeAllowedFork reviews a move that allows Nc7+.
func judgeAllowedFork(t *testing.T, file string) engine.Verdict {
	t.Helper()
	set, err := engine.Loader{}.Parse("test.yaml", []byte(errorLabels+file))
	require.NoError(t, err)
	line, err := predicates.ParseLine("r3k3/1p6/8/1N6/8/8/PP6/4K3 b - - 0 1", "b6")
	require.NoError(t, err)
	review, err := set.Review(t.Context(), engine.Game{Line: line}, engine.Recorded{
		engine.ProbeTop:   {Score: 300, Moves: []string{"Kd7", "Nc3"}},
		engine.ProbeAfter: {Score: -500, Moves: []string{"Nc7+", "Kd7", "Nxa8"}},
	}, engine.Options{})
	require.NoError(t, err)
	return review.Verdicts[0]
}

func TestWhichCausesAreGiven(t *testing.T) {
	const bad = "grades: [{label: bad}]\n"
	for name, c := range map[string]struct {
		file string
		want []string
	}{
		"two at most": {bad + "causes: [{label: a, when: 'false'}, {label: b}, {label: c}, {label: d}]", []string{"b", "c"}},
		"one of a group": {
			bad + "causes: [{label: a, group: x}, {label: b, group: [y, x]}, {label: c, group: y}]", []string{"a", "c"},
		},
		"one of a label":        {bad + "causes: [{label: a}, {label: a, id: again}]", []string{"a"}},
		"none that is unknown":  {bad + "causes: [{label: a, when: score.threat.cp < 0}]", []string{}},
		"none for a good move":  {"grades: [{label: fine}]\ncauses: [{label: a}]", []string{}},
		"a badge can be enough": {"grades: [{label: fine}]\nbadges: [{label: bad}]\ncauses: [{label: a}]", []string{"a"}},
		"none once regraded":    {bad + "causes: [{label: a}]\nreview: [{grade: fine}]", []string{}},
	} {
		v := judgeAllowedFork(t, c.file)
		assert.Equal(t, c.want, lists.Map(v.Causes, func(c engine.Cause) string { return c.Label }), name)
		assert.Empty(t, v.Gaps, name)
	}
}

func TestWhereCausesStandInAReason(t *testing.T) {
	const causes = "\ncauses: [{label: a, reason: A.}, {label: b, reason: B.}]"
	for file, want := range map[string]string{
		"grades: [{label: bad, reason: Bad.}]":                                        "A. B. Bad.",
		"grades: [{label: bad, reason: Bad.}]\nbadges: [{label: x, reason: Missed.}]": "A. B. Missed.",
		"grades: [{label: bad, reason: [Bad., {causes: true}, {causes: true}, So.]}]": "Bad. A. B. So.",
		"grades: [{label: bad, reason: [{causes: false}, 'Bad: {{ causes }}.']}]":     "Bad: a and b.",
	} {
		assert.Equal(t, want, judgeAllowedFork(t, file+causes).Reason, file)
	}
}

func TestACauseAndItsDrawingReachJSON(t *testing.T) {
	written, err := json.Marshal(judgeAllowedFork(t, `
let: {blow: "tactics(line.after)[0]"}
grades:
  - {label: bad, arrows: {green: ["line.top.steps[0]", "line.after.steps[0]"], blue: "arrow('a1', 'h8')"}, marks: {blue: [move.to, move.capturedOn]}}
causes:
  - label: allows-tactic
    kind: material
    proof: {test: count, share: 2 / 3, text: "It wins {{ blow.gain }}.", lines: ["head(line.top, 1)"]}
    tactic: blow.name
    squares: [blow, blow.move.to]
    line: line.after
    arrows: {red: ["head(line.after, 1)", blow, line.threat]}
    marks: {red: "blow.pieces[1:]"}
`))
	require.NoError(t, err)
	assert.Contains(t, string(written),
		`"causes":[{"label":"allows-tactic","tactic":"fork","squares":["c7","e8","a8"],"line":["Nc7+","Kd7","Nxa8"],`+
			`"kind":"material","proof":{"test":"count","share":0.67,"text":"It wins 5.","lines":[["Kd7"]]}}],`+
			`"bestLine":["Kd7","Nc3"],"refutation":["Nc7+","Kd7","Nxa8"],`+
			`"arrows":[{"color":"red","from":"b5","to":"c7"},{"color":"red","from":"c7","to":"e8"},{"color":"red","from":"c7","to":"a8"},`+
			`{"color":"green","from":"e8","to":"d7"},{"color":"blue","from":"a1","to":"h8"}],`+
			`"marks":[{"color":"red","square":"e8"},{"color":"red","square":"a8"},{"color":"blue","square":"b6"}]`)
}

func TestFaultsInCausesAndDrawings(t *testing.T) {
	for file, want := range map[string]string{
		"causes: [{label: a, kind: materal}]":    `test.yaml:2:27: unknown kind "materal" (did you mean "material"?)`,
		"causes: [{label: a, proof: {test: b}}]": `test.yaml:2:28: a proof needs a test and a share`,
		"causes: [{label: a, line: move}]":       `test.yaml:2:27: rule "a": "move" must be a line, but is a move`,
		"causes: [{label: a, marks: {red: " +
			"'1'}}]": `test.yaml:2:35: rule "a": "1" must be squares, pieces or a tactic, but is a number`,
		"causes: [{label: a, arrows: {gren: move}}]":   `test.yaml:2:30: unknown key "gren" in arrows (did you mean "green"?)`,
		"causes: [{label: a, when: len(causes) == 0}]": `test.yaml:2:31: rule "a": causes can be read only once the causes are decided`,
		"causes: [{label: a, reason: {causes: " +
			"true}}]": `test.yaml:2:38: rule "a": a cause's reason cannot quote a motif's or a cause's: name a sentence, and use it in both`,
	} {
		_, err := engine.Loader{}.Parse("test.yaml", []byte("grades: [{label: bad}]\n"+file))
		assert.EqualError(t, err, want)
	}
}
