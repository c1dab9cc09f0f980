package bench

import (
	"bufio"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"github.com/kibitz/kibitz/predicates"
)

// standInArgument makes the test binary a chess engine.
const standInArgument = "stand-in-engine"

func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == standInArgument {
		standIn()
		return
	}
	m.Run()
}

// standIn answers at once, with a long line and a score that swings from move to move. So
// most moves are errors, which cost a review the most memory.
func standIn() {
	var position []string
	for commands := bufio.NewScanner(os.Stdin); commands.Scan(); {
		switch fields := strings.Fields(commands.Text()); fields[0] {
		case "uci":
			fmt.Println("id name Stand-in\nuciok")
		case "isready":
			fmt.Println("readyok")
		case "position":
			position = fields
		case "go":
			_, only, _ := strings.Cut(commands.Text(), "searchmoves ")
			answer(position, strings.Fields(only))
		}
	}
}

func answer(position, only []string) {
	const linePlies, mostCentipawns = 20, 600
	played, _ := predicates.ParseLine(strings.Join(position[2:8], " "), position[min(9, len(position)):]...)
	board := played.End()
	score := crc32.ChecksumIEEE([]byte(board.FEN())) % mostCentipawns
	var line []string
	for len(line) < linePlies && board.CanMove() {
		m := board.LegalMoves()[0]
		if line == nil && len(only) > 0 {
			m, _ = board.ParseMove(only[0])
		}
		line, board = append(line, m.String()), board.Play(m)
	}
	fmt.Printf("info depth 1 score cp %d nodes 1 pv %s\nbestmove %s\n", score, strings.Join(line, " "), line[0])
}
