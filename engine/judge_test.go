package engine_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

func game(t *testing.T, fen string, moves ...string) engine.Game {
	t.Helper()
	line, err := predicates.ParseLine(fen, moves...)
	require.NoError(t, err)
	return engine.Game{Line: line}
}

func judge(t *testing.T, set *engine.Rules, evidence engine.Evidence, moves ...string) *engine.Verdict {
	t.Helper()
	v, err := set.Judge(t.Context(), game(t, "", moves...), len(moves)-1, evidence, engine.Options{Trace: true})
	require.NoError(t, err)
	return v
}

// scripted is evidence that notes what it is asked. Its first choice is the first
// legal move.
type scripted struct {
	score func(q engine.Query) engine.Score // for the mover
	mu    sync.Mutex
	asked []string
}

func (s *scripted) Search(_ context.Context, q engine.Query) (engine.Reading, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.asked = append(s.asked, fmt.Sprint(q.Probe, "@", q.Depth))
	reading := engine.Reading{Moves: append(slices.Clone(q.Only), q.Board.LegalMoves()...)[:1]}
	if s.score != nil {
		reading.Score = s.score(q).ForWhite(q.Mover).For(q.Board.Turn())
	}
	return reading, nil
}

func TestFactsAreLazyAndMemoised(t *testing.T) {
	set := parse(t, `
let: {gap: score.before.cp - score.second.cp}
badges:
  - {label: a, when: [move.isCapture, gap > 1]}
  - {label: b, when: [move.isCapture, gap > 2, score.threat.mated]}`)
	quiet, capture := &scripted{}, &scripted{}
	judge(t, set, quiet, "e4")
	judge(t, set, capture, "e4", "d5", "exd5")
	assert.Equal(t, []string{"top@0", "after@0"}, quiet.asked)
	assert.Equal(t, []string{"top@0", "second@0", "after@0"}, capture.asked)
}

func TestAnUnknownFactIsNeverGuessed(t *testing.T) {
	const file = `
grades:
  - {label: good, when: "%s"}
  - {label: bad, reason: ["The score is {{ score.after }}.", "{{ line.top }} was best."]}
motifs: [{label: quiet, when: not score.threat.mated}]
badges:
  - {label: lonely, when: not move.hasSecond}
  - {label: plain}`
	evidence := engine.Recorded{engine.ProbeAfter: {Score: 30}}
	v := judge(t, parse(t, fmt.Sprintf(file, "move.isTop")), evidence, "e4")
	assert.Empty(t, v.Grade, "the ladder must not fall through")
	assert.Empty(t, v.Motifs)
	assert.Equal(t, "plain", v.Badge)
	assert.Equal(t, engine.Gap{Label: "good", Why: `the "top" search is not in the evidence`}, v.Gaps[0])
	assert.Equal(t, engine.ResultUnknown, v.Trace.Rules[0].Conditions[0].Result)

	v = judge(t, parse(t, fmt.Sprintf(file, "known(move.isTop) and move.isTop")), evidence, "e4")
	assert.Equal(t, "bad", v.Grade)
	assert.Equal(t, "The score is +0.30.", v.Reason)
}

func TestAQuestionWithNoAnswerIsUnknown(t *testing.T) {
	set := parse(t, "grades: [{label: a}]")
	for source, want := range map[string]string{
		`move.forks[0].value`: "null", `[1, 2][-3]`: "null", `[1, 2][-1]`: "2", `{"a": 1}["a" + ""]`: "1",
		`isPieceSafe(board, move.to)`: "null", `exchange(after, "e2").gain`: "null", `afterCapture(board, "a1", "a8")`: "null",
		`rankOf(exchange(after, "e4"), "white")`: "null", `follow("e4")`: "null", `follow("e2").square`: `"e4"`,
		`first(move.forks).name`: "null", `let p = find(move.forks, true); p.value`: "null", `isPieceSafe(after, last(move.forks))`: "null",
		`max(map(move.forks, .value)) > 1`: "null", `-findIndex(move.forks, true)`: "null", `abs(first(map(move.forks, .value)))`: "null",
		`stddev(map(move.forks, .value))`: "null", `first(move.forks) == nil`: "true", `first(move.forks)?.name ?? "none"`: `"none"`,
	} {
		got, why, err := set.Eval(t.Context(), source, game(t, "", "e4"), engine.Recorded{}, engine.Options{})
		require.NoError(t, err, source)
		assert.Equal(t, want, string(got), source)
		assert.Equal(t, want == "null", why != "", source)
	}
}

type broken struct{ err error }

func (b broken) Search(context.Context, engine.Query) (engine.Reading, error) {
	return engine.Reading{}, b.err
}

func TestAFailureOfTheEvidenceIsNoVerdict(t *testing.T) {
	crash := errors.New("crash")
	set := parse(t, "let: {top: known(move.isTop)}\nbadges: [{label: a, when: top}]")
	_, err := set.Judge(t.Context(), game(t, "", "e4"), 0, broken{crash}, engine.Options{})
	assert.Equal(t, crash, err)
}

