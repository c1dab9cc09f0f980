package kibitz

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/game/pgn"
)

// An Input is a source of games, as PGN or as JSON with their lines. It may be compressed with gzip, bzip2 or
// Zstandard.
type Input struct {
	Name string // for messages
	io.Reader
	// Format is "pgn" or "json". If it is "", a Name with the extension .json or .jsonl says that it is JSON.
	Format string
	// Index, if not 0, is that of its first game. Otherwise the count goes on from the input before.
	Index int
}

// TextInput returns the input for games that are pasted or sent, which are JSON if they start as that.
func TextInput(games string) Input {
	if batch.AreGames(games) {
		return Input{Name: "games", Format: "json", Reader: strings.NewReader(games)}
	}
	return Input{Name: "PGN", Reader: strings.NewReader(games)}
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
			items := input.pgnItems
			if input.IsJSON() {
				items = input.jsonItems
			}
			for next := range items {
				if next.game != nil {
					index++
					next.game.Index = index
				}
				if !yield(next) {
					return
				}
			}
		}
	}
}

var namesJSON = regexp.MustCompile(`(?i)\.jsonl?(\.(gz|bz2|zst))?$`)

// IsJSON reports whether the input is read as JSON.
func (input Input) IsJSON() bool {
	return input.Format == "json" || input.Format == "" && namesJSON.MatchString(input.Name)
}

func (input Input) pgnItems(yield func(item) bool) {
	reader := pgn.NewReader(input.Reader)
	source, err := reader.Next()
	for ; err == nil; source, err = reader.Next() {
		if !yield(item{game: gameOf(input.Name, source)}) {
			return
		}
	}
	if rest := reader.Rest(); rest.Lines != nil && !yield(item{text: rest.Bytes()}) {
		return
	}
	if !errors.Is(err, io.EOF) {
		yield(item{err: &InputError{input.Name, err}})
	}
}

func (input Input) jsonItems(yield func(item) bool) {
	plain, err := pgn.Decompress(input.Reader)
	if err != nil {
		yield(item{err: &InputError{input.Name, err}})
		return
	}
	number := 0
	for row, err := range batch.GameRows(plain) {
		number++
		if err != nil {
			yield(item{err: &InputError{input.Name, fmt.Errorf("game %d, line %d: %w", number, row.Line, err)}})
			return
		}
		if !yield(item{game: gameOfRow(input.Name, number, row)}) {
			return
		}
	}
	if number == 0 {
		yield(item{err: &InputError{input.Name, errors.New("no game found")}})
	}
}
