package core

import "strings"

// Words are a rule file's own words for what kibitz writes by itself, by the keys of
// [DefaultWords]. The nil value is English.
type Words map[string]string

// DefaultWords holds every key with its English. A name in braces is filled in.
var DefaultWords = map[string]string{
	"king": "king", "queen": "queen", "rook": "rook", "bishop": "bishop", "knight": "knight", "pawn": "pawn",
	"white": "white", "black": "black", "opening": "opening", "middlegame": "middlegame", "endgame": "endgame",
	"letters": PieceLetters, "pieceOn": "{piece} on {square}", "and": "and",
	"decimal": ".", "mateIn": "mate in {moves}", "matedIn": "mated in {moves}", "checkmate": "checkmate",
	"won": "a won position", "lost": "a lost position", "hasWon": "{side} has a won position.",
	"judgedBy": "Judged by the {rules} rules, from {source}", "ownEvaluations": "the game's own evaluations",
	"better": "Better", "live": "live", "evaluation": "Evaluation", "accuracy": "Accuracy", "averageLoss": "Average loss (cp)",
}

// PieceLetters are those of standard notation.
const PieceLetters = "KQRBN"

// Say returns the word for a key, filled in from pairs of a name in braces and its text.
func (w Words) Say(key string, pairs ...string) string {
	word, ok := w[key]
	if !ok {
		word = DefaultWords[key]
	}
	for i := 0; i+1 < len(pairs); i += 2 {
		word = strings.Replace(word, pairs[i], pairs[i+1], 1)
	}
	return word
}

// Moves writes moves in standard notation with the file's letters for the pieces.
func (w Words) Moves(san string) string {
	letters := []rune(w["letters"])
	if len(letters) != len(PieceLetters) {
		return san
	}
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(PieceLetters, r); i >= 0 {
			return letters[i]
		}
		return r
	}, san)
}

// Number writes a number with the file's decimal mark.
func (w Words) Number(digits string) string { return strings.Replace(digits, ".", w.Say("decimal"), 1) }
