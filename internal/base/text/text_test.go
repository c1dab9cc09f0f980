package text_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/base/text"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":        "Mü\n€",
		"with a mark":  "\ufeffMü\r\n€",
		"Windows-1252": "M\xfc\r\x80",
		"UTF-16LE":     "\xff\xfeM\x00\xfc\x00\n\x00\xac\x20",
		"UTF-16BE":     "\xfe\xff\x00M\x00\xfc\x00\n\x20\xac",
	} {
		assert.Equal(t, "Mü\n€", text.Decode([]byte(data)), name)
	}
	assert.Equal(t, "e4", text.Decode([]byte("e4")))
}

func TestPlain(t *testing.T) {
	const hostile = "a\tb\r\nc\x1b[2J\u202e"
	assert.Equal(t, "a b  c\ufffd[2J\ufffd", text.Plain(hostile))
	assert.Equal(t, "a\tb\nc\ufffd[2J\ufffd", text.PlainLines(hostile))
}

func TestAPlainWriterJoinsWhatWritesCut(t *testing.T) {
	const written = "é♞\u202e😀\x07."
	for size := 1; size <= len(written); size++ {
		var out strings.Builder
		w := &text.PlainWriter{W: &out}
		for at := 0; at < len(written); at += size {
			part := written[at:min(at+size, len(written))]
			n, err := w.Write([]byte(part))
			require.NoError(t, err)
			require.Equal(t, len(part), n)
		}
		assert.Equal(t, "é♞\ufffd😀\ufffd.", out.String(), "in writes of %d", size)
	}
}

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{text.Clip("König", 5), "König"}, {text.Clip("König", 2), "Kö…"},
		{text.Capital("échec"), "Échec"}, {text.Capital(""), ""},
		{text.List(nil, "or"), ""}, {text.List([]string{"a"}, "or"), "a"}, {text.List([]string{"a", "b", "c"}, "or"), "a, b or c"},
		{text.Count(1, "game"), "1 game"}, {text.Count(0, "game"), "0 games"}, {text.Count(2, "search"), "2 searches"},
		{strings.Join(text.Sentences(" It is +0.30.  Why?\nSo! and on"), "|"), "It is +0.30.|Why?|So!|and on"},
	} {
		assert.Equal(t, c[1], c[0])
	}
}

func TestSuggest(t *testing.T) {
	valid := []string{"sacrifice", "move.isTop", "fork", "fork"}
	assert.Equal(t, ` (did you mean "sacrifice"?)`, text.Suggest("Sacrifce", valid))
	assert.Equal(t, ` (did you mean "move.isTop"?)`, text.Suggest("isTop", valid))
	assert.Equal(t, " (expected fork, move.isTop or sacrifice)", text.Suggest("zugzwang", valid))
	for i := range 30 {
		valid = append(valid, fmt.Sprint(i))
	}
	assert.Empty(t, text.Suggest("zugzwang", valid), "too many to list")
	assert.Empty(t, text.Suggest("zugzwang", nil))
}

func TestMisspelt(t *testing.T) {
	for name, want := range map[string]string{
		"line": "lines", "liness": "lines", "Lanes": "lines", "liens": "lines", "lines": "", "lanks": "",
	} {
		assert.Equal(t, want, text.Misspelt(name, []string{"fen", "lines"}), name)
	}
}
