package tactics_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// lineOf reads the men of a FEN, the side to move and moves; or moves from the start.
func lineOf(t *testing.T, scene string) predicates.Line {
	t.Helper()
	fen, moves := "", strings.Fields(scene)
	if strings.Contains(scene, "/") {
		fen, moves = moves[0]+" "+moves[1]+" - -", moves[2:]
	}
	line, err := predicates.ParseLine(fen, moves...)
	require.NoError(t, err)
	return line
}

// aimsOf gives the square of each aim of a scene's last move.
func aimsOf(t *testing.T, scene string) map[string]string {
	t.Helper()
	line := lineOf(t, scene)
	history, squares := line.First(len(line.Moves)-1), map[string]string{}
	for _, aim := range tactics.Aims(history, history.End(), line.Moves[len(line.Moves)-1]) {
		squares[aim.Name] = aim.Piece.Square.String()
	}
	return squares
}

func TestEveryAimHasAHitAndANearMiss(t *testing.T) {
	const rooks = "3qk3/ppp3pp/8/5p2/8/8/PP4PP/RN1QKB1R w "
	cases := map[string]struct{ hit, square, nearMiss string }{
		"promotes":       {"7k/P7/8/8/8/8/8/K7 w a8=Q+", "a8", "7k/8/P7/8/8/8/8/K7 w a7"},
		"recaptures":     {"e4 d5 exd5 Qxd5", "d5", "e4 d5 exd5"},
		"captures":       {"e4 e5 Nf3 a6 Nxe5", "e5", "e4 e5 Nf3 Nc6 Nxe5"},
		"trades":         {"e4 d5 exd5", "d5", "e4 e5 Nf3 a6 Nxe5"},
		"stops-mate":     {"e4 e5 Bc4 Nc6 Qh5 g6", "g6", "e4 e5 Bc4 Nc6 Qh5 Nf6"},
		"castles":        {"e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", "g1", "e4 e5 Nf3 Nc6 Bc4 Bc5 Kf1"},
		"escapes":        {"e4 Nf6 e5 Nd5", "d5", "e4 Nf6 e5 Nh5"},
		"develops":       {"Nf3", "f3", "Nf3 d5 Nd4"},
		"threatens-mate": {"e4 e5 Bc4 Nc6 Qh5", "h5", "e4 e5 Qh5"},
		"defends":        {"e4 e5 Nf3 Nc6", "e5", "e4 e5 Nc3 Nc6"},
		"attacks":        {"e4 e5 Nf3", "e5", "e4 e5 Nc3 Nc6 Nf3"},
		"forks":          {"r3k3/8/8/3N4/8/8/8/4K3 w Nc7+", "e8", "r3k3/8/1b6/3N4/8/8/8/4K3 w Nc7+"},
		"pins":           {"d4 d5 c4 e6 Nc3 Bb4", "c3", "e4 e5 Nc3 Bb4"},
		"opposition":     {"8/8/4k3/8/8/4K3/4P3/8 w Ke4", "e4", "8/8/4k3/8/8/4K3/4P3/8 w Kd4"},
		"passed-pawn":    {"7k/8/8/P7/8/8/8/K7 w a6", "a6", "7k/p7/8/P7/8/8/8/K7 w a6"},
		"outpost":        {"4k3/8/3p4/4p3/4P3/2N5/8/4K3 w Nd5", "d5", "4k3/2p5/3p4/4p3/4P3/2N5/8/4K3 w Nd5"},
		"seventh-rank":   {"6k1/8/8/8/8/8/8/R3K3 w Ra7", "a7", "6k1/R7/8/8/8/8/8/4K3 w Rb7"},
		"open-file":      {"6k1/p7/8/8/8/8/P7/R3K3 w Rc1", "c1", "6k1/p1p5/8/8/8/8/P7/R3K3 w Rc1"},
		"half-open-file": {"rnbqk2r/ppp3pp/8/8/8/8/PP4PP/R2QKBNR w Rc1", "c1", rooks + "Rg1"},
		"challenges":     {"d4 d5 e3 e6 c4", "d5", "d4 d5 e3 e6 c3"},
		"centre":         {"e4", "e4", "c4"},
		"active-king":    {"7k/p7/8/8/8/8/P7/6K1 w Kf2", "f2", "e4 e5 Ke2"},
	}
	for _, name := range tactics.AimNames() {
		c := cases[name]
		require.NotEmpty(t, c.hit, name)
		assert.Equal(t, c.square, aimsOf(t, c.hit)[name], name)
		assert.NotContains(t, aimsOf(t, c.nearMiss), name)
	}
}

// A stored translation words each aim that it knows, and takes any other for an attack. So a new one would be told falsely.
func TestTheAimsAreThoseThatStoredRuleFilesKnow(t *testing.T) {
	assert.Equal(t, []string{
		"promotes", "recaptures", "captures", "trades", "stops-mate", "castles", "escapes", "develops", "threatens-mate", "forks", "pins",
		"defends", "attacks", "opposition", "passed-pawn", "outpost", "seventh-rank", "open-file", "half-open-file", "challenges",
		"centre", "active-king",
	}, tactics.AimNames())
}

func TestAimsOfCastlingInChess960(t *testing.T) {
	for rank, want := range map[string]string{"R2K4": "[{castles {k w c1}}]", "RK6": "[]"} {
		line, err := predicates.ParseLine("7k/p7/8/8/8/8/P7/"+rank+" w A -", "O-O-O")
		require.NoError(t, err)
		assert.Equal(t, want, fmt.Sprint(tactics.Aims(line.First(0), line.Start, line.Moves[0])))
	}
}

func TestSpoils(t *testing.T) {
	for scene, want := range map[string]string{
		"r3k3/8/8/3N4/8/8/8/4K3 w Nc7+ Kd7 Nxa8 Kc6 Kd2":     "+5 [{r b a8}] for []: Nc7+ Kd7 Nxa8",
		"rk6/8/1N6/8/8/8/8/4K3 w Nxa8 Kxa8 Kd2":              "+2 [{r b a8}] for [{n w a8}]: Nxa8 Kxa8",
		"3rk3/8/8/8/8/8/8/3RK3 w Rxd8+ Kxd8 Kd2":             "+0 [] for []: ",
		"e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4":                  "+0 [] for []: ", // the pawn comes back
		"e4 e5 Nf3 Nc6 Bb5 Bc5 O-O a5 Bxc6 dxc6 Nxe5 Nf6 d3": "+0 [] for []: ", // too late
	} {
		line := lineOf(t, scene)
		s := tactics.SpoilsOf(line, line.First(0).End().Turn(), 5)
		assert.Equal(t, want, fmt.Sprintf("%+d %v for %v: %s", s.Gain, s.Won, s.Given, s.Line), scene)
	}
}
