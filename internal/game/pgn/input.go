package pgn

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/kibitz/kibitz/internal/base/text"
)

// A segment is a line with its ending, or a part of a very long line.
type segment struct {
	text       string
	line       int
	startsLine bool
	encoding   text.Encoding // that it was read in
}

const maxSegment = 1 << 20

// segments cuts the input into segments of UTF-8, and can look ahead.
type segments struct {
	scanner  *bufio.Scanner
	buffered []byte        // from the scanner's last token on
	legacy   text.Encoding // of the lines that are not UTF-8; files joined from several sources have both
	taken    text.Encoding // legacy, once such a line has been consumed; the reader resets it for each game
	ahead    []segment
	line     int
	midLine  bool
}

func newSegments(r io.Reader) *segments {
	s := &segments{scanner: bufio.NewScanner(text.Unmarked(r))}
	s.scanner.Buffer(make([]byte, 64<<10), 2*maxSegment)
	s.scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		s.buffered = data
		return splitSegment(data, atEOF)
	})
	return s
}

// decoded returns the scanner's last token as text.
func (s *segments) decoded() (string, text.Encoding) {
	const enoughToTell = 8 << 10
	data := s.scanner.Bytes()
	if utf8.Valid(data) {
		return string(data), ""
	}
	if !s.legacy.Holds(data) {
		var sample []byte
		for line := range bytes.Lines(s.buffered) {
			if len(sample) < enoughToTell && !utf8.Valid(line) {
				sample = append(sample, line...)
			}
		}
		s.legacy = text.EncodingOf(sample)
	}
	return s.legacy.Decode(data), s.legacy
}

// peek returns the segment that is n after the next one.
func (s *segments) peek(n int) (segment, bool) {
	for len(s.ahead) <= n {
		if !s.scanner.Scan() {
			return segment{}, false
		}
		if !s.midLine {
			s.line++
		}
		next := segment{line: s.line, startsLine: !s.midLine}
		next.text, next.encoding = s.decoded()
		s.midLine = !strings.HasSuffix(next.text, "\n") && !strings.HasSuffix(next.text, "\r")
		s.ahead = append(s.ahead, next)
	}
	return s.ahead[n], true
}

// consume drops the first n bytes of the next segment.
func (s *segments) consume(n int) {
	s.taken = cmp.Or(s.ahead[0].encoding, s.taken)
	switch next := &s.ahead[0]; {
	case n == 0:
	case n < len(next.text):
		next.text, next.startsLine = next.text[n:], false
	case len(s.ahead) == 1:
		s.ahead = s.ahead[:0]
	default:
		s.ahead = s.ahead[1:]
	}
}

func splitSegment(data []byte, atEOF bool) (advance int, token []byte, err error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	switch {
	case end == len(data) && !atEOF && end > 0 && data[end-1] == '\r':
		return 0, nil, nil // a line feed may follow
	case end > 0:
		if data[end-1] == '\r' && end < len(data) && data[end] == '\n' {
			end++
		}
	case len(data) >= maxSegment:
		end = breakPoint(data)
	case atEOF && len(data) > 0:
		end = len(data)
	default:
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// breakPoint is where a very long line is best cut: before a tag, between two
// words, or at least between two characters.
func breakPoint(data []byte) int {
	for _, boundary := range []byte("[ ") {
		if i := bytes.LastIndexByte(data, boundary); i > len(data)/2 {
			return i
		}
	}
	end := len(data) - 1
	for end > len(data)-utf8.UTFMax && !utf8.RuneStart(data[end]) {
		end--
	}
	return end
}
