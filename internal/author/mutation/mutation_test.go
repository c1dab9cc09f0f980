package mutation_test

import (
	"context"
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/mutation"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/predicates"
)

const club = `name: club
params:
  slip: {value: 100, min: 0, max: 1000}
  spare: 5
let:
  unread: move.isCheck
  costly: fall(score.after) >= slip or move.isCheckmate
functions:
  fall: {params: {s: score}, value: score.before.cp - s.cp}
grades:
  - {label: error, when: 'costly and (move.piece == "pawn" ? true : move.isCapture)'}
  - {label: fine}
`

// study watches a rule file on first moves, each given with the centipawns that it loses.
func study(t *testing.T, ruleFile string, falls map[string]int) *mutation.Study {
	t.Helper()
	files := fstest.MapFS{}
	for move, fall := range falls {
		files[move+".yaml"] = &fstest.MapFile{
			Data: fmt.Appendf(nil, "fen: %s\nmoves: [{move: %s, evidence: {top: {cp: 0}, after: {cp: %d}}}]", predicates.Start().FEN(),
				move, -fall),
		}
	}
	gallery, err := golden.Open(files)
	require.NoError(t, err)
	set, err := ruleset.Loader.Parse("club.yaml", []byte(ruleFile))
	require.NoError(t, err)
	s, err := mutation.New(t.Context(), gallery, set)
	require.NoError(t, err)
	return s
}

func TestCoverGoesThroughLetsToEachOperand(t *testing.T) {
	blind, all := study(t, club, map[string]int{"e4": 0, "g4": 150}).Cover()
	assert.Equal(t, 5, all)
	assert.Equal(t, []string{
		`let "costly": move.isCheckmate, never true`, `rule "error": move.piece == "pawn", never false`,
		`rule "error": move.isCapture, never reached`,
	}, lists.Map(blind, mutation.Blind.String))
	assert.Equal(t, "club.yaml:7:40: here", blind[0].At.Fault("here").Error())
}

func TestOwnClausesComeBeforeInheritedOnes(t *testing.T) {
	blind, _ := study(t, "extends: chesscom\nmotifs: [{label: promotes, when: move.isPromotion}]", map[string]int{"e4": 0}).Cover()
	assert.Equal(t, `rule "promotes": move.isPromotion, never true`, blind[0].String())
	assert.False(t, blind[0].Inherited)
	assert.True(t, blind[1].Inherited)
}

func TestWhatASwitchTurnsOffIsNoGap(t *testing.T) {
	_, all := study(t, "params: {on: false}\ngrades: [{label: a, when: [on, move.isCheck]}, {label: b}]", map[string]int{"e4": 0}).Cover()
	assert.Zero(t, all)
}

func TestMutateListsWhatNoFixtureNotices(t *testing.T) {
	unnoticed, all, err := study(t, club, map[string]int{"e4": 0, "g4": 150}).Mutate(t.Context())
	require.NoError(t, err)
	assert.Equal(t, 12, all)
	assert.Equal(t, []string{
		"param slip, 100 to 50",
		`let "costly": move.isCheckmate, dropped`,
		`rule "error": move.piece == "pawn" ? true : move.isCapture, dropped`,
		`rule "error": move.piece == "pawn", always true`,
		`rule "error": move.isCapture, flipped`,
	}, lists.Map(unnoticed, mutation.Mutant.String))
}

func TestMarginsAreExact(t *testing.T) {
	margins, err := study(t, club, map[string]int{"e4": 20, "a4": 63, "g4": 150, "f3": 400}).Margins(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []mutation.Margin{
		{Param: "slip", Value: 100, Low: mutation.Edge{Last: new(64.0), Fixture: "a4", From: "fine", To: "error"}, High: mutation.Edge{
			Last: new(150.0), Fixture: "g4", From: "error", To: "fine",
		}},
		{Param: "spare", Value: 5},
	}, margins)
}

func TestMarginsLeadWithTheNearestEdge(t *testing.T) {
	const rules = `
params: {far: 400, near: 100}
grades: [{label: grave, when: -score.after.cp > far}, {label: error, when: -score.after.cp > near}, {label: fine}]`
	margins, err := study(t, rules, map[string]int{"e4": 95, "f3": 900}).Margins(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []string{"near", "far"}, lists.Map(margins, func(m mutation.Margin) string { return m.Param }))
}

func TestAMarginIsGivenUpWhenItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := study(t, club, map[string]int{"e4": 20}).MarginOf(ctx, engine.Param{Name: "slip", Value: 100.0})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAMarginOfAParamThatNoExpressionReads(t *testing.T) {
	margins, err := study(t, "params: {openingMoves: 5}\ngrades: [{label: early, when: 'phase == \"opening\"'}]",
		map[string]int{"e4": 0}).Margins(t.Context())
	require.NoError(t, err)
	assert.Equal(t, mutation.Edge{Last: new(1.0), Fixture: "e4", From: "early", To: "no grade"}, margins[0].Low)
}

// falling is evidence by which the move with each index loses so many centipawns.
type falling []int

func (f falling) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	return engine.Recorded{engine.ProbeTop: {}, engine.ProbeAfter: {Score: engine.Centipawns(-f[q.Ply])}}.Search(ctx, q)
}

func TestFindOffersTheMovesThatCloseGaps(t *testing.T) {
	finder, err := study(t, club, map[string]int{"e4": 0, "g4": 150}).Finder(t.Context(), []int{8})
	require.NoError(t, err)
	line, err := predicates.ParseLine("", "e4", "e5", "Nf3", "d6")
	require.NoError(t, err)
	before := finder.Open()
	finds, err := finder.In(t.Context(), engine.Game{Line: line}, falling{0, 0, 300, 70})
	require.NoError(t, err)
	require.Len(t, finds, 2)
	assert.Equal(t, []int{2, 3}, []int{finds[0].Options.From, finds[1].Options.From})
	assert.Contains(t, finds[0].Closes, `rule "error": move.piece == "pawn", always true`)
	assert.Equal(t, []string{"param slip, 100 to 50"}, finds[1].Closes)
	assert.Equal(t, before-len(finds[0].Closes)-1, finder.Open())

	again, err := finder.In(t.Context(), engine.Game{Line: line}, falling{0, 0, 300, 70})
	require.NoError(t, err)
	assert.Empty(t, again, "what is closed is not offered twice")
}
