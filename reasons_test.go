package kibitz_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/testenv"
	"github.com/kibitz/kibitz/predicates"
)

const (
	piecePattern = `(pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])`
	sanPattern   = `(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?`
)

var (
	standing = regexp.MustCompile(piecePattern)
	taken    = regexp.MustCompile(`Takes a ` + piecePattern)
	onOffer  = regexp.MustCompile(`(?:Puts|Offers|Leaves) the ` + piecePattern)
	attacked = regexp.MustCompile(`(?:Forks|Pins|Skewers|against) the ` + piecePattern)
	squares  = regexp.MustCompile(`(?:on|march from [a-h][1-8] to) [a-h][1-8]`)
	lines    = regexp.MustCompile(`\b` + sanPattern + `(?: ` + sanPattern + `)*`)
)

// falsehoods reads a reason as a player would, and checks it against the board.
func falsehoods(v *engine.Verdict, previous string) (wrong []string) {
	after, reason := v.Board.Play(v.Move), v.Reason
	if v.Grade == "book" || v.Grade == "theory" { // an opening's name holds moves of its own
		return nil
	}
	check := func(pattern *regexp.Regexp, holds func(p predicates.Piece) bool, board *predicates.Board) {
		for _, match := range pattern.FindAllStringSubmatch(reason, -1) {
			sq, _ := predicates.ParseSquare(match[2])
			if p := board.At(sq); predicates.Name(p.Type) != match[1] || !holds(p) {
				wrong = append(wrong, match[0])
			}
		}
	}
	check(taken, func(p predicates.Piece) bool { return p == v.Board.Captured(v.Move) }, v.Board)
	reason = taken.ReplaceAllString(reason, "")
	check(standing, func(predicates.Piece) bool { return true }, after)
	check(onOffer, func(p predicates.Piece) bool { return len(after.CapturesOn(p.Square)) > 0 }, after)
	check(attacked, func(p predicates.Piece) bool { return p.Side == after.Turn() }, after)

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
	v := &engine.Verdict{Board: b, Move: m, Reason: "Offers the pawn on e4 and the rook on b1. Nf3 e5 was best, not Nf3+ or Qh4."}
	assert.ElementsMatch(t, []string{"Offers the pawn on e4", "rook on b1", "Nf3+", "Qh4"}, falsehoods(v, ""))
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
