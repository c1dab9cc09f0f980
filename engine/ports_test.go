package engine_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
)

func TestLoopsKnowTheirPlace(t *testing.T) {
	for source, want := range map[string]string{
		`filter([5, 6, 7], #index > 0)`:                     "[6,7]",
		`any([3, 4], #index == 1 and (# ?? 0) == 4)`:        "true",
		`map([1, 2], count([0, 0, 0], #index > 0) * #)`:     "[2,4]",
		`reduce([1, 2, 3], #acc + # * #index, 0)`:           "8",
		`reduce(legalMoves(board), #acc + .won, 0) == 0`:    "true",
		`map(filter(legalMoves(after), .to == "e5"), .ply)`: "[2]",
	} {
		assert.Equal(t, want, at("", "e4", nil)(t, source), source)
	}
}

func TestReduceIsMetered(t *testing.T) {
	_, _, err := parse(t, "grades: [{label: a}]").Eval(t.Context(), `reduce(1..60, [#acc, #acc], 0)`, game(t, ""), nil, engine.Options{})
	assert.ErrorContains(t, err, "over the work limit")
}

func TestAmendAddsACondition(t *testing.T) {
	const base = `
let:
  pawn: move.piece == "pawn"
  early: {when: [move.number == 1]}
grades: [{label: a, when: [pawn, early]}, {label: b}]`
	for amendment, want := range map[string][]string{
		`grades: [{id: a, amend: true, and: 'move.to != "e4"'}]`: {"b", "a", "b"},
		`let: {pawn: {amend: true, and: 'move.to != "d4"'}}`:     {"a", "b", "b"},
		`let: {early: {amend: true, and: ['move.to != "d4"']}}`:  {"a", "b", "b"},
	} {
		set, err := engine.Loader{Beside: map[string]string{"base.yaml": base}}.Parse("own.yaml", []byte("extends: base.yaml\n"+amendment))
		require.NoError(t, err)
		got := lists.Map([]string{"e4", "d4", "Nf3"}, func(m string) string { return judge(t, set, nil, m).Grade })
		assert.Equal(t, want, got, amendment)
	}
	_, err := engine.Loader{}.Parse("own.yaml", []byte(`grades: [{label: a, and: "true"}]`))
	assert.ErrorContains(t, err, "own.yaml:1:10: and adds to inherited conditions, so it goes with amend: true")
}

// byDepth scores every position by the depth that it is asked at.
type byDepth struct{}

func (byDepth) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	return engine.Reading{Score: engine.Centipawns(q.Depth)}, nil
}

func TestThePreviousGradeIsTheOneThatTheReviewShows(t *testing.T) {
	set := parse(t, `
grades: [{label: deep, when: score.before.cp > 5}, {label: shallow}]
badges: [{label: after-deep, when: previous.grade == "deep"}]
verify: [{when: move.ply == 2}]`)
	review, err := set.Review(t.Context(), game(t, "", "e4", "e5", "d4"), byDepth{}, engine.Options{Depths: []int{2, 9}, Concurrent: true})
	require.NoError(t, err)
	labels := lists.Map(review.Verdicts, func(v engine.Verdict) string { return v.Label() })
	assert.Equal(t, []string{"shallow", "deep", "after-deep"}, labels)

	alone := engine.Recorded{engine.ProbeTop: found(0, ""), engine.ProbePrevious: found(-9, "")}
	assert.Equal(t, "after-deep", judge(t, set, alone, "e4", "e5").Badge)
}

func TestOnlyAFinishedGameKnowsItsNextMove(t *testing.T) {
	set := parse(t, `grades: [{label: taken, when: "next.isCapture ?? false"}, {label: marked, when: move.nag == 3}, {label: plain}]`)
	played := game(t, "", "e4", "d5", "exd5")
	played.NAGs = map[int]int{2: 3}
	for isLive, want := range map[bool][]string{false: {"plain", "taken", "marked"}, true: {"plain", "plain", "marked"}} {
		review, err := set.Review(t.Context(), played, nil, engine.Options{Live: isLive})
		require.NoError(t, err)
		assert.Equal(t, want, lists.Map(review.Verdicts, func(v engine.Verdict) string { return v.Grade }))
	}
}

func TestRoutesListAllThatIsInTheWay(t *testing.T) {
	set := parse(t, `
params: {late: 5}
let:
  quiet: not (move.isCapture or move.piece == "pawn")
grades:
  - {label: first, when: move.number == 1}
  - label: wanted
    when:
      - move.number > late and move.side == "white"
      - quiet
      - 1 / (move.number - 1) > 0`)
	played := game(t, "", "e4")
	v, err := set.Judge(t.Context(), played, 0, nil, engine.Options{Trace: true})
	require.NoError(t, err)
	routes, err := set.Routes(t.Context(), played, nil, engine.Options{}, v, "wanted")
	require.NoError(t, err)
	require.Len(t, routes, 1)
	assert.Equal(t, "first", routes[0].Rivals[0].ID)
	assert.Equal(t, []string{
		"test.yaml:9 false move.number > late  [move.number = 1, late = 5]",
		`test.yaml:4 false not (move.piece == "pawn")  [move.piece = "pawn"]`,
		"test.yaml:11 unknown 1 / (move.number - 1) > 0  [move.number = 1]",
	}, lists.Map(routes[0].Hurdles, func(h engine.Hurdle) string { return h.At + " " + string(h.Result) + " " + h.String() }))
}
