package pgn

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isSpace includes what comes with pasted and joined text: no-break and
// zero-width spaces, byte order marks, and the end-of-file mark of DOS.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || r >= '\t' && r <= '\r' || r == '\x1a'
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

func trimSpace(s string) string { return strings.TrimLeftFunc(s, isSpace) }

const quotes = `"“”„‟«»`

// cutTagName reads up to and including the quote that opens a tag's value.
func cutTagName(s string) (name, rest string, ok bool) {
	if s == "" || s[0] != '[' {
		return "", "", false
	}
	s = trimSpace(s[1:])
	rest = strings.TrimLeftFunc(s, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-'
	})
	name, rest = s[:len(s)-len(rest)], trimSpace(rest)
	quote, size := utf8.DecodeRuneInString(rest)
	return name, rest[size:], name != "" && strings.ContainsRune(quotes, quote)
}

func opensTag(s string) bool {
	_, _, ok := cutTagName(s)
	return ok
}

var unescapeTag = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// scanTag reads a tag at the start of s. The value ends at the first quote that
// a bracket follows, since many programs do not escape the quotes inside it.
func scanTag(s string) (tag Tag, size int, ok bool) {
	name, rest, ok := cutTagName(s)
	if !ok {
		return tag, 0, false
	}
	straight := s[len(s)-len(rest)-1] == '"'
	escaped := false
	for i, r := range rest {
		if r == '"' || r >= utf8.RuneSelf && strings.ContainsRune(quotes, r) {
			after := trimSpace(rest[i+utf8.RuneLen(r):])
			// An escaped quote still ends a value such as "C:\games\", and a curly one a
			// value that has no better end.
			if beyond, closed := strings.CutPrefix(after, "]"); closed && (!escaped || trimSpace(beyond) == "") &&
				(r == '"' || !straight || opensTag(trimSpace(beyond)) || !strings.Contains(beyond, `"]`)) {
				return Tag{Name: name, Value: unescapeTag.Replace(rest[:i])}, len(s) - len(after) + 1, true
			}
		}
		escaped = r == '\\' && !escaped
	}
	return tag, 0, false
}

// scanWord returns the move, number or symbol at the start of s.
func scanWord(s string) string {
	for i, r := range s {
		switch {
		case i == 0:
		case s[0] == '$' && i > 1 && isDigit(s[i-1]) && !unicode.IsDigit(r): // as in "$5." or "$1,"
			return s[:i]
		case r == '(' && (s[i-1] == '8' || s[i-1] == '1') && len(s) > i+2 && s[i+2] == ')' && s[i+1] >= 'A': // e8(Q)
		case r == ')' && i > 2 && s[i-2] == '(':
		case isSpace(r), r == '{', r == '}', r == '(', r == ')', r == '[', r == ';', r == '$':
			return s[:i]
		}
	}
	return s
}

var resultPattern = regexp.MustCompile(`^(1|0|1/2|½|0[.,]5) ?[-‐‑‒–—−:] ?(1/2|½|0[.,]5|1|0)[.,]?(?:$|[\s\pZ{;)\[\x1a])`)

// scanResult reads a game's result at the start of s. size is 0 if none is there.
func scanResult(s string) (result string, size int) {
	switch {
	case strings.HasPrefix(s, "*"):
		return "*", 1
	case len(s) < 3, s[0] != '0' && s[0] != '1' && s[0] != "½"[0]:
		return "", 0
	case s[0] == '1' && (s[1] == '.' || isDigit(s[1])): // a move number, by far the commonest
		return "", 0
	}
	match := resultPattern.FindStringSubmatchIndex(s)
	if match == nil {
		return "", 0
	}
	switch white, black := s[match[2]:match[3]], s[match[4]:match[5]]; {
	case white+black == "10", white+black == "01":
		return white + "-" + black, match[5]
	case white == black && len(white) > 1:
		return "1/2-1/2", match[5]
	default: // 0-0 castles
		return "", 0
	}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

var typography = strings.NewReplacer(
	"‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "−", "-", "…", "...", "×", "x", "†", "+", "‡", "#",
	"‼", "!!", "⁇", "??", "⁉", "!?", "⁈", "?!", "\ufe0e", "", "\ufe0f", "",
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "",
	"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "",
)

// symbols are the annotations that have a NAG. A symbol stands before any that
// it ends with.
var symbols = []struct {
	text string
	nag  int
}{
	{"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2}, {"□", 7},
	{"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+=", 14}, {"=+", 15}, {"+-", 18}, {"-+", 19},
	{"=/∞", 44}, {"=", 10}, {"∞", 13}, {"⩲", 14}, {"⩱", 15}, {"±", 16}, {"∓", 17},
	{"⨀", 22}, {"⊙", 22}, {"↑", 36}, {"→", 40}, {"⇆", 132}, {"∆", 140}, {"⌓", 142},
}

const noveltyNAG = 146

// splitWord separates a move from the number before it and the symbols after
// it. The move is "" if the word holds none.
func splitWord(word string) (move string, nags []int) {
	if strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		word = typography.Replace(word)
	}
	if !strings.HasPrefix(word, "0-0") {
		word = strings.TrimLeft(strings.TrimLeft(word, "0123456789"), ".")
	}
	if word == "N" {
		return "", []int{noveltyNAG}
	}
	const mostSymbols = 4
	for range mostSymbols {
		if word == "" || isDigit(word[len(word)-1]) {
			break
		}
		if !strings.HasSuffix(word, "e.p.") {
			word = strings.TrimRight(word, ".,")
		}
		for _, symbol := range symbols {
			if rest, ok := strings.CutSuffix(word, symbol.text); ok {
				word, nags = rest, append([]int{symbol.nag}, nags...)
				break
			}
		}
	}
	bare := strings.TrimRight(word, "+#")
	for _, enPassant := range [...]string{"e.p.", "e.p", "ep"} {
		if rest, ok := strings.CutSuffix(bare, enPassant); ok {
			return rest, nags
		}
	}
	if bare == "" {
		return "", nags
	}
	return word, nags
}

var (
	movePattern = regexp.MustCompile(
		`^(?:[A-Za-z]?[a-h]?[1-8]?[-x:]?[a-hA-H][1-8](?:[=(/]?[A-Za-z]\)?)?|[Oo0]-[Oo0](?:-[Oo0])?)[+#]*$`)
	firstMovePattern = regexp.MustCompile(`^1\.\s*[A-Za-z♘]`)
)

func looksLikeMove(text string) bool { return movePattern.MatchString(text) }
func opensFirstMove(s string) bool   { return firstMovePattern.MatchString(s) }

func isNullMove(text string) bool {
	return text == "--" || text == "Z0" || text == "null" || text == "@@@@"
}
