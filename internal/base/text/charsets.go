//go:build !js

package text

import (
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/unicode/norm"
)

func guessAt(data []byte) Encoding { return Encoding(chardet.Detect(data).Charset) }

func codecOf(e Encoding) encoding.Encoding {
	codec, _ := htmlindex.Get(string(e))
	return codec
}

// Fit replaces each character that the set lacks, if possible by the letter without its accent.
func (e Encoding) Fit(s string) string {
	if e == "" {
		return s
	}
	encoder := e.codec().NewEncoder()
	return strings.Map(func(r rune) rune {
		bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
		for _, spelling := range []rune{r, bare} {
			if _, err := encoder.String(string(spelling)); err == nil {
				return spelling
			}
		}
		return '?'
	}, s)
}
