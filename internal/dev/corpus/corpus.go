// Package corpus reads the rated games that the model of human moves learns from, and says which
// of them it must not see.
package corpus

import (
	"errors"
	"hash/crc32"
	"io"
	"os"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// A Part is a fixed share of the games.
type Part int

// The parts.
const (
	Training   Part = iota // 89%, to learn from
	Validation             // 1%, to choose among designs by
	HeldBack               // 10%, for the published figures alone
)

// OpeningPlies is how many plies of a game the figures leave out, since they are played from memory.
const OpeningPlies = 10

// A Game is the moves of two rated players.
type Game struct {
	predicates.Line
	Ratings [3]int // by chess.Color
}

// Part goes by a hash of the moves, so that two copies of a game are never parted.
func (g Game) Part() Part {
	bytes := make([]byte, 0, 2*len(g.Moves))
	for _, m := range g.Moves {
		bytes = append(bytes, byte(m.From), byte(m.To))
	}
	switch percentile := crc32.ChecksumIEEE(bytes) % 100; {
	case percentile < 10:
		return HeldBack
	case percentile == 10:
		return Validation
	default:
		return Training
	}
}

// A Choice is one move of a game.
type Choice struct {
	Past   predicates.Line // the last moves before it
	Played predicates.Move
	Rating int
	Ply    int // from 1
}

// Choices lists a game's moves, each with up to so many of those before it.
func (g Game) Choices(memory int) []Choice {
	boards, choices := make([]*predicates.Board, 0, len(g.Moves)), make([]Choice, 0, len(g.Moves))
	for b, m := range g.Plies() {
		i := len(boards)
		boards = append(boards, b)
		from := max(0, i-memory)
		choices = append(choices, Choice{predicates.Line{Start: boards[from], Moves: g.Moves[from:i]}, m, g.Ratings[b.Turn()], i + 1})
	}
	return choices
}

// Remembering returns the choice with at most so many earlier moves.
func (c Choice) Remembering(memory int) Choice {
	forgotten := c.Past.First(len(c.Past.Moves) - memory)
	c.Past = predicates.Line{Start: forgotten.End(), Moves: c.Past.Moves[len(forgotten.Moves):]}
	return c
}

// Read returns the games of a PGN file by part. It leaves out those that are damaged or lack a rating.
func Read(path string) (map[Part][]Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	parts := map[Part][]Game{}
	for reader := pgn.NewReader(file); ; {
		read, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return parts, nil
		} else if err != nil {
			return nil, err
		}
		if white, black := read.Ratings(); read.Err == nil && white > 0 && black > 0 {
			g := Game{read.MainLine(), [3]int{chess.White: white, chess.Black: black}}
			parts[g.Part()] = append(parts[g.Part()], g)
		}
	}
}
