package predicates

import (
	"fmt"
	"strings"
	"testing"

	"github.com/notnil/chess"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAttackersAndDefenders(t *testing.T) {
	for _, c := range []struct {
		name, fen, square    string
		attackers, defenders int
	}{
		{"a battery", "3rk3/3r4/8/8/3N4/8/8/3RK3 w - -", "d4", 2, 1},
		{"a pinned attacker", "4k3/4n3/8/3B4/8/8/8/4RK2 w - -", "d5", 0, 0},
		{"a pinned defender", "4r1k1/8/8/3r4/8/8/4N3/2B1K3 w - -", "c1", 0, 0},
		{"a defender behind the capturer", "R7/4k3/8/r7/8/8/N7/4K3 b - -", "a2", 1, 1},
		{"a promoting pawn counts four times", "4k3/8/8/8/8/8/1p6/R3K3 w - -", "a1", 4, 0},
		{"a king that may not capture", "4k3/4R3/8/8/8/8/8/4RK2 b - -", "e7", 1, 1},
	} {
		b := board(t, c.fen)
		assert.Len(t, Attackers(b, square(c.square)), c.attackers, c.name)
		assert.Len(t, Defenders(b, square(c.square)), c.defenders, c.name)
	}
}

func TestSafety(t *testing.T) {
	for _, c := range []struct {
		name, fen, square     string
		safe, trapped, danger bool
	}{
		{"attacked by a pawn", "4k3/8/8/3p4/4N3/8/8/4K3 b - -", "e4", false, false, false},
		{"outnumbered, but guarded by a pawn", "k7/8/2b2n2/8/4N3/3P4/8/4K3 b - -", "e4", true, false, false},
		{"not attacked", "4k3/8/8/8/4N3/8/8/4K3 b - -", "e4", true, false, true},
		{"cornered", "N7/pk3ppp/2n5/8/8/5N2/PP3PPP/5K2 w - -", "a8", false, true, false},
		{"taking it loses a rook", "2k5/pp4pp/1nn5/2bq4/3PRP2/N1P5/6PP/R1B4K w - -", "c5", false, false, true},
		{"taking it allows mate", "3r2k1/5ppp/8/8/3N4/8/5PPP/4R1K1 b - -", "d4", false, false, true},
	} {
		b, sq := board(t, c.fen), square(c.square)
		assert.Equal(t, c.safe, IsPieceSafe(b, sq, chess.NoPieceType), "safe: "+c.name)
		assert.Equal(t, c.trapped, IsPieceTrapped(b, sq), "trapped: "+c.name)
		assert.Equal(t, c.danger, HasDangerLevels(b, sq), "danger levels: "+c.name)
	}

	b := board(t, "k7/8/5n2/8/4R3/3P4/8/4K3 b - -")
	assert.Len(t, UnsafePieces(b, chess.White, chess.NoPieceType), 1)
	assert.Empty(t, UnsafePieces(b, chess.White, chess.Bishop), "a rook for two minor pieces")
}

func TestOffers(t *testing.T) {
	for _, c := range []struct{ name, fen, move, want string }{
		{"an even trade", "4k3/8/2p5/3n4/8/4N3/8/4K3 w - -", "Nxd5", ""},
		{"a rook for a knight", "4k3/8/2p5/3n4/8/8/8/3RK3 w - -", "Rxd5", "d5 2"},
		{"a pawn taken en passant", "4k3/8/8/8/3p4/8/4P3/4K3 w - -", "e4", "e4 1"},
		{"a piece left elsewhere", "4k3/8/8/3p4/4N3/8/8/4K3 w - -", "Kd2", "e4 3 hanging"},
		{"a desperado", "N7/pk6/8/8/8/8/8/5K2 w - -", "Nb6", "b6 3 hanging trapped"},
	} {
		b, got := board(t, c.fen), ""
		for _, offer := range Offers(b, move(t, b, c.move)) {
			got += fmt.Sprint(offer.Victim().Square, " ", offer.Net, map[bool]string{true: " hanging"}[offer.WasHanging],
				map[bool]string{true: " trapped"}[offer.WasTrapped])
		}
		assert.Equal(t, c.want, got, c.name)
	}
	assert.Equal(t, 4, UnavoidableLoss(board(t, "5R1Q/2k5/8/6PK/1p6/8/7r/8 w - -")), "skewered")
	assert.Zero(t, UnavoidableLoss(Start()))
}

func TestTactics(t *testing.T) {
	rows := func(lineups []Lineup) (names []string) {
		for _, row := range lineups {
			names = append(names, fmt.Sprint(row.Attacker.Square, row.Front.Square, row.Behind.Square))
		}
		return names
	}
	for _, c := range []struct{ fen, move, want string }{
		{"r3k3/8/8/3N4/8/8/8/4K3 w - -", "Nc7+", "fork 2"},
		{"rb2k3/8/8/3N4/8/8/8/4K3 w - -", "Nc7+", ""},
		{"4k3/8/2n5/8/8/8/8/4KB2 w - -", "Bb5", "pin b5 c6 e8"},
		{"4k3/8/p1n5/8/8/8/8/4KB2 w - -", "Bb5", ""},
		{"4k3/8/2n5/8/B7/8/8/4K3 w - -", "Bb5", ""},
		{"8/8/3k3q/8/8/8/8/R3K3 w - -", "Ra6+", "skewer a6 d6 h6"},
		{"4k3/8/8/8/8/4N3/8/4RK2 w - -", "Nc4+", "discovery e1 e3 e8"},
		{"4k3/8/8/8/8/4P3/8/4RK2 w - -", "e4", ""},
	} {
		b := board(t, c.fen)
		m := move(t, b, c.move)
		var got []string
		if forked := Forked(b, m); forked != nil {
			got = append(got, fmt.Sprint("fork ", len(forked)))
		}
		for name, found := range map[string][]Lineup{"pin": Pins(b, m), "skewer": Skewers(b, m), "discovery": Discoveries(b, m)} {
			for _, row := range rows(found) {
				got = append(got, name+" "+row)
			}
		}
		assert.Equal(t, c.want, strings.Join(got, "; "), "%s in %s", c.move, c.fen)
	}
}

func TestLines(t *testing.T) {
	torre, err := ParseLine("r3rnk1/pb3pp1/3ppB1p/1q5Q/1P1P4/4N1R1/P4PPP/4R1K1 b - - 5 25",
		strings.Fields("Qxh5 Rxg7+ Kh8 Rxf7+ Kg8 Rg7+ Kh8 Rxb7+ Kg8 a3")...)
	require.NoError(t, err)
	assert.Equal(t, 2, WindmillTurns(torre, chess.White))
	for moves, want := range map[string]int{
		"Bxc4+ Kg1 Ne2+ Kf1 Nxd4+ Kg1 axb6": 2, // Ne2+ would start it again
		"Bxc4+ Kg1 Ne2+ Kf1 Nxd4+ Rd3 axb6": 1,
		"Bxc4+ Kg1 Ne2+ Kf1 axb6":           0,
	} {
		fischer, err := ParseLine("r3r1k1/pp3pbp/1Bp1b1p1/8/2BP4/Q1n2N2/P4PPP/3R1K1R b - - 0 18", strings.Fields(moves)...)
		require.NoError(t, err)
		assert.Equal(t, want, WindmillReach(fischer, chess.Black), moves)
	}
	assert.Equal(t, 4, ChecksInARow(torre, chess.White))
	assert.Equal(t, -8, torre.Settled(chess.White, 1)-Balance(torre.Start, chess.White))
	assert.Equal(t, "25...Qxh5 26.Rxg7+ Kh8", torre.First(3).Numbered())
	assert.Equal(t, "Kg8 Rg7+ Kh8", torre.First(7).Repeatable().String())
}

func TestDeadPositions(t *testing.T) {
	for fen, dead := range map[string]bool{
		"4k3/8/8/8/8/8/8/4K3 w - -": true, "4k3/8/8/8/8/8/8/4KN2 w - -": true, "2b1k3/8/8/8/8/8/8/4KB2 w - -": true,
		"1b2k3/8/8/8/8/8/8/4KB2 w - -": false, "4k3/8/8/8/8/8/8/3NKN2 w - -": false, "4k3/8/8/8/8/8/P7/4K3 w - -": false,
	} {
		assert.Equal(t, dead, board(t, fen).IsDead(), fen)
	}
}

func ExampleExchangeOn() {
	b, _ := ParseFEN("3rk3/3r4/8/8/3N4/8/8/3RK3 b - - 0 1")
	exchange := ExchangeOn(b, chess.D4)
	fmt.Println(exchange.Line, exchange.Gain)
	// Output: Rxd4 3
}

func ExampleOpeningOf() {
	transposed, _ := ParseLine("", "Nf3", "Nc6", "e4", "e5", "Bb5")
	opening, _ := OpeningOf(transposed.End())
	fmt.Println(opening.ECO, opening.Name)
	// Output: C60 Ruy Lopez
}
