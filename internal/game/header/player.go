package header

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Player is one side of a game, as its tags name them.
type Player struct {
	Name   string
	FideID string // "" if it is not known
}

// PlayerOf returns "White" or "Black". One without a name goes by that word.
func PlayerOf(tags map[string]string, side string) Player {
	id := strings.TrimLeft(cmp.Or(tags[side+"FideId"], tags[side+"FideID"], tags[side+"FIDEID"]), "0 ")
	return Player{cmp.Or(Known(tags[side]), side), Known(id)}
}

var (
	umlautsSpeltOut = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ø", "oe", "å", "aa")
	withoutStrokes  = strings.NewReplacer("ß", "ss", "æ", "ae", "ø", "o", "ł", "l", "đ", "d", "ı", "i")
)

// spellings lists the ways to write a name in small letters without accents, each as its words.
// Müller has two: mueller and muller. A name of one word is an account's, and keeps its hyphens.
func spellings(name string) (all [][]string) {
	name = norm.NFC.String(strings.ToLower(name))
	if !strings.ContainsFunc(name, func(r rune) bool { return r < '0' || r > 'z' }) { // most names are accounts'
		return [][]string{strings.Fields(name)}
	}
	marks := ","
	if strings.ContainsAny(name, " ,") {
		marks = ",.-"
	}
	for _, spelt := range slices.Compact([]string{umlautsSpeltOut.Replace(name), name}) {
		all = append(all, strings.Fields(strings.Map(func(r rune) rune {
			switch {
			case unicode.Is(unicode.Mn, r):
				return -1
			case strings.ContainsRune(marks, r):
				return ' '
			default:
				return r
			}
		}, norm.NFD.String(withoutStrokes.Replace(spelt)))))
	}
	return all
}

// keys returns a text for each spelling of a name, whatever the order of its words.
func keys(name string) (all []string) {
	for _, words := range spellings(name) {
		slices.Sort(words)
		all = append(all, strings.Join(words, " "))
	}
	return all
}

// Key is the same for two players whose tags differ only in how they are typed.
func (p Player) Key() string { return keys(p.Name)[0] + "/" + p.FideID }

// IsNamed reports whether a name is the player's in whole, in any order, case or spelling.
func (p Player) IsNamed(name string) bool {
	own := keys(p.Name)
	return slices.ContainsFunc(keys(name), func(key string) bool { return slices.Contains(own, key) })
}

// inWords puts a space for each mark in a name.
func inWords(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }), " ")
}

// HasWords reports whether each word of a name is one of the player's, or the initial of one.
func (p Player) HasWords(name string) bool {
	return covers(inWords(p.Name), inWords(name))
}

// MayBe reports whether two copies of one game could mean the same player by these names. That is
// too little to tell of two games: "Brook, T" may be Tom in one and Tina in the next.
func (p Player) MayBe(other Player) bool {
	if p.FideID != "" && other.FideID != "" {
		return p.FideID == other.FideID
	}
	return p.Name == other.Name || covers(p.Name, other.Name) || covers(other.Name, p.Name)
}

// covers reports whether a name has the words of a shorter one, at least one of them in full.
func covers(name, shorter string) bool {
	for _, words := range spellings(name) {
		if slices.ContainsFunc(spellings(shorter), func(some []string) bool { return hasAll(words, some) }) {
			return true
		}
	}
	return false
}

func hasAll(words, some []string) bool {
	rest, inFull := slices.Clone(words), false
	for _, word := range some {
		at := slices.Index(rest, word)
		inFull = inFull || at >= 0
		if at < 0 && isInitial(word) {
			at = slices.IndexFunc(rest, func(whole string) bool { return strings.HasPrefix(whole, word) })
		}
		if at < 0 {
			return false
		}
		rest = slices.Delete(rest, at, at+1)
	}
	return inFull
}

func isInitial(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return size == len(word) && unicode.IsLetter(first)
}
