// Package batch reads files of JSON lines, in which each row is a question of its own.
package batch

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/kibitz/kibitz/internal/base/text"
)

// A Row is a line of a batch that is not blank.
type Row struct {
	Line int // from 1
	JSON []byte
}

// A Failure stands in the answers for a row that has none, so that both stay in step.
type Failure struct {
	Line  int    `json:"line"`
	Error string `json:"error"`
}

// Failure returns the answer to a row that has failed.
func (r Row) Failure(err error) Failure { return Failure{r.Line, err.Error()} }

// Rows yields the rows of a batch. An error is the last thing yielded.
func Rows(r io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		const longestRow = 1 << 20
		lines := bufio.NewScanner(text.Unmarked(r))
		lines.Buffer(nil, longestRow)
		number := 1
		for ; lines.Scan(); number++ {
			if row := strings.TrimSpace(text.Decode(lines.Bytes())); row != "" && !yield(Row{number, []byte(row)}, nil) {
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Row{Line: number}, errors.New("the row is over the limit of 1 MB"))
		} else if err != nil {
			yield(Row{Line: number}, err)
		}
	}
}

// decode reads an object that has no key but some of the given ones.
func decode[T any](data []byte, into *T, keys ...string) error {
	unknown, err := keysBeyond(data, keys)
	if err != nil {
		return err
	} else if len(unknown) > 0 {
		return fmt.Errorf("unknown key %.40q%s", unknown[0], suggestion(unknown[0], keys))
	}
	return PlainJSONError(json.Unmarshal(data, into))
}

// suggestion prefers a key with two letters swapped to one that is as near.
func suggestion(key string, keys []string) string {
	if meant := text.Misspelt(key, keys); meant != "" {
		keys = []string{meant}
	}
	return text.Suggest(key, keys)
}

// keysBeyond lists the keys of an object that are none of some, in any case.
func keysBeyond(data []byte, keys []string) ([]string, error) {
	var object map[string]json.RawMessage
	if err := json.Unmarshal(data, &object); err != nil && (isOpen(data) || bytes.HasPrefix(data, []byte("[{"))) {
		return nil, fmt.Errorf("%.40s is not a JSON object: write each row whole on a line of its own, with no list around them", data)
	} else if err != nil {
		return nil, fmt.Errorf("%.40s is not a JSON object: %w", data, PlainJSONError(err))
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(object)), func(given string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, given) })
	}), nil
}

// isOpen reports whether a text is the beginning of a JSON value, and not all of it.
func isOpen(data []byte) bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}

// PlainJSONError leaves Go's types out of a message.
func PlainJSONError(err error) error {
	switch mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); {
	case ok && mismatch.Field != "":
		key := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:] // the path names embedded structs
		if strings.IndexFunc(key, unicode.IsUpper) == 0 {                    // a field without a tag
			key = strings.ToLower(key)
		}
		return fmt.Errorf("%q cannot be a JSON %s", key, mismatch.Value)
	case ok:
		return fmt.Errorf("it is a JSON %s", mismatch.Value)
	default:
		return err
	}
}
