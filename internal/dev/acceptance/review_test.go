package acceptance

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/rules"
)

func load(t *testing.T, names ...string) (sets []*engine.Rules) {
	t.Helper()
	for _, name := range names {
		set, err := kibitz.LoadRules(name)
		require.NoError(t, err)
		sets = append(sets, set)
	}
	return sets
}

func allRules(t *testing.T) []*engine.Rules {
	t.Helper()
	return load(t, engine.Loader{Builtins: rules.FS}.Names()...)
}

func stockfish(t *testing.T) kibitz.Config {
	t.Helper()
	return kibitz.Config{Engine: testenv.Program(t, "stockfish"), NoCache: true}
}

func review(t *testing.T, config kibitz.Config, options kibitz.Options, pgn string) (games []*kibitz.Game) {
	t.Helper()
	reviewer := kibitz.New(config)
	defer reviewer.Close()
	for game, err := range reviewer.Review(t.Context(), options, kibitz.Input{Name: "test", Reader: strings.NewReader(pgn)}) {
		require.NoError(t, err)
		require.NoError(t, game.Err)
		games = append(games, game)
	}
	return games
}

func asPGN(t *testing.T, games []*kibitz.Game) string {
	t.Helper()
	var out strings.Builder
	for _, game := range games {
		require.NoError(t, game.WritePGN(&out))
	}
	return out.String()
}

func TestFamousGamesForAnyJobsAndCache(t *testing.T) {
	some := []string{"byrne", "marshall", "opera", "torre"}
	config := stockfish(t)
	options := kibitz.Options{Depth: 6, Select: func(g *kibitz.Game) bool { return slices.Contains(some, g.Tags["GalleryId"]) }}
	config.Jobs = 1
	plain := asPGN(t, review(t, config, options, fixtures.FamousGames))

	config.Jobs, config.NoCache, config.Cache = 2, false, filepath.Join(t.TempDir(), "cache.db")
	cold := review(t, config, options, fixtures.FamousGames)
	require.Len(t, cold, len(some))
	assert.Equal(t, plain, asPGN(t, cold))

	// The annotated games are the input now, so this also shows that nothing piles up.
	warm := review(t, config, options, plain)
	assert.Equal(t, plain, asPGN(t, warm))
	assert.Positive(t, cold[0].Nodes)
	assert.False(t, slices.ContainsFunc(warm, func(g *kibitz.Game) bool { return g.Nodes > 0 }), "a warm cache needs no search")

	var complaints bytes.Buffer
	reader := exec.CommandContext(t.Context(), testenv.Program(t, "pgn-extract"), "-s")
	reader.Stdin, reader.Stderr = strings.NewReader(plain), &complaints
	read, err := reader.Output()
	require.NoError(t, err)
	assert.Empty(t, complaints.String())
	assert.Equal(t, len(some), strings.Count(string(read), "[Event "))
}

func TestFamousVerdictsInWholeGames(t *testing.T) {
	config := stockfish(t)
	config.NoCache, config.Cache = false, filepath.Join(t.TempDir(), "cache.db")
	verdict := func(rules, game, san string) engine.Verdict {
		options := kibitz.Options{Rules: load(t, rules), Select: func(g *kibitz.Game) bool { return g.Tags["GalleryId"] == game }}
		verdicts := review(t, config, options, fixtures.FamousGames)[0].Reviews[0].Verdicts
		slices.Reverse(verdicts)
		return verdicts[slices.IndexFunc(verdicts, func(v engine.Verdict) bool { return v.SAN == san })]
	}
	assert.Equal(t, "legendary", verdict("lobbychess", "marshall", "Qg3").LiveBadge)
	assert.Equal(t, "brilliant", verdict("lobbychess", "opera", "Qb8+").LiveBadge)

	fischer := verdict("kibitz", "byrne", "Be6")
	assert.Equal(t, "brilliant", fischer.Badge)
	assert.Equal(t, []string{"sacrifice", "windmill"}, fischer.Motifs)
}

// The table holds moves that other reviewers were reported to misjudge.
func TestVerdictsThatOthersGotWrong(t *testing.T) {
	table, err := os.ReadFile("../../../fixtures/games/verdict-reports.tsv")
	require.NoError(t, err)
	reviewer := kibitz.New(stockfish(t))
	defer reviewer.Close()
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		field := strings.Split(row, "\t")
		move, mustNot, oneOf, why := field[2], strings.Split(field[3], ","), strings.Split(field[4], ","), field[6]
		live, err := reviewer.Follow(t.Context(), kibitz.Options{}, field[7], strings.Fields(field[8])...)
		require.NoError(t, err)
		v, err := live.Play(t.Context(), move)
		require.NoError(t, err)
		said := append([]string{v.Grade, v.Badge}, v.Motifs...)
		isSaid := func(label string) bool { return slices.Contains(said, label) }
		assert.False(t, slices.ContainsFunc(mustNot, isSaid), "%s %s: %v", move, why, said)
		assert.True(t, oneOf[0] == "-" || slices.ContainsFunc(oneOf, isSaid), "%s %s: %v", move, why, said)
	}
}

func TestLichessJudgmentsAreReproduced(t *testing.T) {
	data, err := os.ReadFile(testenv.Shared(t, "corpus/lichess.pgn"))
	require.NoError(t, err)
	var moves, agreed, tags int
	for _, game := range review(t, kibitz.Config{}, kibitz.Options{Rules: load(t, "lichess"), NoEngine: true}, string(data)) {
		r := game.Reviews[0]
		for i, marks := range reviewed.Marks(t, game) {
			ours := r.Verdicts[i].NAG
			if len(marks) > 0 {
				require.Equal(t, marks[0], ours, "game %d, ply %d", game.Index, i+1)
			}
			if moves++; ours == 0 || len(marks) > 0 {
				agreed++
			}
		}
		for side, summary := range map[string]engine.Summary{"White": r.White, "Black": r.Black} {
			for tag, ours := range map[string]int{side + "Accuracy": int(math.Round(*summary.Accuracy)), side + "ACPL": *summary.ACPL} {
				if theirs, ok := game.Tags[tag]; ok {
					tags++
					assert.Equal(t, theirs, strconv.Itoa(ours), "game %d, %s", game.Index, tag)
				}
			}
		}
	}
	assert.GreaterOrEqual(t, float64(agreed)/float64(moves), 0.997)
	assert.Equal(t, 2*(39+44), tags)
}

func TestARepetitionIsADraw(t *testing.T) {
	const shuffle = "[FEN \"7k/8/8/8/8/8/8/KQ6 w - - 0 1\"]\nQb2+ Kg8 Qb1 Kh8 Qb2+ Kg8 Qb1 Kh8"
	verdicts := review(t, stockfish(t), kibitz.Options{Depth: 8}, shuffle)[0].Reviews[0].Verdicts
	assert.Equal(t, "blunder", verdicts[6].Grade, "it lets Black repeat a third time")
	assert.Equal(t, "0.00", verdicts[7].Eval.String())
}

func TestCastlingWithAnAttackedRookRescuesIt(t *testing.T) {
	line, err := predicates.ParseLine("r1bqk2r/ppppnp1p/6p1/1B6/3QP3/2P5/PP3PPP/RN2K2R b KQkq - 0 9", "O-O")
	require.NoError(t, err)
	for _, set := range load(t, "kibitz", "lobbychess") {
		rescues, _, err := set.Eval(t.Context(), "rescues", engine.Game{Line: line}, engine.Recorded{}, engine.Options{})
		require.NoError(t, err)
		assert.Equal(t, "true", string(rescues), set.Name())
	}
}
