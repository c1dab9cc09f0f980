package pgn

import (
	"fmt"
	"hash/fnv"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// A review's comment is fenced by commands, which viewers hide:
//
//	[%kibitz 4] Blunder. Qe7 was best. [%kibitz sum 1x9k 0b2c] [%kibitz end]
//
// The number is the NAG that the review added, and the sum has a fingerprint for each
// sentence and drawing command. So the next review takes back its own words and no others,
// even if an editor has merged comments or a person has typed inside the fence. Where the sum
// or the whole fence is gone, an [Author] tells whose a sentence is.
var (
	fenced     = regexp.MustCompile(`(?s)\[%kibitz\s+(\d+)\](.*?)(?:\[%kibitz\s+end\]|$)`)
	sumCommand = regexp.MustCompile(`\[%kibitz\s+sum\s([^\]]*)\]`)
	anyCommand = regexp.MustCompile(`\[%[^\]]*\]`)
	// harmless keeps a comment's text from closing the comment or posing as a command.
	harmless = strings.NewReplacer("{", "(", "}", ")", "[%", "[ %")
)

// An Author knows what reviews write.
type Author interface {
	// Label reports whether a sentence is a label's name, and gives that label's NAG.
	Label(sentence string) (nag int, ok bool)
	// CouldSay reports whether a sentence has the form of one in a reason.
	CouldSay(sentence string) bool
}

// Inert makes a text safe as a comment.
func Inert(comment string) string { return text.OneLine(harmless.Replace(text.Plain(comment))) }

func fence(nag int, comment string) string {
	sum := ""
	for _, piece := range pieces(comment) {
		sum += " " + fingerprint(piece)
	}
	if sum != "" {
		comment += " [%kibitz sum" + sum + "]"
	}
	return fmt.Sprintf("[%%kibitz %d] %s [%%kibitz end]", nag, comment)
}

func fingerprint(sentence string) string {
	const fourDigits = 36 * 36 * 36 * 36
	hash := fnv.New32a()
	hash.Write([]byte(sentence))
	return strconv.FormatUint(fourDigits+uint64(hash.Sum32())%fourDigits, 36)[1:]
}

// pieces cuts a comment into its commands and its sentences.
func pieces(comment string) (all []string) {
	commands := anyCommand.FindAllString(comment, -1)
	for i, between := range anyCommand.Split(comment, -1) {
		all = append(all, text.Sentences(between)...)
		if i < len(commands) {
			all = append(all, unwrapped(commands[i]))
		}
	}
	return all
}

// retract takes back what an earlier review said of a move, and its NAG. fresh is what
// this review says. It returns the words that were taken from outside a fence.
func (p *Ply) retract(fresh string, author Author) (unfenced []string) {
	p.NAGs = slices.Clone(p.NAGs)
	dropNAG := func(nag int) {
		if at := slices.Index(p.NAGs, nag); at >= 0 && nag != 0 {
			p.NAGs = slices.Delete(p.NAGs, at, at+1)
		}
	}
	var kept []string
	for _, comment := range p.Comments {
		var personal []string
		from := 0
		for _, at := range fenced.FindAllStringSubmatchIndex(comment, -1) {
			nag, _ := strconv.Atoi(comment[at[2]:at[3]]) // too large a number is no NAG
			dropNAG(nag)
			personal, from = append(personal, comment[from:at[0]], personalPart(comment[at[4]:at[5]], fresh, author)), at[1]
		}
		rest, ours, nag := cutUnfenced(joinWords(append(personal, comment[from:])...), fresh, author)
		dropNAG(nag)
		if rest != "" {
			kept = append(kept, rest)
		}
		unfenced = append(unfenced, strings.FieldsFunc(ours, func(r rune) bool { return strings.ContainsRune(" .,:", r) })...)
	}
	p.Comments = kept
	return unfenced
}

func joinWords(parts ...string) string {
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// personalPart is what a person has typed inside a fence.
func personalPart(inside, fresh string, author Author) string {
	sum := sumCommand.FindStringSubmatch(inside)
	all := pieces(sumCommand.ReplaceAllString(inside, " "))
	if sum == nil {
		return joinWords(slices.DeleteFunc(all, func(piece string) bool {
			_, isLabel := author.Label(piece)
			return isLabel || isSaid(piece, fresh, author)
		})...)
	}
	prints := map[string]int{}
	for one := range strings.FieldsSeq(sum[1]) {
		prints[one]++
	}
	for i, piece := range all {
		all[i], _ = cutEnding(piece, func(sentence string) bool {
			one := fingerprint(sentence)
			if prints[one] == 0 {
				return false
			}
			prints[one]--
			return true
		})
	}
	return joinWords(all...)
}

func isSaid(sentence, fresh string, author Author) bool {
	return slices.Contains(text.Sentences(fresh), sentence) || author.CouldSay(sentence)
}

// cutEnding cuts off the longest ending that is a review's sentence. A note without a
// full stop runs into the sentence after it.
func cutEnding(piece string, isOurs func(sentence string) bool) (before, ending string) {
	const longestSentence = 2000
	for at := max(0, len(piece)-longestSentence); at < len(piece); at++ {
		if (at == 0 || piece[at-1] == ' ') && isOurs(piece[at:]) {
			return piece[:at], piece[at:]
		}
	}
	return piece, ""
}

// cutUnfenced finds a review's comment whose commands a site has stripped: the very
// words of this review, or a label's name with sentences of a reason after it. People and
// other programs write short comments of that form too, such as "Blunder. Qe7 was best."
func cutUnfenced(comment, fresh string, author Author) (rest, ours string, nag int) {
	const fewestWords = 5
	isLong := func(s string) bool { return len(strings.Fields(s)) >= fewestWords }
	if before, after, found := strings.Cut(text.OneLine(comment), fresh); found && fresh != "" && (isLong(fresh) || before+after == "") {
		nag, _ = author.Label(text.Sentences(fresh)[0])
		return joinWords(before, after), fresh, nag
	}
	if !isLong(anyCommand.ReplaceAllString(comment, "")) {
		return comment, "", 0
	}
	all := pieces(comment)
	for i, piece := range all {
		if ours == "" {
			all[i], ours = cutEnding(piece, func(sentence string) (isLabel bool) {
				nag, isLabel = author.Label(sentence)
				return isLabel
			})
		} else if isSaid(piece, fresh, author) {
			all[i], ours = "", ours+" "+piece
		}
	}
	if !isLong(ours) {
		return comment, "", 0
	}
	return joinWords(all...), ours, nag
}
