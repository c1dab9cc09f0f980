package record_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/predicates"
)

func marshal[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func stored(t *testing.T, game *record.Game) *record.Game {
	t.Helper()
	var read record.Game
	require.NoError(t, json.Unmarshal([]byte(marshal(t, *game)), &read))
	return &read
}

func TestAStoredRecordHoldsTheGame(t *testing.T) {
	games := reviewed.FromScores(t, reviewed.Club, "lichess")
	game := stored(t, games[0])
	assert.Equal(t, record.Move{
		Step: record.Step{Number: "3...", SAN: "Nf6", UCI: "g8f6"}, Ply: 6, Clock: new(9.5), Marks: []int{4},
		FEN: "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3",
	}, game.Moves[5])
	assert.Equal(t, games[0].Reviews[0].Verdicts, game.Reviews[0].Verdicts)
	assert.Equal(t, 900, game.WhiteRating)

	damaged := stored(t, games[1])
	assert.Contains(t, damaged.Error, "game 2")
	assert.Empty(t, damaged.Reviews)

	assert.Equal(t, engine.Checkmate, game.Reviews[0].Verdicts[6].Eval.Score())
	assert.Equal(t, -engine.Checkmate, stored(t, games[2]).Reviews[0].Verdicts[3].Eval.Score(), "it still tells who was mated")
}

func TestAStoredRecordTakesBackItsRulesEarlierWords(t *testing.T) {
	const (
		rules = `grades: [{label: fine, reason: "The move {{ move.san }} will do."}]`
		// An editor has dropped the fingerprints from an earlier review's comment.
		game = "1. e4 {[%eval 0.2]} {[%kibitz 0] The move d4 will do. I was nervous. [%kibitz end]} *"
	)
	fresh := reviewed.FromScores(t, game, rules)[0]
	for _, r := range []*record.Game{fresh, stored(t, fresh), stored(t, stored(t, fresh))} {
		var written strings.Builder
		require.NoError(t, r.WritePGN(&written))
		assert.NotContains(t, written.String(), "d4")
		assert.Contains(t, written.String(), "I was nervous.")
	}
}

func TestWhatIsNoRecordIsRefused(t *testing.T) {
	game := reviewed.FromScores(t, reviewed.Club, "lichess")[0]
	var report strings.Builder
	require.NoError(t, game.WriteJSON(&report))
	for data, want := range map[string]string{
		`{"format":2,"moves":"new"}`: "the record has format 2, and this version of kibitz reads format 1",
		`{}`:                         "the record has format 0",
		`[]`:                         "the JSON is not a stored record",
		report.String():              "the JSON is not a stored record",
		`{"format":1,"reviews":[{"verdicts":[{}]}]}`: "the record's review 1 has 1 verdicts for 0 moves",
	} {
		assert.ErrorContains(t, json.Unmarshal([]byte(data), new(record.Game)), want)
	}
	assert.EqualError(t, stored(t, record.New(nil)).WritePGN(&report), "the record lacks the PGN of its game")
}

func TestAJudgedMoveIsTheSameJSONAsItsVerdict(t *testing.T) {
	line, err := predicates.ParseLine("", "f3", "e5", "g4")
	require.NoError(t, err)
	set := reviewed.Rules(t, "lichess")
	v, err := set.Judge(t.Context(), engine.Game{Line: line}, 2, engine.Recorded{
		engine.ProbeTop:   {Score: -60, Moves: []string{"Nc3", "d5", "e4"}},
		engine.ProbeAfter: {Score: engine.MateIn(-1), Moves: []string{"Qh4#"}},
	}, engine.Options{})
	require.NoError(t, err)
	judged := record.JudgedOf(set, v)
	assert.Equal(t, marshal(t, v), marshal(t, judged))
	assert.True(t, judged.Review.HasBetter(judged.Move, judged.Verdict))
	assert.Equal(t, "??", judged.Review.Glyph(judged.Verdict))
	assert.Equal(t, "2.Nc3 d5 3.e4", judged.Verdict.Best.Numbered())
	assert.Equal(t, "2...Qh4#", judged.Verdict.Reply.Numbered())
}

func TestLinesThatShareTheirMovesAreWrittenAsTheyAre(t *testing.T) {
	line := func(fen string, moves ...string) predicates.Line {
		parsed, err := predicates.ParseLine(fen, moves...)
		require.NoError(t, err)
		return parsed
	}
	long := line("", "e4", "e5", "Nf3")
	elsewhere := line("4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 30", "e4", "e5")
	lines := []predicates.Line{long.First(1), long, line("", "e4", "e5"), line("", "e4", "c5"), elsewhere, {}, long}
	var judged engine.Review
	for _, l := range lines {
		judged.Verdicts = append(judged.Verdicts, engine.Verdict{Best: l})
	}
	set, err := ruleset.Loader.Load("lichess")
	require.NoError(t, err)
	written := record.ReviewOf(set, &judged).Verdicts
	for i, v := range written {
		assert.Equal(t, record.LineOf(lines[i]), v.Best)
		assert.Len(t, v.Best.Moves, cap(v.Best.Moves), "adding to it must not reach into a longer line")
	}
	assert.Same(t, &written[1].Best.Moves[0], &written[2].Best.Moves[0])

	slices.Reverse(judged.Verdicts)
	second := record.ReviewOf(set, &judged, record.Review{Verdicts: written}).Verdicts
	for i, v := range second {
		assert.Equal(t, record.LineOf(judged.Verdicts[i].Best), v.Best, "beside another review")
	}
	second = record.ReviewOf(set, &engine.Review{Verdicts: []engine.Verdict{{Best: long.First(2)}}}, record.Review{Verdicts: written[1:]}).Verdicts
	assert.Same(t, &written[1].Best.Moves[0], &second[0].Best.Moves[0])
}

func TestACauseNamesItsTacticAsAPersonWould(t *testing.T) {
	verdict := record.Verdict{Causes: []record.Cause{
		{Label: "allows-tactic", Tactic: "removes-defender"}, {Label: "misses-tactic", Tactic: "x-ray"}, {Label: "allows-mate", Tactic: "mate"},
	}}
	assert.Equal(t, []string{"Allows tactic: removal of the defender", "Misses tactic: x-ray", "Allows mate"}, new(record.Review).CauseNames(&verdict))
}
