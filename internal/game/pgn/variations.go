package pgn

import (
	"encoding/binary"
	"iter"

	"github.com/kibitz/kibitz/predicates"
)

// A tape holds variations as a flat run of tokens, each a kind, a length and a text.
// They are never judged, only written back, and as a tree of moves they would take a
// hundred times the memory of their text.
type tape []byte

type tokenKind byte

const (
	openToken    tokenKind = iota
	closeToken             // of a variation
	writtenToken           // a move in the game's notation
	sanToken               // a move in standard notation
	nagToken
	commentToken
)

type token struct {
	kind tokenKind
	text string
}

func (t *tape) add(kind tokenKind, text string) {
	*t = append(binary.AppendUvarint(append(*t, byte(kind)), uint64(len(text))), text...)
}

// tokens yields each token with the offset of its end.
func (t tape) tokens() iter.Seq2[token, int] {
	return func(yield func(token, int) bool) {
		for at := 0; at < len(t); {
			length, size := binary.Uvarint(t[at+1:])
			end := at + 1 + size + int(length)
			if !yield(token{tokenKind(t[at]), string(t[end-int(length) : end])}, end) {
				return
			}
			at = end
		}
	}
}

// parts yields each outermost variation, and each comment between two.
func (t tape) parts() iter.Seq[tape] {
	return func(yield func(tape) bool) {
		depth, from := 0, 0
		for token, end := range t.tokens() {
			switch token.kind {
			case openToken:
				depth++
			case closeToken:
				depth--
			default:
			}
			if depth == 0 {
				if !yield(t[from:end]) {
					return
				}
				from = end
			}
		}
	}
}

// comment returns the text of a part that is no variation.
func (t tape) comment() (string, bool) {
	if tokenKind(t[0]) != commentToken {
		return "", false
	}
	_, size := binary.Uvarint(t[1:])
	return string(t[1+size:]), true
}

// play returns a move of a variation in standard notation, and the board after it.
// Once a move cannot be played the board is nil, and the rest stay as written.
func (n notation) play(board *predicates.Board, move token) (san string, after *predicates.Board) {
	switch {
	case board == nil:
		return move.text, nil
	case isNullMove(move.text) && board.InCheck():
		return "--", nil
	case isNullMove(move.text):
		return "--", board.Pass()
	case move.kind == sanToken:
		n = english
	}
	m, err := n.parse(board, move.text)
	if err != nil {
		return move.text, nil
	}
	return board.SAN(m), board.Play(m)
}
