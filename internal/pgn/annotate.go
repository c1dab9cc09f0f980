package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// An Annotation is what a review adds to a move.
type Annotation struct {
	NAG     int   // 0 for none
	Eval    *Eval // replaces the move's [%eval]; nil leaves it
	Comment string
	Better  predicates.Line
}

// What a review adds is fenced by commands, which viewers hide, so that the next
// review can replace it even if an editor has merged it into a person's comment.
const lineMarker = "[%kibitz line]"

var (
	fenced = regexp.MustCompile(`(?s)\s*\[%kibitz\s+(\d+)\].*?\[%kibitz\s+end\]`)
	// inert keeps a comment's text from closing the comment or posing as a command.
	inert = strings.NewReplacer("{", "(", "}", ")", "[%", "[ %")
)

// Annotated returns a copy of the move with a in place of any earlier
// annotation. Everything that a person wrote is kept.
func (p Ply) Annotated(a Annotation) Ply {
	p.NAGs, p.Comments, p.Variations = slices.Clone(p.NAGs), slices.Clone(p.Comments), slices.Clone(p.Variations)
	p.removeAnnotation()

	if slices.Contains(p.NAGs, a.NAG) {
		a.NAG = 0
	}
	if a.NAG != 0 {
		p.NAGs = slices.Insert(p.NAGs, 0, a.NAG)
	}
	if a.Eval != nil {
		p.setEval(*a.Eval)
	}
	if a.Comment != "" || a.NAG != 0 {
		body := inert.Replace(text.Plain(a.Comment))
		p.Comments = append(p.Comments, "[%kibitz "+strconv.Itoa(a.NAG)+"] "+body+" [%kibitz end]")
	}
	if len(a.Better.Moves) > 0 && !slices.ContainsFunc(p.Variations, func(v Variation) bool { return v.isMarked() }) {
		line := variationOf(a.Better)
		line.Plies[len(line.Plies)-1].Comments = []string{lineMarker}
		p.Variations = append(p.Variations, line)
	}
	return p
}

func (p *Ply) removeAnnotation() {
	for i, comment := range p.Comments {
		if !strings.Contains(comment, "[%kibitz") {
			continue
		}
		for _, match := range fenced.FindAllStringSubmatch(comment, -1) {
			nag, _ := strconv.Atoi(match[1])
			if at := slices.Index(p.NAGs, nag); at >= 0 && nag != 0 {
				p.NAGs = slices.Delete(p.NAGs, at, at+1)
			}
		}
		p.Comments[i] = strings.TrimSpace(fenced.ReplaceAllString(comment, ""))
	}
	p.Comments = slices.DeleteFunc(p.Comments, func(c string) bool { return c == "" })
	p.Variations = slices.DeleteFunc(p.Variations, func(v Variation) bool { return v.isMarked() && !v.isEdited() })
}

func (p *Ply) setEval(eval Eval) {
	command := "[%eval " + eval.String() + "]"
	for i, comment := range p.Comments {
		if _, from, to, ok := findCommand(comment, "eval"); ok {
			p.Comments[i] = comment[:from] + command + comment[to:]
			return
		}
	}
	p.Comments = slices.Insert(p.Comments, 0, command)
}

func isLineMarker(comment string) bool {
	return strings.Join(strings.Fields(comment), " ") == lineMarker
}

// isMarked reports whether a review added the variation.
func (v Variation) isMarked() bool {
	return slices.ContainsFunc(v.Plies, func(p Ply) bool { return slices.ContainsFunc(p.Comments, isLineMarker) })
}

// isEdited reports whether a person has since added to a marked variation.
func (v Variation) isEdited() bool {
	notes := len(v.Intro) + len(v.Outro)
	for _, p := range v.Plies {
		notes += len(p.Comments) + len(p.NAGs) + len(p.Variations)
	}
	return notes > 1 || len(v.Plies[len(v.Plies)-1].Comments) == 0
}
