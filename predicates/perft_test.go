package predicates_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/predicates"
)

func perft(b *predicates.Board, depth int) (leaves int) {
	if depth == 1 {
		return len(b.LegalMoves())
	}
	for _, m := range b.LegalMoves() {
		leaves += perft(b.Play(m), depth-1)
	}
	return leaves
}

// Few start positions allow castling within a few plies. So each is also counted with no pawns
// and only some of its pieces, and from there after some random moves.
func TestChess960PerftAgreesWithStockfish(t *testing.T) {
	depth := func(board int) int { // every tenth goes deeper
		if board%10 == 0 {
			return 3
		}
		return 2
	}
	stockfish := exec.CommandContext(t.Context(), testenv.Program(t, "stockfish"))
	random := rand.New(rand.NewPCG(9, 60))
	script, castlings := []string{"setoption name UCI_Chess960 value true"}, 0
	var boards []*predicates.Board
	for _, start := range testenv.Chess960Starts() {
		bare := testenv.Thinned(random, start)
		for _, line := range []predicates.Line{{Start: start}, {Start: bare}, testenv.RandomGame(random, bare, 3)} {
			position := "position fen " + line.Start.ShredderEPD() + " 0 1 moves"
			for _, m := range line.Moves {
				position += " " + m.String()
			}
			script, boards = append(script, position, fmt.Sprint("go perft ", depth(len(boards)))), append(boards, line.End())
		}
	}
	stockfish.Stdin = strings.NewReader(strings.Join(script, "\n") + "\nisready\n")
	out, err := stockfish.Output()
	require.NoError(t, err)
	counts := regexp.MustCompile(`Nodes searched: (\d+)`).FindAllStringSubmatch(string(out), -1)
	require.Len(t, counts, 3*960)
	for i, b := range boards {
		require.Equal(t, counts[i][1], strconv.Itoa(perft(b, depth(i))), b.FEN())
		again, err := predicates.ParseFEN(b.FEN())
		require.NoError(t, err)
		require.Equal(t, b.LegalMoves(), again.LegalMoves(), b.FEN())
		for _, m := range b.LegalMoves() {
			for _, text := range []string{m.String(), b.SAN(m)} {
				if read, err := b.ParseMove(text); err != nil || read != m {
					t.Fatalf("%s is read as %v, %v in %s", text, read, err, b.FEN())
				}
			}
			if b.IsCastling(m) {
				castlings++
			}
		}
	}
	assert.Greater(t, castlings, 300)
}
