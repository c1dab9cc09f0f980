package pgn

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/htmlindex"
)

func TestCyrillicIsReadAsSuch(t *testing.T) {
	data, err := os.ReadFile("testdata/cases/windows-1251.pgn")
	require.NoError(t, err)
	assert.Equal(t, "Иванов", read(t, string(data))[0].Tag("White"))
}

func TestTextIsWrittenAsItCameWhateverTheGuess(t *testing.T) {
	for name, words := range map[string]string{
		"windows-1250": "Šťastný, Jiří", "windows-1251": "Иванов", "koi8-r": "Иванов", "windows-1252": "Müller “Jörg”",
		"windows-1253": "Παπαδόπουλος", "windows-1254": "Yılmaz, Çağrı", "gbk": "丁立人", "shift_jis": "はぶ、よしはる",
	} {
		codec, err := htmlindex.Get(name)
		require.NoError(t, err)
		source, err := codec.NewEncoder().String("% " + words + "\n\n[White \"" + words + "\"]\n\n1. e4 {" + words + "} *\n\n")
		require.NoError(t, err)
		assert.Equal(t, source, written(t, read(t, source)...), name)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		word := []byte{0xff}
		for range 1 + random.IntN(12) {
			word = append(word, byte(0x80+random.IntN(0x80)))
		}
		source := "1. e4 {a" + string(word) + " z} *\n\n"
		assert.Equal(t, source, written(t, read(t, source)...))
	}
}

func TestAReviewKeepsToTheGamesEncoding(t *testing.T) {
	game := read(t, "[White \"\xc8\xe2\xe0\xed\xee\xe2\"]\n\n1. e4 *")[0]
	say := func(int) Annotation { return Annotation{Comment: "The Grünfeld."} }
	once := written(t, game.Annotated(say, nobody{}))
	assert.Contains(t, once, "\xc8\xe2\xe0\xed\xee\xe2")
	assert.Equal(t, 1, strings.Count(once, "The Grunfeld."))
	assert.Equal(t, once, written(t, read(t, once)[0].Annotated(say, nobody{})))
}

func TestCurlyQuotesMayComeLate(t *testing.T) {
	games := read(t, strings.Repeat("[White \"M\xfcller\"]\n1. e4 *\n", 1000)+"[White \x93Ana\x94]\n1. e4 *\n")
	assert.Equal(t, "Ana", games[1000].Tag("White"))
}
