// Package text deals with text that comes from users: it decodes what their
// editors saved, and keeps it from acting as anything but text on the way out.
package text

import (
	"bytes"
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Unmarked takes away a byte order mark, and turns the UTF-16 that one announces into UTF-8.
func Unmarked(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// An Encoding is a character set, by name. The zero value is UTF-8.
//
// No file says which of the older sets it has, so that is a guess. A wrong one shows a name wrongly,
// and costs nothing more as long as the text is written back in the same set.
type Encoding string

// latin1 is the PGN standard's own set. It has a character for every byte.
const latin1 Encoding = "ISO_8859-1:1987"

// EncodingOf returns an encoding that [Encoding.Holds] a text.
func EncodingOf(data []byte) Encoding {
	if utf8.Valid(data) {
		return ""
	}
	if guess := guessAt(data); guess.Holds(data) {
		return guess
	}
	return latin1
}

// codec takes a name as browsers do, so ISO-8859-1 has the curly quotes of Windows-1252.
func (e Encoding) codec() encoding.Encoding {
	if e == latin1 {
		return charmap.ISO8859_1
	}
	return cmp.Or(codecOf(e), unicode.UTF8)
}

// Holds reports whether some bytes come back as they were, once decoded and encoded.
func (e Encoding) Holds(data []byte) bool { return bytes.Equal(e.Encode(e.Decode(data)), data) }

// Decode turns bytes into text.
func (e Encoding) Decode(data []byte) string {
	decoded, _ := e.codec().NewDecoder().Bytes(data) // a decoder replaces what it cannot read
	return string(decoded)
}

// Encode turns text into bytes. Text with a character that the set lacks stays UTF-8.
func (e Encoding) Encode(s string) []byte {
	if e == "" {
		return []byte(s)
	}
	encoded, err := e.codec().NewEncoder().Bytes([]byte(s))
	if err != nil {
		return []byte(s)
	}
	return encoded
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// UnixLines turns every line ending into a line feed.
func UnixLines(s string) string {
	if !strings.Contains(s, "\r") {
		return s
	}
	return lineEnds.Replace(s)
}

// Decode returns a whole file as UTF-8 with line feeds and no byte order mark.
func Decode(data []byte) string {
	data, _ = io.ReadAll(Unmarked(bytes.NewReader(data))) // neither reader can fail
	return UnixLines(EncodingOf(data).Decode(data))
}
