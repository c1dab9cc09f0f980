package pgn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/predicates"
)

// A notation is a way of writing the pieces. One game keeps to one.
type notation struct {
	name string
	// letters stand for king, queen, rook, bishop and knight.
	letters string
	// caseless is English typed without regard to case.
	caseless bool
}

var (
	english   = notation{name: "English", letters: "KQRBN"}
	languages = []notation{
		{name: "German", letters: "KDTLS"},
		{name: "French", letters: "RDTFC"},
		{name: "Spanish or Italian", letters: "RDTAC"},
		{name: "Portuguese", letters: "RDTBC"},
		{name: "Dutch", letters: "KDTLP"},
		{name: "Polish", letters: "KHWGS"},
		{name: "Czech", letters: "KDVSJ"},
	}
)

// otherNotations lists what a game that is not legal in English might be
// written in. Caseless English needs a sign of it, or the illegal pawn capture
// bxc6 would pass as a bishop's.
func otherNotations(plies []Ply) []notation {
	opensWith := func(letters string) bool {
		return slices.ContainsFunc(plies, func(p Ply) bool { return strings.IndexByte(letters, p.written[0]) >= 0 })
	}
	if opensWith("kqrnACDEFGH") || !opensWith(english.letters) {
		return append([]notation{{name: "English without case", caseless: true}}, languages...)
	}
	return languages
}

// A reading is as much of a line as is legal in a notation.
type reading struct {
	notation
	moves []predicates.Move
	err   error
}

func (n notation) read(start *predicates.Board, plies []Ply) reading {
	r, board := reading{notation: n, moves: make([]predicates.Move, 0, len(plies))}, *start
	for i := range plies {
		m := predicates.Pass
		if !isNullMove(plies[i].written) || board.InCheck() {
			m, r.err = n.parse(&board, plies[i].written)
		}
		if r.err != nil {
			break
		}
		r.moves, board = append(r.moves, m), *board.Play(m)
	}
	return r
}

func (n notation) parse(board *predicates.Board, text string) (predicates.Move, error) {
	switch {
	case strings.IndexByte("Oo0", text[0]) >= 0:
		castling := strings.ToUpper(strings.ReplaceAll(strings.TrimRight(text, "+#"), "0", "O"))
		if castling == "OO" || castling == "OOO" {
			castling = strings.Join(strings.Split(castling, ""), "-")
		}
		return board.ParseMove(castling)
	case n.caseless:
		return parseCaseless(board, text)
	case n == english:
		return board.ParseMove(text)
	}
	return board.ParseMove(strings.Map(func(r rune) rune {
		if i := strings.IndexRune(n.letters, r); i >= 0 {
			return rune(english.letters[i])
		}
		if r >= 'A' && r <= 'Z' {
			return '_' // no piece in this language
		}
		return r
	}, text))
}

// parseCaseless reads a move whose b may be a file or a bishop.
func parseCaseless(board *predicates.Board, text string) (predicates.Move, error) {
	lower := strings.ToLower(text)
	asPawn, pawnErr := board.ParseMove(lower)
	if strings.IndexByte("kqrbn", lower[0]) < 0 {
		return asPawn, pawnErr
	}
	asPiece, pieceErr := board.ParseMove(strings.ToUpper(lower[:1]) + lower[1:])
	switch {
	case pawnErr != nil, pieceErr == nil && text[0] == 'B' && text[1:] == lower[1:]:
		return asPiece, pieceErr
	case pieceErr != nil, asPawn == asPiece:
		return asPawn, pawnErr
	default:
		return predicates.Move{}, fmt.Errorf("%w (%s or %s)", predicates.ErrAmbiguous, board.SAN(asPawn), board.SAN(asPiece))
	}
}
