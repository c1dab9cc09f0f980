package tactics_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// find reads a scene: the men of a FEN, the side to move, and moves. Those before a bar are
// history.
func find(t *testing.T, scene string) []tactics.Finding {
	t.Helper()
	words := strings.Fields(scene)
	fen, moves := words[0]+" "+words[1]+" - -", words[2:]
	bar := slices.Index(moves, "|")
	history, err := predicates.ParseLine(fen, moves[:max(0, bar)]...)
	require.NoError(t, err)
	line, err := predicates.Line{Start: history.End()}.Then(moves[bar+1:]...)
	require.NoError(t, err)
	return tactics.Find(history, line)
}

// describe writes the findings of one name as "ply [squares] +gain", with ! if decisive.
func describe(findings []tactics.Finding, name tactics.Name) string {
	var found []string
	for _, f := range findings {
		if f.Name == name {
			found = append(found, fmt.Sprintf("%d %v +%d%s", f.Ply, f.Squares, f.Gain, map[bool]string{true: "!"}[f.Decisive]))
		}
	}
	return strings.Join(found, ", ")
}

var examples = map[tactics.Name]struct{ hit, want, nearMiss, why string }{
	"hanging-piece": {
		"4k3/8/1n6/8/8/8/8/3RK3 b Nd5 | Rxd5", "0 [d5] +3!",
		"4k3/8/1n6/3B4/8/8/8/3RK3 b Nxd5 | Rxd5", "it is a recapture",
	},
	"fork": {
		"r3k3/8/8/3N4/8/8/8/4K3 w Nc7+ Kd7 Nxa8", "0 [c7 e8 a8] +5!",
		"r3k3/8/1b6/3N4/8/8/8/4K3 w Nc7+ Bxc7", "the knight is lost",
	},
	"pin": {
		"4k3/1p6/2n5/1B6/3P4/8/8/4K3 w d5 Ke7 dxc6 bxc6 Bxc6", "0 [b5 c6 e8] +3!",
		"4k3/1p6/2n5/8/8/8/8/4KB2 w Bb5 Ke7 Bxc6 bxc6", "it leads to a mere trade",
	},
	"skewer": {
		"8/8/8/q3k3/8/8/8/1K5R w Rh5+ Kd4 Rxa5", "0 [h5 e5 a5] +9!",
		"8/8/8/4k3/q7/8/8/1K5R w Rh5+ Kd4 Kb2", "the queen is not behind the king",
	},
	"discovered-attack": {
		"3q2k1/5ppp/8/8/8/3B4/8/3R2K1 w Bxh7+ Kxh7 Rxd8", "0 [d1 d8 h7] +7!",
		"3q2k1/5ppp/8/8/8/1B6/8/3R2K1 w Bxf7+ Kxf7 Rxd8", "the file was open already",
	},
	"double-check": {
		"4k3/7q/8/8/4N3/8/8/4R1K1 w Nf6+ Kf7 Nxh7", "0 [f6 e1 e8] +9!",
		"4k3/7q/8/8/4N3/8/8/4R1K1 w Ng5+ Kf8 Nxh7+", "only the rook checks",
	},
	"trapped-piece": {
		"4k3/8/8/8/8/1P6/b1P5/2K5 w Kb2 Ke7 Kxa2", "0 [a2 b2] +3!",
		"4k3/8/8/8/8/8/b1P5/2K5 w Kb2 Ke7 Kxa2", "the bishop could have left",
	},
	"deflection": {
		"3qk3/5p2/8/8/2B5/8/8/3QK3 w Bxf7+ Kxf7 Qxd8", "0 [f7 e8 d8] +7!",
		"3q2k1/5p2/8/8/2B5/8/8/3QK3 w Bxf7+ Kxf7 Qxd8", "the king was no guard",
	},
	"overload": {
		"6k1/3q1ppp/2n5/5b2/8/3B4/8/2R3K1 w Bxf5 Qxf5 Rxc6", "0 [f5 d7 c6] +3!",
		"6k1/5p1p/2n3p1/5b2/8/3B4/8/2R3K1 w Bxf5 gxf5 Rxc6", "the pawn had one task",
	},
	"attraction": {
		"3q2k1/5pp1/8/6N1/8/8/8/1K5R w Rh8+ Kxh8 Nxf7+ Kg8 Nxd8", "0 [h8 g8] +5!",
		"3q2k1/5pp1/8/6N1/8/8/8/1K5R w Rh8+ Kxh8 Nf3", "nothing follows",
	},
	"removes-defender": {
		"6k1/5ppp/5n2/3b2B1/8/8/8/3R2K1 w Bxf6 gxf6 Rxd5", "0 [f6 d5] +3!",
		"6k1/5ppp/4pn2/3b2B1/8/8/8/3R2K1 w Bxf6 gxf6 Rxd5 exd5", "a second guard remains",
	},
	"interference": {
		"3r4/5k2/8/2P5/4N3/3b4/8/3R2K1 w Nd6+ Ke6 Rxd3", "0 [d6 d8 d3] +3!",
		"3r4/5k2/8/2P5/4N3/3b4/8/3R2K1 w Ng5+ Kf6 Rxd3 Rxd3", "the file stays open",
	},
	"clearance": {
		"6k1/5ppp/1q6/8/8/4N3/5PPP/4R1K1 w Nd5 Qb7 Re8#", "0 [d5 e1 e3] +0!",
		"6k1/5ppp/1q6/8/8/2N5/5PPP/4R1K1 w Nd5 Qb7 Re8#", "the knight was not in the way",
	},
	"x-ray": {
		"6k1/4Qppp/8/3r4/8/8/5PPP/3R2K1 w Qd8+ Rxd8 Rxd8#", "0 [d1 d5 d8] +0!",
		"r5k1/4Qppp/8/8/8/8/5PPP/3R2K1 w Qd8+ Rxd8 Rxd8#", "nothing stands between",
	},
	"intermezzo": {
		"6k1/5pp1/7p/8/1b6/2N5/1P3PPP/3R2K1 b Bxc3 | Rd8+ Kh7 bxc3", "0 [d8 c3] +0",
		"6k1/5pp1/7p/8/1b6/2N5/1P3PPP/3R2K1 b Bxc3 | h3 Kh7 bxc3", "the move between forces nothing",
	},
	"sacrifice": {
		"5r1k/6pp/7N/3Q4/8/8/8/6K1 w Qg8+ Rxg8 Nf7#", "0 [g8 f8] +0!",
		"3qk3/8/8/8/8/4P3/8/3QK3 w Qd4 Qxd4 exd4", "it is a trade",
	},
	"promotion": {
		"8/P6k/8/8/8/8/8/K7 w a8=Q", "0 [a8] +8!",
		"8/7k/P7/8/8/8/7p/K7 w a7 h1=Q+", "it is the opponent's",
	},
	"underpromotion": {
		"8/2q1P1k1/8/8/8/8/8/K7 w e8=N+ Kf7 Nxc7", "0 [e8] +9!",
		"6k1/P4ppp/8/8/8/8/8/K7 w a8=R#", "a queen would mate too",
	},
	"mate": {
		"7k/8/6K1/8/8/8/8/R7 w Ra8#", "0 [a8 h8] +0!",
		"7k/8/6K1/8/8/8/8/R7 b Kg8 Ra8#", "it is the opponent's",
	},
	"back-rank": {
		"6k1/5ppp/8/8/8/8/8/R3K3 w Ra8#", "0 [a8 g8] +0!",
		"7k/8/6K1/8/8/8/8/R7 w Ra8#", "no man of its own shuts the king in",
	},
	"smothered-mate": {
		"6rk/6pp/8/6N1/8/8/8/6K1 w Nf7#", "0 [f7 h8] +0!",
		"6rk/6p1/8/6N1/8/3B4/8/6K1 w Nf7#", "h7 is empty",
	},
	"anastasia-mate": {
		"8/4N1pk/8/8/8/3R4/8/6K1 w Rh3#", "0 [h3 h7 e7] +0!",
		"8/5Bpk/8/8/8/3R4/8/6K1 w Rh3#", "a bishop covers the squares",
	},
	"arabian-mate": {
		"7k/R7/5N2/8/8/8/8/6K1 w Rh7#", "0 [h7 h8 f6] +0!",
		"6rk/R7/8/6N1/8/8/8/7K w Rh7#", "the knight only guards the rook",
	},
	"boden-mate": {
		"2kr4/3p4/8/8/5B2/8/4B3/6K1 w Ba6#", "0 [a6 c8 f4] +0!",
		"2kr4/3p4/8/8/5Q2/8/4B3/6K1 w Ba6#", "a queen holds the other diagonal",
	},
	"hook-mate": {
		"R7/4kp2/5N2/4P3/8/8/8/3R2K1 w Re8#", "0 [e8 e7 f6 e5] +0!",
		"R7/4kp2/5N2/8/8/8/8/3R1RK1 w Re8#", "no pawn guards the knight",
	},
	"dovetail-mate": {
		"8/8/3p4/3kp3/8/1P6/2Q5/6K1 w Qc4#", "0 [c4 d5 e5 d6] +0!",
		"8/8/3p4/3k4/5P2/1P6/2Q5/6K1 w Qc4#", "half of the tail is missing",
	},
}

