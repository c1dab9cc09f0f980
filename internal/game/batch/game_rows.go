package batch

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"regexp"

	"github.com/kibitz/kibitz/internal/base/text"
)

var (
	startsAsJSON  = regexp.MustCompile(`^\s*\[?\s*\{\s*"\w+"\s*:`)
	startsAsWhole = regexp.MustCompile(`^\s*(\[|\{[ \t\r]*\n)`)
	startsAsGame  = regexp.MustCompile(`^\{\s*"(tags|fen|moves|clocks|positions|id)"`)
)

// AreGames tells rows from PGN, in a text that has no file name to go by.
func AreGames(source string) bool { return startsAsJSON.MatchString(source) }

// GameRows is [Rows], but also takes games in one list, or spread over lines.
func GameRows(r io.Reader) iter.Seq2[Row, error] {
	input := bufio.NewReader(text.Unmarked(r))
	_, _ = input.Peek(2) // it fills the buffer, and an error comes again
	if start, _ := input.Peek(input.Buffered()); startsAsWhole.Match(start) {
		return values(input)
	}
	return unwrapped(Rows(input))
}

// unwrapped joins to a row that is left open the lines that follow it, up to the next game. So a row that was cut short
// spoils no other.
func unwrapped(lines iter.Seq2[Row, error]) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var open Row
		for line, err := range lines {
			if open.JSON != nil && err == nil && !startsAsGame.Match(line.JSON) {
				open.JSON = append(append(open.JSON, '\n'), line.JSON...)
				continue
			}
			if open.JSON != nil && !yield(open, nil) {
				return
			}
			open = Row{}
			if isOpen(line.JSON) {
				open = line
			} else if !yield(line, err) {
				return
			}
		}
		if open.JSON != nil {
			yield(open, nil)
		}
	}
}

// values yields those of a JSON text, or of the one list that it is.
func values(input io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		data, err := io.ReadAll(input)
		if err != nil {
			yield(Row{}, err)
			return
		}
		decoder, line, counted := json.NewDecoder(bytes.NewReader(data)), 1, int64(0)
		isList := bytes.TrimSpace(data)[0] == '['
		if isList {
			_, _ = decoder.Token() // it has just been seen
		}
		for err == nil && decoder.More() {
			var row json.RawMessage
			err = decoder.Decode(&row)
			start := decoder.InputOffset() - int64(len(row))
			if err != nil {
				start += faultIn(data[start:])
			}
			line, counted = line+bytes.Count(data[counted:start], []byte("\n")), start
			if !yield(Row{line, row}, err) {
				return
			}
		}
		if _, end := decoder.Token(); err == nil && isList && (end != nil || decoder.More()) {
			yield(Row{Line: line}, errors.New("the list of games is cut short, or more follows it"))
		}
	}
}

// faultIn is the offset at which the next value of a list stops being JSON.
func faultIn(rest []byte) int64 {
	value := bytes.TrimLeft(rest, ", \t\r\n")
	if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(value, new(json.RawMessage))); ok {
		return int64(len(rest)-len(value)) + max(fault.Offset-1, 0)
	}
	return 0
}