func TestTheSecondLineNeverBeatsTheFirst(t *testing.T) {
	set := parse(t, `grades: [{label: a, reason: "{{ score.before.cp - score.second.cp }}"}]`)
	evidence := engine.Recorded{engine.ProbeTop: {Score: 10, Moves: []string{"e4"}}, engine.ProbeSecond: {Score: 50, Moves: []string{"d4"}}}
	assert.Equal(t, "0", judge(t, set, evidence, "e4").Reason)
}

func TestVerifyClimbsTheLadder(t *testing.T) {
	set := parse(t, `
grades: [{label: a, reason: "{{ score.before.cp }} {{ score.after.cp }}"}]
verify:
  - {when: move.ply == 1, steps: 1}
  - {when: move.ply == 5}
  - {when: [score.hindsight.cp > 0, move.ply >= 3]}`)
	depths := func(options engine.Options) (got []int) {
		options.Depths = []int{10, 13, 16}
		evidence := &scripted{score: func(q engine.Query) engine.Score { return engine.Score(q.Depth) }}
		review, err := set.Review(t.Context(), game(t, "", "e4", "e5", "d4", "d5", "c4", "c5"), evidence, options)
		require.NoError(t, err)
		for _, v := range review.Verdicts {
			assert.Equal(t, fmt.Sprint(v.Depth, v.Depth), v.Reason, "scores are compared at like depth")
			got = append(got, v.Depth)
		}
		return got
	}
	assert.Equal(t, []int{13, 10, 16, 16, 16, 10}, depths(engine.Options{}))
	assert.Equal(t, []int{13, 10, 16, 16, 16, 10}, depths(engine.Options{Concurrent: true}))
	assert.Equal(t, []int{16, 16, 16, 16, 16, 16}, depths(engine.Options{Exhaustive: true}))
}

func TestWholeGamePass(t *testing.T) {
	set := parse(t, `
grades: [{label: plain, reason: Plain.}]
badges:
  - {label: high, when: 'move.to in ["c3", "d3"]', reason: High.}
  - {label: low, when: move.side == "white"}
review:
  - {episode: move.piece == "pawn", keep: [high, low]}
  - {episode: move.piece == "pawn", pause: 1, when: episode.length == 5, motif: push, reason: "To {{ episode.to }}."}`)
	white := func(live bool) (got []string) {
		review, err := set.Review(t.Context(), game(t, "", strings.Fields("a3 Nf6 c3 Ng8 d3 Nf6 Nf3 Ng8 g3 Nf6 h3")...),
			engine.Recorded{}, engine.Options{Live: live})
		require.NoError(t, err)
		for i := 0; i < len(review.Verdicts); i += 2 {
			v := review.Verdicts[i]
			got = append(got, fmt.Sprint(v.LiveBadge, ">", v.Badge, v.Motifs, v.Reason))
		}
		return got
	}
	assert.Equal(t, []string{
		"low>[push]Plain. To h3.", "high>high[push]High. To h3.", "high>[push]Plain. To h3.",
		"low>low[]Plain.", "low>low[push]Plain. To h3.", "low>[push]Plain. To h3.",
	}, white(false))
	assert.Equal(t, "high>high[]High.", white(true)[2])
}

func TestSplitsNameTheConditionThatFlipped(t *testing.T) {
	const file = "params: {early: 1}\nbadges: [{label: opener, when: [not move.isCapture, move.ply <= early]}]"
	was, now := judge(t, parse(t, file), engine.Recorded{}, "e4"), judge(t, parse(t, file, "early=0"), engine.Recorded{}, "e4")
	splits := engine.Compare(was, now).Splits(was.Trace, now.Trace)
	require.Len(t, splits, 1)
	assert.True(t, splits[0].Second)
	assert.Equal(t, `rule "opener" is false at: move.ply <= early  [move.ply = 1, early = 0]`, splits[0].String())
}

func TestScores(t *testing.T) {
	rising := []engine.Score{
		engine.MateIn(-1), engine.MateIn(-9), engine.Centipawns(-1 << 30), 0, 125, engine.MateIn(9), engine.MateIn(1), engine.Checkmate,
	}
	assert.True(t, slices.IsSorted(rising))
	assert.Equal(t, "[mated in 1 mated in 9 a lost position 0.00 +1.25 mate in 9 mate in 1 checkmate]", fmt.Sprint(rising))
	for _, score := range rising {
		var read engine.Score
		data, err := score.MarshalJSON()
		require.NoError(t, errors.Join(err, read.UnmarshalJSON(data)))
		assert.Equal(t, score, read)
	}
}

func TestTheFirstMoveHasItsCost(t *testing.T) {
	v := judge(t, parse(t, anyGrade), engine.Recorded{engine.ProbeTop: {Score: 0}, engine.ProbeAfter: {Score: -300}}, "g4")
	assert.InDelta(t, 0.251, v.Cost, 0.001)
}

func TestAMotifWithNoNameReadsAsWords(t *testing.T) {
	v := judge(t, parse(t, "motifs: [{label: natural-trap}]"), engine.Recorded{}, "e4")
	assert.Equal(t, []string{"natural trap"}, v.MotifNames)
}
