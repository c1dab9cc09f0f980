package predicates

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/notnil/chess"
)

// A Line is a run of legal moves from a position. With no Start, that is the one in
// which a game begins.
type Line struct {
	Start *Board
	Moves []Move
}

// ParseLine reads a FEN, or "" for the start of a game, and moves played from it
// in any notation that [Board.ParseMove] takes. "--" and "0000" are a [Pass].
func ParseLine(fen string, moves ...string) (Line, error) { return Unstated.ParseLine(fen, moves...) }

// ParseLine is [ParseLine] for a game whose source says which one it is.
func (v Variant) ParseLine(fen string, moves ...string) (Line, error) {
	line := Line{Start: start}
	if fen != "" || v == Chess960 {
		var err error
		line.Start, err = v.ParseFEN(cmp.Or(fen, start.FEN()))
		if err != nil {
			return Line{}, fmt.Errorf("bad FEN: %w", err)
		}
	}
	return line.then(moves, true)
}

// Then returns the line with further moves, in any notation that
// [Board.ParseMove] takes.
func (l Line) Then(moves ...string) (Line, error) { return l.then(moves, false) }

func (l Line) then(moves []string, mayPass bool) (Line, error) {
	board := l.End()
	l.Moves = slices.Clip(l.Moves)
	for _, text := range moves {
		m, err := board.ParseMove(text)
		if mayPass && (text == passInSAN || text == passInUCI) && board.allows(Pass) {
			m, err = Pass, nil
		}
		if err != nil {
			return Line{}, fmt.Errorf("%.20q is %w in the position %s", text, err, board.FEN())
		}
		l.Moves, board = append(l.Moves, m), board.Play(m)
	}
	return l, nil
}

// Plies yields each move with the board it is played on.
func (l Line) Plies() iter.Seq2[*Board, Move] {
	return func(yield func(*Board, Move) bool) {
		b := cmp.Or(l.Start, start)
		for _, m := range l.Moves {
			if !yield(b, m) {
				return
			}
			b = b.Play(m)
		}
	}
}

// End is the board after the last move.
func (l Line) End() *Board {
	end := *cmp.Or(l.Start, start)
	for _, m := range l.Moves {
		end.play(m)
	}
	return &end
}

// First returns the line cut to at most n plies.
func (l Line) First(n int) Line { return Line{l.Start, l.Moves[:max(0, min(n, len(l.Moves)))]} }

// Abridged returns as much of the line as is worth showing: all of it if it ends in mate,
// and otherwise six moves of each side at most.
func (l Line) Abridged() Line {
	const plies = 12
	if len(l.Moves) > plies && !l.End().IsCheckmate() {
		return l.First(plies)
	}
	return l
}

// Repeatable returns the end of the line that can take part in a repetition: the
// moves since the last capture or pawn move.
func (l Line) Repeatable() Line {
	from := max(0, len(l.Moves)-l.End().quietPlies)
	return Line{l.First(from).End(), l.Moves[from:]}
}

// SinceLastPass returns the end of the line that holds no [Pass].
func (l Line) SinceLastPass() Line {
	for i, m := range slices.Backward(l.Moves) {
		if m == Pass {
			return Line{l.First(i + 1).End(), l.Moves[i+1:]}
		}
	}
	return l
}

// SAN lists the moves in standard algebraic notation.
func (l Line) SAN() []string {
	names := make([]string, 0, len(l.Moves))
	for b, m := range l.Plies() {
		names = append(names, b.SAN(m))
	}
	return names
}

// String writes the moves in SAN, without move numbers.
func (l Line) String() string { return strings.Join(l.SAN(), " ") }

// Settled is a side's material balance after n plies, once the captures and
// promotions that the line goes on with at that point are over. It does not
// stop in the middle of a trade.
func (l Line) Settled(side chess.Color, n int) int {
	b := *cmp.Or(l.Start, start)
	for i, m := range l.Moves {
		if i >= n && b.MaterialWon(m) == 0 {
			break
		}
		b.play(m)
	}
	return Balance(&b, side)
}

// Numbered writes the moves in SAN as a book does: "17...Be6 18.Bxb6 Bxc4+".
func (l Line) Numbered() string {
	var moves []string
	for b, m := range l.Plies() {
		if b.turn == chess.White || moves == nil {
			moves = append(moves, Numbered(b, m))
		} else {
			moves = append(moves, b.SAN(m))
		}
	}
	return strings.Join(moves, " ")
}

// Check reports the first move that is illegal. The other methods take it that none is.
func (l Line) Check() error {
	b := *cmp.Or(l.Start, start)
	for i, m := range l.Moves {
		if !b.allows(m) {
			return fmt.Errorf("ply %d is %w in the position %s", i+1, ErrIllegal, b.FEN())
		}
		b.play(m)
	}
	return nil
}

// Quiet is [Line.Settled] that waits for the end of any checks too.
func (l Line) Quiet(side chess.Color, n int) int {
	b := *cmp.Or(l.Start, start)
	for i, m := range l.Moves {
		next := b.Play(m)
		if i >= n && b.MaterialWon(m) == 0 && !b.InCheck() && !next.InCheck() {
			break
		}
		b = *next
	}
	return Balance(&b, side)
}
