// Package examples_test runs the example rule files, with no chess engine.
package examples_test

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/rules"
)

func load(t *testing.T, name string) *engine.Rules {
	t.Helper()
	set, err := engine.Loader{Builtins: rules.FS}.Load(name)
	require.NoError(t, err)
	require.Empty(t, set.Notes())
	return set
}

func onTheGallery(t *testing.T, set *engine.Rules) []golden.Case {
	t.Helper()
	gallery, err := golden.Builtin()
	require.NoError(t, err)
	run, err := gallery.Run(t.Context(), set)
	require.NoError(t, err)
	require.NotEmpty(t, run.Cases)
	return run.Cases
}

var (
	word         = regexp.MustCompile(`[\p{L}\d]+`)
	englishMove  = regexp.MustCompile(`\b[QRBN][a-h]?[1-8]?x?[a-h][1-8]|=[QRBN]`)
	decimalPoint = regexp.MustCompile(`\d\.\d`)
)

// wordsOf leaves out moves and numbers.
func wordsOf(text string) []string {
	return slices.DeleteFunc(word.FindAllString(strings.ToLower(text), -1),
		func(w string) bool { return len(w) == 1 || strings.ContainsAny(w, "0123456789") })
}

func TestGermanChangesEveryWordAndNoVerdict(t *testing.T) {
	english, german := onTheGallery(t, load(t, "kibitz")), onTheGallery(t, load(t, "kibitz-de.yaml"))
	isEnglish := map[string]bool{}
	for _, c := range english {
		for _, w := range wordsOf(c.Verdict.Reason) {
			isEnglish[w] = !slices.Contains([]string{"in", "an", "war", "was", "material", "zugzwang", "initiative", "opposition"},
				w) // these are German too
		}
	}
	for i, c := range german {
		was, now := golden.EntryOf(english[i].Verdict), golden.EntryOf(c.Verdict)
		assert.Equal(t, was.Labels, now.Labels, c.Name)
		assert.Equal(t, was.Reason == "", now.Reason == "", c.Name)
		said, _, _ := strings.Cut(now.Reason, "Die Variante heißt") // openings keep their names
		assert.Empty(t, slices.DeleteFunc(wordsOf(said), func(w string) bool { return !isEnglish[w] }), "%s: %s", c.Name, now.Reason)
		assert.NotRegexp(t, englishMove, now.Reason, c.Name)
		assert.NotRegexp(t, decimalPoint, now.Reason, c.Name)
	}
}

// wordings lists the named sentences and the rules of a file that have words of their own.
func wordings(t *testing.T, folder fs.FS, name string) (names []string) {
	t.Helper()
	data, err := fs.ReadFile(folder, name)
	require.NoError(t, err)
	type rule struct {
		ID, Label string
		Reason    any
	}
	var file struct {
		Sentences                      map[string]any
		Grades, Motifs, Badges, Review []rule
	}
	require.NoError(t, yaml.Unmarshal(data, &file))
	for name, sentence := range file.Sentences {
		if hasWords(sentence) {
			names = append(names, "sentence "+name)
		}
	}
	for section, list := range map[string][]rule{"grade": file.Grades, "motif": file.Motifs, "badge": file.Badges, "review": file.Review} {
		for _, r := range list {
			if r.ID == "" {
				r.ID = r.Label
			}
			if hasWords(r.Reason) {
				names = append(names, section+" "+r.ID)
			}
		}
	}
	return names
}

func hasWords(reason any) bool {
	switch reason := reason.(type) {
	case []any:
		return slices.ContainsFunc(reason, hasWords)
	case map[string]any:
		return hasWords(reason["say"])
	default:
		return reason != nil
	}
}

// The gallery does not make every rule speak, so the files are compared too.
func TestGermanLeavesNothingOut(t *testing.T) {
	said := wordings(t, rules.FS, "packs/sentences.yaml")
	parts, err := fs.Glob(rules.FS, "packs/*/*.yaml")
	require.NoError(t, err)
	for _, part := range parts {
		if path.Base(part) != "former.yaml" {
			said = append(said, wordings(t, rules.FS, part)...)
		}
	}
	said = slices.DeleteFunc(said, func(name string) bool { // the causes replace these, with no words of their own
		return slices.Contains([]string{"nearly-best", "playable", "first-choice", "nothing-better", "why-not-back", "why-not-back-then"},
			strings.TrimPrefix(name, "sentence "))
	})
	assert.ElementsMatch(t, slices.Compact(slices.Sorted(slices.Values(said))), wordings(t, os.DirFS("."), "german.yaml"))

	english, german := load(t, "kibitz"), load(t, "kibitz-de.yaml")
	assert.ElementsMatch(t, slices.Collect(maps.Keys(speech.English())), slices.Collect(maps.Keys(german.Words())))
	translated := slices.Concat(german.Labels(), german.Motifs(), german.Causes())
	for i, label := range slices.Concat(english.Labels(), english.Motifs(), english.Causes()) {
		require.Equal(t, label.ID, translated[i].ID)
		assert.NotEqual(t, label.Name, translated[i].Name)
		assert.True(t, label.Habit == "" || label.Habit != translated[i].Habit, label.Habit)
	}
}

func TestTheClubSpeaksOfNoScores(t *testing.T) {
	for _, c := range onTheGallery(t, load(t, "childrens-club.yaml")) {
		assert.NotEmpty(t, c.Verdict.Reason, c.Name)
		assert.NotRegexp(t, decimalPoint, c.Verdict.Reason, c.Name)
	}
}

