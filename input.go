package kibitz

import (
	"errors"
	"io"
	"iter"

	"github.com/kibitz/kibitz/internal/game/pgn"
)

// An Input is a source of PGN. It may be compressed with gzip, bzip2 or
// Zstandard.
type Input struct {
	Name string // for messages
	io.Reader
	// Index, if not 0, is that of its first game. Otherwise the count goes on from the input before.
	Index int
}

// An InputError says that an input could not be read to its end, or held no game.
type InputError struct {
	Name string
	Err  error
}

func (e *InputError) Error() string { return e.Name + ": " + e.Err.Error() }
func (e *InputError) Unwrap() error { return e.Err }

// Games yields the games of the inputs without reviewing them. A damaged one has its Err
// set. The only error is an [InputError], after which the next input is read.
func Games(inputs ...Input) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for item := range read(inputs) {
			if item.text == nil && !yield(item.game, item.err) {
				return
			}
		}
	}
}

// An item is a game, or text that follows an input's last game, or an error.
type item struct {
	game *Game
	text []byte
	err  error
}

func read(inputs []Input) iter.Seq[item] {
	return func(yield func(item) bool) {
		index := 0
		for _, input := range inputs {
			if input.Index != 0 {
				index = input.Index - 1
			}
			reader := pgn.NewReader(input.Reader)
			source, err := reader.Next()
			for ; err == nil; source, err = reader.Next() {
				index++
				if !yield(item{game: gameOf(input.Name, index, source)}) {
					return
				}
			}
			if rest := reader.Rest(); rest.Lines != nil && !yield(item{text: rest.Bytes()}) {
				return
			}
			if !errors.Is(err, io.EOF) && !yield(item{err: &InputError{input.Name, err}}) {
				return
			}
		}
	}
}