func TestAHitBesideANearMiss(t *testing.T) {
	require.Len(t, examples, len(tactics.All()))
	for _, tactic := range tactics.All() {
		t.Run(string(tactic.Name), func(t *testing.T) {
			assert.Regexp(t, `^[A-Z].*\. Pieces: .*\.$`, tactic.Doc)
			e := examples[tactic.Name]
			assert.Equal(t, e.want, describe(find(t, e.hit), tactic.Name))
			assert.Empty(t, describe(find(t, e.nearMiss), tactic.Name), e.why)
		})
	}
}

func TestWhatAForkIsCreditedWith(t *testing.T) {
	for name, c := range map[string]struct{ scene, want string }{
		"a pinned queen forks nothing": {"k3r3/8/8/8/8/1n5n/3PRP2/4K3 w Re3", ""},
		"the line stops short":         {"r3k3/8/8/3N4/8/8/8/4K3 w Nc7+", "0 [c7 e8 a8] +0"},
		"it is not collected":          {"r3k3/8/8/3N4/8/8/8/4K3 w Nc7+ Kd7 Nb5", "0 [c7 e8 a8] +0"},
		"the knight is recaptured":     {"r3k3/1b6/8/3N4/8/8/8/4K3 w Nc7+ Kd7 Nxa8 Bxa8", "0 [c7 e8 a8] +2!"},
		"or is about to be":            {"r3k3/1b6/8/3N4/8/8/8/4K3 w Nc7+ Kd7 Nxa8", "0 [c7 e8 a8] +2!"},
		"the gain is lost again":       {"r3k3/8/7r/3N4/8/8/4K3/7R w Nc7+ Kd8 Nxa8 Re6+ Kd2 Rh6 Kd3 Rxh1", "0 [c7 e8 a8] +0"},
		"a queen was won before it":    {"r3k3/7p/8/3N4/8/8/1q6/1K6 w Kxb2 h6 Nc7+ Kd7 Nxa8", "2 [c7 e8 a8] +5"},
		"it comes after long drift":    {"r3k3/7p/8/3N4/8/8/8/4K3 w Ke2 h6 Ke3 h5 Kf3 h4 Nc7+ Kd7 Nxa8", "6 [c7 e8 a8] +5"},
		"a rook was given for it":      {"3q2k1/5pp1/8/6N1/8/8/8/1K5R w Rh8+ Kxh8 Nxf7+ Kg8 Nxd8", "2 [f7 h8 d8] +5!"},
		"it is on the way to mate":     {"3r1r1k/6pp/8/6N1/2Q5/8/8/6K1 w Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#", "0 [f7 h8 d8] +0"},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, describe(find(t, c.scene), "fork")) })
	}
}

