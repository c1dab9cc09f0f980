package pgn

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const lineWidth = 79

var escapeTag = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

// Write writes a game in standard form, as UTF-8. A damaged game is written as
// it was read. Text around the game becomes lines that start with %.
func Write(w io.Writer, g *Game) error {
	var out writer
	out.prose(g.Before)
	switch {
	case g.Err == nil:
		for _, tag := range g.Tags {
			fmt.Fprintf(&out, "[%s \"%s\"]\n", tag.Name, escapeTag.Replace(tag.Value))
		}
		if len(g.Tags) > 0 {
			out.WriteByte('\n')
		}
		out.variation(g.Main, halfMoves(g.Start))
		out.token(g.Result)
	case g.Raw == "":
		return fmt.Errorf("game %d is too large to pass through", g.Number)
	default:
		out.WriteString(g.Raw)
	}
	out.WriteString("\n\n")
	out.prose(g.After)
	_, err := out.WriteTo(w)
	return err
}

type writer struct {
	bytes.Buffer
	column int
	glued  bool // the next token follows without a space
}

func (w *writer) prose(lines []string) {
	for _, line := range lines {
		if !strings.HasPrefix(line, "%") {
			w.WriteString("% ")
		}
		w.WriteString(line + "\n")
	}
	if len(lines) > 0 {
		w.WriteByte('\n')
	}
}

func (w *writer) token(s string) {
	switch {
	case w.column == 0, w.glued:
	case w.column+1+len(s) > lineWidth && s[0] != '%':
		w.newline()
	default:
		w.WriteByte(' ')
		w.column++
	}
	w.WriteString(s)
	w.column, w.glued = w.column+len(s), false
}

func (w *writer) newline() {
	w.WriteByte('\n')
	w.column = 0
}

func (w *writer) comments(comments []string) {
	for _, comment := range comments {
		if strings.Contains(comment, "}") { // only a semicolon comment can hold one
			w.token("; " + comment)
			w.newline()
		} else {
			w.token("{" + comment + "}")
		}
	}
}

func (w *writer) variation(v Variation, halfMoves int) {
	w.comments(v.Intro)
	numbered := true
	for i, ply := range v.Plies {
		if at := halfMoves + i; numbered || at%2 == 0 {
			w.token(moveNumber(at) + " " + ply.SAN)
		} else {
			w.token(ply.SAN)
		}
		for _, nag := range ply.NAGs {
			w.token("$" + strconv.Itoa(nag))
		}
		w.comments(ply.Comments)
		for _, alternative := range ply.Variations {
			w.token("(")
			w.glued = true
			w.variation(alternative, halfMoves+i)
			w.glued = true
			w.token(")")
			w.comments(alternative.Outro)
		}
		numbered = len(ply.Comments)+len(ply.Variations) > 0
	}
}
