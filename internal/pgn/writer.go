package pgn

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/predicates"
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
		out.mainLine(g)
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
	inPair bool // a move of Black's would need no number
}

// WriteText writes lines that belong to no game, as [Write] does.
func WriteText(w io.Writer, lines []string) error {
	var out writer
	out.prose(lines)
	_, err := out.WriteTo(w)
	return err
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

func (w *writer) comments(comments ...string) {
	for _, comment := range comments {
		if strings.Contains(comment, "}") { // only a semicolon comment can hold one
			w.token("; " + comment)
			w.newline()
		} else {
			w.token("{" + comment + "}")
		}
		w.inPair = false
	}
}

func (w *writer) move(san string, halfMoves int) {
	if !w.inPair || halfMoves%2 == 0 {
		san = moveNumber(halfMoves) + " " + san
	}
	w.token(san)
	w.inPair = true
}

func (w *writer) mainLine(g *Game) {
	w.comments(g.Main.Intro...)
	board := g.Start
	for _, ply := range g.Main.Plies {
		w.move(board.SAN(ply.Move), halfMoves(board))
		for _, nag := range ply.NAGs {
			w.token("$" + strconv.Itoa(nag))
		}
		w.comments(ply.Comments...)
		if len(ply.asides) > 0 {
			w.asides(ply.asides, board, g.notation)
		}
		board = board.Play(ply.Move)
	}
}

// asides writes the variations of the move that is played on a board.
func (w *writer) asides(asides tape, board *predicates.Board, n notation) {
	type lastMove struct {
		before, after *predicates.Board
		halfMoves     int
	}
	open := []lastMove{{before: board, halfMoves: halfMoves(board)}}
	for token := range asides.tokens() {
		switch last := &open[len(open)-1]; token.kind {
		case openToken:
			open = append(open, lastMove{after: last.before, halfMoves: last.halfMoves - 1})
			w.token("(")
			w.glued, w.inPair = true, false
		case closeToken:
			open, w.glued, w.inPair = open[:len(open)-1], true, false
			w.token(")")
		case writtenToken, sanToken:
			san, after := n.play(last.after, token)
			*last = lastMove{last.after, after, last.halfMoves + 1}
			w.move(san, last.halfMoves)
		case nagToken:
			w.token("$" + token.text)
		case commentToken:
			w.comments(token.text)
		}
	}
}

// MarshalText is [Write].
func (g *Game) MarshalText() ([]byte, error) {
	var out bytes.Buffer
	err := Write(&out, g)
	return out.Bytes(), err
}
