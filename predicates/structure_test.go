package predicates

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/assert"
)

// inBothColours checks a position, and the same with the board turned and the sides
// swapped. The check is given White's counterpart, and how to find a square's.
func inBothColours(t *testing.T, placement string, check func(b *Board, side chess.Color, turn func(chess.Square) chess.Square)) {
	t.Helper()
	check(board(t, placement+" w - -"), chess.White, func(sq chess.Square) chess.Square { return sq })
	ranks := strings.Split(placement, "/")
	slices.Reverse(ranks)
	swapped := strings.Map(func(r rune) rune {
		if r > '9' {
			return r ^ ('a' - 'A')
		}
		return r
	}, strings.Join(ranks, "/"))
	check(board(t, swapped+" b - -"), chess.Black,
		func(sq chess.Square) chess.Square { return chess.NewSquare(sq.File(), chess.Rank8-sq.Rank()) })
}

func TestListsOfMen(t *testing.T) {
	bearingOnD4 := func(b *Board, side chess.Color) []Piece {
		return Controllers(b, map[chess.Color]chess.Square{chess.White: chess.D4, chess.Black: chess.D5}[side], side)
	}
	for _, c := range []struct {
		name            string
		list            func(*Board, chess.Color) []Piece
		placement, want string
	}{
		{"passed: the enemy is level or behind", PassedPawns, "7k/8/8/2pP4/3p4/8/8/K7", "d5"},
		{"passed: not with an enemy ahead on the next file", PassedPawns, "7k/2p5/8/3P4/8/8/8/K7", ""},
		{"passed: not when blocked", PassedPawns, "7k/3p4/8/3P4/8/8/8/K7", ""},
		{"passed: only the front one", PassedPawns, "7k/3P4/8/3P4/8/8/8/K7", "d7"},
		{"passed: the edges are no neighbours", PassedPawns, "7k/7p/8/8/P7/8/8/K7", "a4"},
		{"isolated: at both edges", IsolatedPawns, "7k/8/8/8/8/8/P2PP2P/K7", "a2 h2"},
		{"isolated: not with a neighbour far ahead", IsolatedPawns, "7k/1P6/8/8/8/8/P7/K7", ""},
		{"isolated: one behind another is no help", IsolatedPawns, "7k/8/8/8/2P5/2P5/8/K7", "c3 c4"},
		{"doubled: however far apart", DoubledPawns, "7k/2P5/8/8/8/8/2PP4/K7", "c2 c7"},
		{"doubled: not with an enemy", DoubledPawns, "7k/2p5/8/8/8/8/2P5/K7", ""},
		{"backward: left behind and held", BackwardPawns, "7k/8/8/4p3/2P1P3/3P4/8/K7", "d3"},
		{"backward: not if free to follow", BackwardPawns, "7k/8/4p3/8/2P1P3/3P4/8/K7", ""},
		{"backward: not with a neighbour level", BackwardPawns, "7k/8/8/4p3/4P3/2PP4/8/K7", ""},
		{"backward: not if isolated", BackwardPawns, "7k/8/8/4p3/8/3P4/8/K7", ""},
		{"shelter: one or two ranks ahead", KingShelter, "k7/8/8/8/7P/6P1/4PP2/6K1", "f2 g3"},
		{"shelter: not beside or behind", KingShelter, "k7/8/8/8/8/6KP/5PP1/8", ""},
		{"shelter: not across the edge", KingShelter, "k7/8/8/8/8/8/P5P1/7K", "g2"},
		{"attackers: of the squares around", KingAttackers, "k4r2/8/3b4/8/7n/8/6P1/6K1", "d6 f8 h4"},
		{"attackers: not when shut out, and no pawn", KingAttackers, "k4r2/5p2/8/8/8/7p/6P1/6K1", ""},
		{"undeveloped: knights and bishops only", Undeveloped, "6k1/8/8/8/8/5N2/8/RNBQKB1R", "b1 c1 f1"},
		{"undeveloped: not on the far rank", Undeveloped, "N6k/8/8/8/8/8/8/K7", ""},
		{"controllers: a pawn's captures, not its push", bearingOnD4, "7k/8/8/8/8/2PP4/8/K7", "c3"},
		{"controllers: a pinned man, but no battery", bearingOnD4, "4r2k/8/8/8/8/8/3RN3/3RK3", "d2 e2"},
	} {
		inBothColours(t, c.placement, func(b *Board, side chess.Color, turn func(chess.Square) chess.Square) {
			var got []string
			for _, p := range c.list(b, side) {
				got = append(got, turn(p.Square).String())
			}
			assert.ElementsMatch(t, strings.Fields(c.want), got, "%s, for %s", c.name, side.Name())
		})
	}
}

func TestOutposts(t *testing.T) {
	for _, c := range []struct {
		name, placement, square string
		want                    bool
	}{
		{"guarded, and the enemy has gone past", "7k/8/3p4/4p3/4P3/8/8/K7", "d5", true},
		{"an enemy pawn can still come", "7k/2p5/3p4/4p3/4P3/8/8/K7", "d5", false},
		{"no pawn guards it", "7k/8/3p4/4p3/8/4P3/8/K7", "d5", false},
		{"the third rank", "7k/8/8/8/8/8/4P3/K7", "d3", false},
		{"the fourth", "7k/8/8/8/8/4P3/8/K7", "d4", true},
		{"the sixth", "7k/8/8/4P3/8/8/8/K7", "d6", true},
		{"the seventh", "7k/8/4P3/8/8/8/8/K7", "d7", false},
	} {
		inBothColours(t, c.placement, func(b *Board, side chess.Color, turn func(chess.Square) chess.Square) {
			assert.Equal(t, c.want, IsOutpost(b, turn(square(c.square)), side), "%s, for %s", c.name, side.Name())
		})
	}
}

func TestOpenFiles(t *testing.T) {
	inBothColours(t, "3r3k/1pp2pp1/8/8/8/8/PP3PP1/K7", func(b *Board, side chess.Color, _ func(chess.Square) chess.Square) {
		assert.Equal(t, "[d e h] [c] [a]", fmt.Sprint(OpenFiles(b), HalfOpenFiles(b, side), HalfOpenFiles(b, side.Other())))
	})
}

func TestCanCastle(t *testing.T) {
	b := board(t, "r3k2r/8/8/8/8/8/8/RN2K2R w Qk -")
	assert.True(t, CanCastle(b, chess.White), "a piece in the way takes no right away")
	moved := b.Play(move(t, b, "Ra2"))
	assert.False(t, CanCastle(moved, chess.White))
	assert.True(t, CanCastle(moved, chess.Black))
	assert.False(t, CanCastle(b.Play(move(t, b, "Rxh8+")), chess.Black))
}

func TestDistancesAndColours(t *testing.T) {
	for _, pair := range [][2]chess.Square{{chess.B7, chess.E2}, {chess.E2, chess.B7}} {
		a, b := pair[0], pair[1]
		assert.Equal(t, []int{3, 5, 5}, []int{FileDistance(a, b), RankDistance(a, b), Distance(a, b)})
	}
	assert.Equal(t, 7, Distance(chess.H1, chess.A2))
	for sq := chess.A1; sq <= chess.H8; sq++ {
		assert.Equal(t, int(sq.File())%2 == int(sq.Rank())%2, IsDark(sq), sq.String())
	}
}
