package pgn

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// maxRawBytes bounds the text kept of a game that is over [MaxGameBytes].
const maxRawBytes = 8 * MaxGameBytes

// ErrNoGame is returned for an input that holds no game at all.
var ErrNoGame = errors.New("no game found")

// A Reader reads games one at a time. Its memory does not grow with the input.
type Reader struct {
	source io.Reader
	in     *segments
	isPipe bool
	games  int
	ended  bool // the last game's moves ended with a result
	// prose is text that belongs to no game, and proseBytes its size.
	prose      []string
	proseBytes int
}

// NewReader returns a Reader of r, which may be compressed.
func NewReader(r io.Reader) *Reader {
	_, isPipe := r.(*io.PipeReader)
	if file, ok := r.(*os.File); ok {
		info, err := file.Stat()
		isPipe = err == nil && !info.Mode().IsRegular()
	}
	return &Reader{source: r, isPipe: isPipe}
}

// Next returns the next game, or [io.EOF] after the last. A damaged game is not
// an error here: it is returned with its Err set.
func (r *Reader) Next() (*Game, error) {
	if r.in == nil {
		plain, err := Decompress(r.source)
		if err != nil {
			return nil, err
		}
		r.in = newSegments(plain)
	}
	for r.skipProse() {
		p := newParser(r.in)
		p.parse()
		if p.isEmpty() { // a comment between games
			r.keepProse(p.raw.String())
			continue
		}
		game := p.finish(r.ended)
		r.games, r.ended = r.games+1, p.ended
		game.Number = r.games
		if game.Err != nil {
			game.Err.Game = game.Number
		}
		game.Before = append(r.takeProse(), game.Before...)
		if !r.isPipe { // where looking ahead would hold the game back until the next arrives
			r.skipProse()
			if r.proseBytes <= MaxGameBytes {
				game.After = r.takeProse()
			}
		}
		game.Encoding, r.in.taken = r.in.taken, ""
		return game, nil
	}
	switch err := r.in.scanner.Err(); {
	case err != nil:
		return nil, fmt.Errorf("line %d: %w", r.in.line, err)
	case r.proseBytes > MaxGameBytes:
		return nil, fmt.Errorf("line %d: %w in 8 MB of text", r.in.line, ErrNoGame)
	case r.games == 0:
		return nil, ErrNoGame
	default:
		return nil, io.EOF
	}
}

// Rest returns the text after the last game that no game's After holds, once
// [Reader.Next] has failed. On a pipe that is all of it.
func (r *Reader) Rest() Prose {
	if r.games == 0 || r.proseBytes > MaxGameBytes {
		return Prose{}
	}
	return Prose{r.takeProse(), r.in.taken}
}

// Prose is text that belongs to no game.
type Prose struct {
	Lines    []string
	Encoding text.Encoding
}

// skipProse moves to where a game may start, and reports whether there is one.
func (r *Reader) skipProse() bool {
	for r.proseBytes <= MaxGameBytes {
		next, ok := r.in.peek(0)
		if !ok {
			return false
		}
		if startsGame(r.in, trimSpace(next.text)) {
			return true
		}
		r.keepProse(next.text)
		r.in.consume(len(next.text))
	}
	return false
}

// startsGame reports whether the next line opens with a tag, a move, or a
// comment that moves follow.
func startsGame(in *segments, line string) bool {
	switch {
	case line == "":
		return false
	case line[0] == '[':
		return opensTag(line)
	case line[0] == '{':
		return true
	}
	for range 3 { // "1", "...", "e5"
		word := scanWord(line)
		if text, _ := splitWord(word); text != "" {
			return looksLikeMove(text)
		}
		line = trimSpace(line[len(word):])
		if line == "" {
			following, _ := in.peek(1)
			line = trimSpace(following.text)
		}
	}
	return false
}

func (r *Reader) keepProse(text string) {
	r.proseBytes += len(text)
	for line := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '\n' || c == '\r' }) {
		line = trimSpace(line)
		if line != "" {
			r.prose = append(r.prose, strings.TrimRight(line, " \t"))
		}
	}
}

func (r *Reader) takeProse() []string {
	prose := r.prose
	r.prose, r.proseBytes = nil, 0
	return prose
}

// UnmarshalText reads the first game of a text, which may be damaged.
func (g *Game) UnmarshalText(data []byte) error {
	read, err := NewReader(bytes.NewReader(data)).Next()
	if err == nil {
		*g = *read
	}
	return err
}
