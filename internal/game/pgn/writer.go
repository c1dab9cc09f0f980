package pgn

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/predicates"
)

var escapeTag = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

// Write writes a game in the standard's export form, and in its own encoding. A damaged game is
// written as it was read. Text around the game becomes lines that start with %.
func Write(w io.Writer, g *Game) error {
	var out writer
	if err := out.game(g); err != nil {
		return err
	}
	_, err := w.Write(g.Encoding.Encode(out.String()))
	return err
}

func (w *writer) game(g *Game) error {
	w.prose(g.Before)
	switch {
	case g.Err == nil:
		for _, tag := range g.header() {
			fmt.Fprintf(w, "[%s \"%s\"]\n", tag.Name, escapeTag.Replace(tag.Value))
		}
		if len(g.Tags) > 0 {
			w.WriteByte('\n')
		}
		w.mainLine(g)
		w.token(g.Result)
	case g.Raw == "":
		return fmt.Errorf("game %d is too large to pass through", g.Number)
	default:
		w.WriteString(g.Raw)
	}
	w.WriteString("\n\n")
	w.prose(g.After)
	return nil
}

// header is the game's tags, with the SetUp that must stand beside a FEN.
func (g *Game) header() []Tag {
	if !g.hasFEN() {
		return g.Tags
	}
	tags := slices.Clone(g.Tags)
	named := func(name string) int {
		return slices.IndexFunc(tags, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
	}
	tags[named("FEN")].Name = "FEN"
	if named("SetUp") < 0 {
		tags = slices.Insert(tags, named("FEN"), Tag{Name: "SetUp"})
	}
	tags[named("SetUp")] = Tag{Name: "SetUp", Value: "1"}
	return tags
}

type writer struct {
	strings.Builder
	column int
	opens  string // the bracket that the next token starts with
	inPair bool   // a move of Black's would need no number
	// verbatim leaves comments unwrapped, so that they are read back exactly.
	verbatim bool
}

// Bytes returns the lines as [Write] writes those around a game.
func (p Prose) Bytes() []byte {
	var out writer
	out.prose(p.Lines)
	return p.Encoding.Encode(out.String())
}

func (w *writer) prose(lines []string) {
	for _, line := range lines {
		if strings.HasPrefix(line, "%") { // a program's data, perhaps
			w.WriteString(line + "\n")
			continue
		}
		for _, part := range wrapped(line) {
			w.WriteString("% " + part + "\n")
		}
	}
	if len(lines) > 0 {
		w.WriteByte('\n')
	}
}

func (w *writer) token(s string) { w.put(chunk{" ", s}) }

// put starts a new line if the gap has one, or the text needs it.
func (w *writer) put(c chunk) {
	c.text, w.opens = w.opens+c.text, ""
	switch breaks := strings.Count(c.gap, "\n"); {
	case breaks > 0:
		c.gap, w.column = c.gap[strings.LastIndexByte(c.gap, '\n')+1:], 0
		w.WriteString(strings.Repeat("\n", breaks))
		if len(c.gap)+len(c.text) > lineWidth && c.text[0] != '%' {
			c.gap = ""
		}
	case w.column == 0:
		c.gap = ""
	case w.column+len(c.gap)+len(c.text) > lineWidth && c.text[0] != '%':
		w.newline()
		c.gap = ""
	}
	w.WriteString(c.gap)
	w.WriteString(c.text)
	w.column += len(c.gap) + len(c.text)
}

func (w *writer) newline() {
	w.WriteByte('\n')
	w.column = 0
}

func (w *writer) comments(comments ...string) {
	for _, comment := range comments {
		if w.verbatim || !strings.Contains(comment, "}") {
			w.comment(comment)
			continue
		}
		for _, part := range wrapped(comment) {
			w.comment(part)
		}
	}
}

func (w *writer) comment(comment string) {
	w.inPair = false
	switch {
	case strings.Contains(comment, "}"): // only a semicolon comment can hold one
		w.token("; " + comment)
		w.newline()
	case w.verbatim:
		w.token("{" + comment + "}")
	default:
		gap := " "
		for c := range chunks("{" + comment + "}") {
			c.gap, gap = gap+c.gap, ""
			w.put(c)
		}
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
	board, count := g.Start, halfMoves(g.Start)
	for i := range g.Main.Plies {
		ply := &g.Main.Plies[i]
		w.ply(ply, board.SAN(ply.Move), board, count+i, g.notation)
		board = board.Play(ply.Move)
	}
	for i := range g.signal {
		w.ply(&g.signal[i], g.signal[i].written, board, count+len(g.Main.Plies)+i, g.notation)
		board = nil
	}
}

// ply writes a move that is played on a board, which is nil if there is no such position.
func (w *writer) ply(ply *Ply, san string, board *predicates.Board, halfMoves int, n notation) {
	w.move(san, halfMoves)
	for _, nag := range ply.NAGs {
		w.token("$" + strconv.Itoa(nag))
	}
	w.comments(ply.Comments...)
	if len(ply.asides) > 0 {
		w.asides(ply.asides, board, halfMoves, n)
	}
}

// asides writes the variations of the move that is played on a board.
func (w *writer) asides(asides tape, board *predicates.Board, halfMoves int, n notation) {
	type lastMove struct {
		before, after *predicates.Board
		halfMoves     int
	}
	open := []lastMove{{before: board, halfMoves: halfMoves}}
	for token := range asides.tokens() {
		switch last := &open[len(open)-1]; token.kind {
		case openToken:
			open = append(open, lastMove{after: last.before, halfMoves: last.halfMoves - 1})
			w.opens, w.inPair = w.opens+"(", false
		case closeToken:
			open, w.inPair = open[:len(open)-1], false
			w.put(chunk{text: ")"})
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

// MarshalText is [Write] as UTF-8, with each comment as it is, however long its lines.
func (g *Game) MarshalText() ([]byte, error) {
	out := writer{verbatim: true}
	err := out.game(g)
	return []byte(out.String()), err
}
