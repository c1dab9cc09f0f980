// Package batch reads files of JSON lines, in which each row is a question of its own.
package batch

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/text"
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

// decode reads an object with the given keys. Other keys are the caller's own, such as
// an id, unless they look like a slip for one that is missing.
func decode[T any](data []byte, into *T, keys ...string) error {
	var object map[string]json.RawMessage
	if start := string(data); start == "[" || start == "{" || strings.HasPrefix(start, "[{") {
		return fmt.Errorf("%.40s is not a JSON object: write each row whole on a line of its own, with no list around them", data)
	}
	if err := json.Unmarshal(data, &object); err != nil {
		return fmt.Errorf("%.40s is not a JSON object: %w", data, PlainJSONError(err))
	}
	given := slices.Sorted(maps.Keys(object))
	among := func(list []string) func(string) bool {
		return func(key string) bool {
			return slices.ContainsFunc(list, func(other string) bool { return strings.EqualFold(key, other) })
		}
	}
	missing := slices.DeleteFunc(slices.Clone(keys), among(given))
	for _, key := range slices.DeleteFunc(given, among(keys)) {
		if meant := text.Misspelt(key, missing); meant != "" {
			return fmt.Errorf("unknown key %q (did you mean %q?)", key, meant)
		}
	}
	return PlainJSONError(json.Unmarshal(data, into))
}

// PlainJSONError leaves Go's types out of a message.
func PlainJSONError(err error) error {
	switch mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); {
	case ok && mismatch.Field != "":
		key := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:] // the path names embedded structs
		return fmt.Errorf("%q cannot be a JSON %s", key, mismatch.Value)
	case ok:
		return fmt.Errorf("it is a JSON %s", mismatch.Value)
	default:
		return err
	}
}
