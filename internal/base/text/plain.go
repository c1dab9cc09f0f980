package text

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain makes s safe to print on one line of a terminal. Line breaks and tabs
// become spaces, and other control characters a visible stand-in.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\r' || r == '\t' {
			return ' '
		}
		return visible(r)
	}, s)
}

// PlainLines is [Plain] for text whose line feeds and tabs are meant.
func PlainLines(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return visible(r)
	}, UnixLines(s))
}

func visible(r rune) rune {
	if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
		return utf8.RuneError
	}
	return r
}

// Clip shortens s to at most n characters, for quoting in a message.
func Clip(s string, n int) string {
	count := 0
	for i := range s {
		count++
		if count > n {
			return s[:i] + "…"
		}
	}
	return s
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// List joins items as a sentence does: "a, b and c".
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Count writes a number with its noun: "1 game", "2 games".
func Count[N int | int64](n N, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "h"):
		noun += "es"
	default:
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// A PlainWriter applies [PlainLines] to all that passes through it. It holds back
// a character that a write has cut in two.
type PlainWriter struct {
	W       io.Writer
	pending []byte
}

func (w *PlainWriter) Write(p []byte) (int, error) {
	data := append(w.pending, p...)
	end := len(data)
	for i := max(0, end-utf8.UTFMax+1); i < len(data); i++ {
		if utf8.RuneStart(data[i]) && !utf8.FullRune(data[i:]) {
			end = i
		}
	}
	_, err := io.WriteString(w.W, PlainLines(string(data[:end])))
	w.pending = data[end:]
	return len(p), err
}

// Sentences cuts a text after each word that ends with ".", "!" or "?". Within a
// sentence, one space stands between two words.
func Sentences(s string) (sentences []string) {
	words := strings.Fields(s)
	from := 0
	for i, word := range words {
		if i == len(words)-1 || strings.ContainsAny(word[len(word)-1:], ".!?") {
			sentences, from = append(sentences, strings.Join(words[from:i+1], " ")), i+1
		}
	}
	return sentences
}