// A lesson is a game's last move. The first choice keeps a level game, and the move leaves
// the given score.
type lesson struct {
	fen, moves, best, reply string
	score                   engine.Score
}

func (l lesson) judge(t *testing.T, set *engine.Rules, clocks map[int]time.Duration) *engine.Verdict {
	t.Helper()
	line, err := predicates.ParseLine(l.fen, strings.Fields(l.moves)...)
	require.NoError(t, err)
	v, err := set.Judge(t.Context(), engine.Game{Line: line, Clocks: clocks}, len(line.Moves)-1, engine.Recorded{
		engine.ProbeTop:    {Moves: []string{l.best}},
		engine.ProbeAfter:  {Score: l.score, Moves: strings.Fields(l.reply)},
		engine.ProbePlayed: {Score: l.score},
	}, engine.Options{})
	require.NoError(t, err)
	return v
}

func TestTheClubsLessons(t *testing.T) {
	const (
		forkable = "8/2R1n3/P1K2k1p/5r2/8/1P3P2/8/8 w - - 0 50"
		rooks    = "6k1/pp3ppp/8/8/8/8/PP3PPP/R1BQR1K1 w - - 0 20"
	)
	club := load(t, "childrens-club.yaml")
	for _, c := range []struct {
		motif, says string
		hit, miss   lesson
	}{
		{
			"same-piece-twice", "You moved the same piece twice. Your knight on b1 is still at home, and wants to play too.",
			lesson{"", "e4 e5 Nf3 a6 Nh4", "Nxe5", "d6", -80},
			lesson{"", "h3 e5 Nf3 e4 Nh2", "Nd4", "d5", -80}, // it was attacked
		},
		{
			"early-queen", "Your queen came out early.",
			lesson{"", "e4 a5 Qg4", "d4", "d5", -80},
			lesson{"", "e4 a5 Qg4", "Qg4", "d5", 0},
		},
		{
			"allows-fork", "This allows a fork: after Nd5+, their knight attacks your rook on c7 and your king on b6 at once.",
			lesson{forkable, "Kb6", "Kd7", "Nd5+ Kb7 Nxc7 Kxc7", -270},
			lesson{forkable, "Kb7", "Kd7", "Nd5 a7", -270},
		},
		{
			"loose-piece", "They can take your bishop on a6 with Nxa6.",
			lesson{"", "e4 h6 Ba6", "d4", "Nxa6", -400},
			lesson{"", "e4 e5 Nf3 Nc6 Bb5 h6 Bxc6", "O-O", "dxc6", -150}, // a trade
		},
		{
			"doubled-pawns", "Now you have doubled pawns on the c-file.",
			lesson{"", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6", "dxc6", "O-O", 0},
			lesson{"", "e4 d5 exd5", "exd5", "Qxd5", 0},
		},
		{
			"develops", "Your knight joins the game.",
			lesson{"", "Nf3", "Nf3", "d5", 0},
			lesson{"", "Nf3 d5 Nd4", "Nd4", "e5", 0},
		},
		{
			"castles", "You castled, and your king has pawns to hide behind.",
			lesson{"4k3/8/8/8/8/8/5PPP/R3K2R w KQ -", "O-O", "O-O", "Ke7", 0},
			lesson{"4k3/8/8/8/8/8/5PPP/R3K2R w KQ -", "O-O-O", "O-O-O", "Ke7", 0},
		},
		{
			"open-file", "Your rook found the open c-file.",
			lesson{"rnbq2k1/pp3ppp/8/8/8/1N6/PP1B1PPP/R2QR1K1 w - - 0 20", "Rc1", "Rc1", "h6", 0},
			lesson{rooks, "Rb1", "Rb1", "h6", 0},
		},
		{
			"passed-pawn", "You have a passed pawn on b6",
			lesson{"7k/8/p7/1P6/8/8/8/K7 w - -", "b6", "b6", "a5", 0},
			lesson{"7k/p7/8/1P6/8/8/8/K7 w - -", "b6", "b6", "axb6", 0},
		},
	} {
		t.Run(c.motif, func(t *testing.T) {
			hit := c.hit.judge(t, club, nil)
			assert.Contains(t, hit.Motifs, c.motif)
			assert.Contains(t, hit.Reason, c.says)
			assert.NotContains(t, c.miss.judge(t, club, nil).Motifs, c.motif)
		})
	}
}

func TestTheClubMindsTheClock(t *testing.T) {
	club, blunder := load(t, "childrens-club.yaml"), lesson{"", "e4 h6 Ba6", "d4", "Nxa6", -400}
	left := func(before, after time.Duration) map[int]time.Duration {
		return map[int]time.Duration{0: before * time.Second, 2: after * time.Second}
	}
	assert.Contains(t, blunder.judge(t, club, left(290, 289)).Reason, "You moved very fast, with at least 4 minutes on your clock.")
	assert.NotContains(t, blunder.judge(t, club, left(290, 270)).Motifs, "too-fast")
	assert.NotContains(t, blunder.judge(t, club, left(20, 19)).Motifs, "too-fast")
	assert.NotContains(t, lists.Map(blunder.judge(t, club, nil).Gaps, func(g engine.Gap) string { return g.Label }), "too-fast")
}

func TestTheManualsExamplesLoad(t *testing.T) {
	manual, err := os.ReadFile("../rule-files.md")
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(manual, -1)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		_, err := engine.Loader{Builtins: rules.FS}.Parse("manual.yaml", block[1])
		assert.NoError(t, err, string(block[1]))
	}
}