func TestTheManualHasEveryDefinition(t *testing.T) {
	page, err := os.ReadFile("../../docs/tactics.md")
	require.NoError(t, err)
	for _, tactic := range tactics.All() {
		definition, _, _ := strings.Cut(tactic.Doc, " Pieces: ")
		row := fmt.Sprintf("| `%s` | %s |", tactic.Name, definition)
		assert.True(t, strings.Contains(string(page), row), "docs/tactics.md lacks %s", row)
	}
}

func TestAnEmptyLineHasNoTactics(t *testing.T) {
	assert.Empty(t, tactics.Find(predicates.Line{}, predicates.Line{}))
}

func ExampleFind() {
	line, _ := predicates.ParseLine("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -", "Re8+", "Rxe8", "Rxe8#")
	for _, f := range tactics.Find(predicates.Line{}, line) {
		fmt.Println(f.Name, f.Move, f.Squares, f.Decisive)
	}
	// Output:
	// back-rank e1e8 [e8 g8] true
	// mate e1e8 [e8 g8] true
}

func TestAPinnedManThatTakesBackLosesTheOneBehind(t *testing.T) {
	const before = "1r6/8/1rR5/1P6/8/7k/8/"
	assert.Equal(t, "0 [b8 b5 b1 c6] +5!", describe(find(t, before+"1R5K b Rxc6 bxc6 Rxb1+"), "pin"))
	assert.Empty(t, describe(find(t, before+"R6K b Rxc6 bxc6 Rb2"), "pin"))
}
