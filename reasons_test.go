package kibitz_test

import (
	"io/fs"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/testenv"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/rules"
)

const (
	piecePattern = `(pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])`
	sanPattern   = `(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?`
)

var (
	standing    = regexp.MustCompile(piecePattern)
	placeholder = regexp.MustCompile(`\{\{ (.*?) \}\}`)
	squares     = regexp.MustCompile(`(?:on|from [a-h][1-8] to) [a-h][1-8]`)
	lines       = regexp.MustCompile(`\b` + sanPattern + `(?: ` + sanPattern + `)*`)
)

// A claim is what a sentence says of the pieces that it fills in from certain facts.
type claim struct {
	facts *regexp.Regexp
	holds func(v *engine.Verdict, p predicates.Piece) bool
	// before is set if the pieces stood on the board before the move, and not after it.
	before bool
	// sentences capture those pieces. They are taken from the built-in rule files.
	sentences []*regexp.Regexp
}

var claims = sync.OnceValue(func() []claim {
	all := []claim{
		{facts: regexp.MustCompile(`^captured$`), before: true, holds: func(v *engine.Verdict, p predicates.Piece) bool { return p == v.Board.Captured(v.Move) }},
		{facts: regexp.MustCompile(`^(move\.offer|offered|put)$`), holds: func(v *engine.Verdict, p predicates.Piece) bool {
			return len(v.Board.Play(v.Move).CapturesOn(p.Square)) > 0
		}},
		{facts: regexp.MustCompile(`forks|\.front|\.behind`), holds: func(v *engine.Verdict, p predicates.Piece) bool { return p.Side != v.Board.Turn() }},
	}
	pieces := strings.NewReplacer("{{ move.captured }} on {{ move.to }}", "{{ captured }}", "{{ move.piece }} on {{ move.to }}, where", "{{ put }}, where")
	for _, template := range sentenceTemplates() {
		template = pieces.Replace(template)
		for i := range all {
			if pattern := capturing(template, all[i].facts); pattern.NumSubexp() > 0 {
				all[i].sentences = append(all[i].sentences, pattern)
			}
		}
	}
	return all
})

func sentenceTemplates() (templates []string) {
	quoted := regexp.MustCompile(`"([^"\n]*\{\{[^"\n]*)"`)
	_ = fs.WalkDir(rules.FS, ".", func(path string, _ fs.DirEntry, err error) error {
		data, _ := fs.ReadFile(rules.FS, path) // a folder has no sentences
		for _, match := range quoted.FindAllStringSubmatch(string(data), -1) {
			templates = append(templates, match[1])
		}
		return err
	})
	return templates
}

// capturing matches what a template says, with a group for each value that comes from some facts.
func capturing(template string, facts *regexp.Regexp) *regexp.Regexp {
	words, pattern := placeholder.Split(template, -1), ""
	for i, value := range placeholder.FindAllStringSubmatch(template, -1) {
		pattern += regexp.QuoteMeta(words[i]) + map[bool]string{true: `([^.]+?)`, false: `.+?`}[facts.MatchString(value[1])]
	}
	return regexp.MustCompile(pattern + regexp.QuoteMeta(words[len(words)-1]))
}

// falsehoods reads a reason as a player would, and checks it against the board.
func falsehoods(v *engine.Verdict, previous string) (wrong []string) {
	after, reason := v.Board.Play(v.Move), v.Reason
	if v.Grade == "book" || v.Grade == "theory" { // an opening's name holds moves of its own
		return nil
	}
	check := func(said string, board *predicates.Board, holds func(*engine.Verdict, predicates.Piece) bool) {
		for _, match := range standing.FindAllStringSubmatch(said, -1) {
			sq, _ := predicates.ParseSquare(match[2])
			if p := board.At(sq); predicates.Name(p.Type) != match[1] || holds != nil && !holds(v, p) {
				wrong = append(wrong, match[0])
			}
		}
	}
	for _, c := range claims() {
		for _, sentence := range c.sentences {
			if match := sentence.FindStringSubmatch(reason); match != nil && c.before {
				check(match[1], v.Board, c.holds)
				reason = strings.Replace(reason, match[1], "piece", 1)
			} else if match != nil {
				check(strings.Join(match[1:], ", "), after, c.holds)
			}
		}
	}
	check(reason, after, nil)

	for _, text := range lines.FindAllString(squares.ReplaceAllString(reason, ""), -1) {
		playable := slices.ContainsFunc([]*predicates.Board{v.Board, after, v.Board.Pass()}, func(b *predicates.Board) bool {
			line, err := predicates.Line{Start: b}.Then(strings.Fields(text)...)
			return err == nil && line.String() == text
		})
		if !playable && text != previous && !strings.Contains(reason, "After "+text+",") {
			wrong = append(wrong, text)
		}
	}
	return wrong
}

func TestTheCheckOfReasonsCanFail(t *testing.T) {
	b := predicates.Start()
	m, err := b.ParseMove("e4")
	require.NoError(t, err)
	for reason, want := range map[string][]string{
		"Leaves the pawn on e4 to be taken.":                          {"pawn on e4"},
		"Pins the pawn on e7 to the king on e1.":                      {"king on e1"},
		"Takes a pawn on e2, where the pawn can be taken in turn.":    {"pawn on e2"},
		"See the rook on b1. Nf3 e5 was best, not Nf3+ or Qh4.":       {"rook on b1", "Nf3+", "Qh4"},
		"Forks the knight on b8 and the queen on d1. Nf3 e5 is best.": {"queen on d1"},
	} {
		assert.ElementsMatch(t, want, falsehoods(&engine.Verdict{Board: b, Move: m, Reason: reason}, ""), reason)
	}
}

func TestReasonsAreTrueInTheGallery(t *testing.T) {
	gallery, err := golden.Builtin()
	require.NoError(t, err)
	for _, set := range allRules(t) {
		run, err := gallery.Run(t.Context(), set)
		require.NoError(t, err)
		for _, c := range run.Cases {
			assert.Empty(t, falsehoods(c.Verdict, ""), "%s, %s: %s", set.Name(), c.Name, c.Verdict.Reason)
			if c.Verdict.Badge != "" {
				assert.NotEmpty(t, c.Verdict.Reason, "%s, %s: a badge needs a reason", set.Name(), c.Name)
			}
		}
	}
}

// Random games are full of hanging pieces, checks and promotions.
func TestReasonsAreTrueInRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var games strings.Builder
	for range 4 {
		games.WriteString(testenv.RandomGame(random, predicates.Start(), 100).String() + " *\n")
	}
	for _, game := range review(t, stockfish(t), kibitz.Options{Depth: 5, Rules: allRules(t)}, games.String()) {
		for _, r := range game.Reviews {
			previous := ""
			for _, v := range r.Verdicts {
				assert.Empty(t, falsehoods(&v, previous), "%s, %s in %s: %s", r.Rules.Name(), v.SAN, v.Board.FEN(), v.Reason)
				previous = v.SAN
			}
		}
	}
}
