// Package text deals with text that comes from users: it decodes what their
// editors saved, and keeps it from acting as anything but text on the way out.
package text

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// FromUTF16 converts UTF-16, with or without a byte order mark, to UTF-8. Any
// other input passes through.
func FromUTF16(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(4) // an error shows again on the first read
	if len(head) < 4 {
		return buffered
	}
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe")), head[0] != 0 && head[1] == 0 && head[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	case bytes.HasPrefix(head, []byte("\xfe\xff")), head[1] != 0 && head[0] == 0 && head[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	default:
		return buffered
	}
}

// FromLegacy reads every byte that is not UTF-8 as Windows-1252, which covers
// Latin-1. Files joined from several sources mix the two.
func FromLegacy(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var decoded strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		decoded.WriteRune(r)
		data = data[size:]
	}
	return decoded.String()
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
	data, _ = io.ReadAll(FromUTF16(bytes.NewReader(data))) // neither reader can fail
	return UnixLines(strings.TrimPrefix(FromLegacy(data), "\ufeff"))
}
