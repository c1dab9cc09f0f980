package pgn

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record"
)

var drawingCommand = regexp.MustCompile(`\[%c(?:al|sl)\s([^\]]*)\]`)

// drawing writes an annotation's marks and arrows as [%csl] and [%cal]. It leaves out those
// that the move has already: a site that strips our commands keeps these as the user's own.
func (p *Ply) drawing(a Annotation) string {
	var drawn []string
	for _, command := range drawingCommand.FindAllStringSubmatch(strings.Join(p.Comments, " "), -1) {
		drawn = append(drawn, strings.Fields(strings.ReplaceAll(command[1], ",", " "))...)
	}
	command := func(name string, shapes []string) string {
		shapes = slices.DeleteFunc(shapes, func(shape string) bool { return slices.Contains(drawn, shape) })
		if len(shapes) == 0 {
			return ""
		}
		return "[%" + name + " " + strings.Join(shapes, ",") + "]"
	}
	letter := func(color string) string { return strings.ToUpper(color[:1]) }
	return joinWords(
		command("csl", lists.Map(a.Marks, func(m record.Mark) string { return letter(m.Color) + m.Square })),
		command("cal", lists.Map(a.Arrows, func(arrow record.Arrow) string { return letter(arrow.Color) + arrow.From + arrow.To })),
	)
}
