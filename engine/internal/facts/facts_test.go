package facts_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/predicates"
)

// diary is evidence that notes each query. It scores 50 for the side to move, and picks
// the last move that it may.
type diary struct{ queries []facts.Query }

func (d *diary) Search(_ context.Context, q facts.Query) (facts.Reading, error) {
	d.queries = append(d.queries, q)
	moves := append(q.Board.LegalMoves(), q.Only...)
	return facts.Reading{Score: 50, Moves: moves[len(moves)-1:]}, nil
}

func lastMove(t *testing.T, fen, moves string, evidence facts.Evidence) *facts.Moment {
	t.Helper()
	line, err := predicates.ParseLine(fen, strings.Fields(moves)...)
	require.NoError(t, err)
	s, err := facts.NewSession(t.Context(), facts.Game{Line: line}, evidence,
		&facts.Manner{Vocabulary: facts.Standard(), Settings: facts.UsualSettings()})
	require.NoError(t, err)
	return &facts.Moment{Session: s, Ply: len(line.Moves) - 1, Depth: 12}
}

// White has 12 moves: 2 of the king, 2 of the g-pawn, and 4 promotions each by a push and
// by a capture.
func TestWhatEachProbeAsks(t *testing.T) {
	type asked struct {
		turn        string
		only, depth int
	}
	want := map[facts.Probe]asked{
		facts.ProbeTop: {"w", 0, 12}, facts.ProbeSecond: {"w", 11, 12}, facts.ProbePlayed: {"w", 1, 12}, facts.ProbeQueening: {"w", 1, 12},
		facts.ProbeAfter: {"b", 0, 12}, facts.ProbeReplied: {"w", 0, 12}, facts.ProbeAccepted: {"b", 1, 12},
		facts.ProbePrevious: {"b", 0, 12}, facts.ProbePreviousPlayed: {"b", 1, 12}, facts.ProbeThreat: {"b", 0, 12},
		facts.ProbePass:   {"w", 0, 12},
		facts.ProbeGlance: {"w", 0, 4}, facts.ProbeGlanceSecond: {"w", 11, 4}, facts.ProbeGlanceThird: {"w", 10, 4},
		facts.ProbeGlancePlayed: {"w", 1, 4}, facts.ProbeThird: {"w", 10, 12},
	}
	require.Len(t, facts.Standard().Probes(), len(want))
	for _, probe := range facts.Standard().Probes() {
		d := &diary{}
		m := lastMove(t, "3r4/P7/7k/8/8/8/6P1/7K b - -", "Rb8 a8=N", d)
		found, err := m.Search(probe)
		require.NoError(t, err, probe)
		q, count := d.queries[len(d.queries)-1], len(d.queries)
		assert.Equal(t, probe, q.Probe)
		assert.Equal(t, want[probe], asked{q.Board.Turn().String(), len(q.Only), q.Depth}, probe)
		assert.Equal(t, map[string]facts.Score{"w": 50, "b": -50}[want[probe].turn], found.Score, "%s is from the mover's side", probe)

		again, _ := m.Search(probe)
		assert.Equal(t, found, again)
		assert.Len(t, d.queries, count, "%s is searched once", probe)
	}
}

func TestWhatTheBoardTellsNeedsNoSearch(t *testing.T) {
	d := &diary{}
	mate := lastMove(t, "", "f3 e5 g4 Qh4#", d)
	found, err := mate.Search(facts.ProbeAfter)
	require.NoError(t, err)
	assert.Equal(t, scores.Checkmate, found.Score)
	for _, probe := range []facts.Probe{facts.ProbePass, facts.ProbeQueening, facts.ProbeAccepted} {
		_, err := mate.Search(probe)
		require.True(t, lang.IsUnknown(err), probe)
		assert.False(t, lang.AsUnknown(err).Lacking, probe)
	}
	assert.Empty(t, d.queries)
}

func TestThePositionAfterStandsInForThePlayedMove(t *testing.T) {
	found, err := lastMove(t, "", "e4", facts.Recorded{facts.ProbeAfter: {Score: scores.MateIn(2), Moves: []string{"e5"}}}).
		Search(facts.ProbePlayed)
	require.NoError(t, err)
	assert.Equal(t, "mate in 3: e4 e5", fmt.Sprint(found.Score, ": ", found.Line))
}

func TestAQueryKnowsOfRepetition(t *testing.T) {
	for moves, drawn := range map[string]bool{"e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1": false, "e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8": true} {
		d := &diary{}
		_, err := lastMove(t, "", moves, d).Search(facts.ProbeAfter)
		require.NoError(t, err)
		assert.Equal(t, drawn, d.queries[0].IsDrawn(), moves)
		assert.Len(t, d.queries[0].History.Moves, len(strings.Fields(moves))-2, "history starts after the last pawn move")
	}
}

func TestARecordingAnswersAsItsEvidenceDid(t *testing.T) {
	const moves = "e4 h6 Ba6"
	live := lastMove(t, "", moves, &diary{})
	recorded, err := live.Record(t.Context(), live.Ply, &diary{}, live.Depth)
	require.NoError(t, err)
	replayed := lastMove(t, "", moves, recorded)
	for _, probe := range facts.Standard().Probes() {
		assert.Equal(t, fmt.Sprintln(summary(live.Search(probe))), fmt.Sprintln(summary(replayed.Search(probe))), probe)
	}
}

func summary(found facts.Finding, err error) (facts.Score, []predicates.Move, error) {
	return found.Score, found.Line.Moves, err
}

func TestAScoreInJSON(t *testing.T) {
	var score facts.Score
	for data, want := range map[string]facts.Score{
		`{"cp":30.0}`: 30, `{"mate":-2}`: scores.MateIn(-2), `{"cp":1e9}`: scores.Centipawns(1e9),
	} {
		require.NoError(t, json.Unmarshal([]byte(data), &score))
		assert.Equal(t, want, score, data)
	}
	for _, data := range []string{`{}`, `{"cp":1,"mate":1}`, `{"cp":0.5}`, `30`} {
		assert.ErrorContains(t, json.Unmarshal([]byte(data), &score), "a score needs a whole number", data)
	}
}

func TestAWiderVocabularyLeavesTheStandardAlone(t *testing.T) {
	fact := func(name string) facts.Declaration {
		return facts.Fact(name, "mine", func(*facts.Moment) (int, error) { return 1, nil })
	}
	wider, err := facts.Standard().With(fact("club.table"), fact("phase"))
	require.NoError(t, err)
	assert.Equal(t, "mine", wider.Facts["phase"].Doc)
	assert.Contains(t, wider.Facts, "club.table")
	assert.NotEqual(t, "mine", facts.Standard().Facts["phase"].Doc)
	assert.NotContains(t, facts.Standard().Facts, "club.table")

	for _, bad := range []facts.Declaration{
		{}, fact("a.b.c"), facts.Function1("len", "", func(*facts.Moment, int) (int, error) { return 1, nil }),
	} {
		_, err := facts.Standard().With(bad)
		assert.Error(t, err)
	}
}

func TestLc0sTablebaseWinIsNoMate(t *testing.T) {
	assert.Equal(t, []string{"mate in 100", "a won position", "a lost position"},
		[]string{scores.MateIn(100).String(), scores.MateIn(101).String(), scores.MateIn(-140).String()})
	assert.Greater(t, scores.MateIn(101), scores.MateIn(140))
	assert.True(t, scores.MateIn(math.MinInt).IsWon())
}
