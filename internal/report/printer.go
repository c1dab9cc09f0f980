package report

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

// Style says what the output can show.
type Style struct {
	Color bool
	Width int // to wrap at; 0 for no wrapping
}

// styled is text that is safe to print, escape codes and all. Every other string
// that a printer is given may be a user's, and is made plain.
type styled string

// A printer writes lines of text, and remembers the first error.
type printer struct {
	Style
	w   io.Writer
	err error
}

func (p *printer) line(format string, args ...any) {
	for i, arg := range args {
		if s, ok := arg.(string); ok {
			args[i] = text.Plain(s)
		}
	}
	if p.err == nil {
		_, p.err = io.WriteString(p.w, strings.TrimRight(fmt.Sprintf(format, args...), " ")+"\n")
	}
}

func (p *printer) blank() { p.line("") }

func plain(s string) styled { return styled(text.Plain(s)) }

func (p *printer) paint(code, s string) styled {
	if !p.Color || s == "" {
		return plain(s)
	}
	return styled("\x1b[" + code + "m" + text.Plain(s) + "\x1b[0m")
}

func (p *printer) bold(s string) styled { return p.paint("1", s) }
func (p *printer) dim(s string) styled  { return p.paint("2", s) }

// inColorOf uses the nearest of the 256 colours that every terminal has.
func (p *printer) inColorOf(label engine.Label, s string) styled {
	rgb, _ := strconv.ParseUint(strings.TrimPrefix(label.Color, "#"), 16, 32) // the loader checked it
	level := func(channel uint64) uint64 { return (max(channel&0xff, 35) - 35) / 40 }
	code := fmt.Sprintf("38;5;%d", 16+36*level(rgb>>16)+6*level(rgb>>8)+level(rgb))
	if label.Tone == engine.TonePraise || label.Tone == engine.ToneError {
		code = "1;" + code
	}
	return p.paint(code, s)
}

// labels names a verdict's grade and badge.
func (p *printer) labels(j record.Judged) styled {
	var names []string
	for _, label := range j.Review.LabelsOf(j.Verdict) {
		names = append(names, string(p.inColorOf(label, label.Name)))
	}
	return styled(strings.Join(names, ", "))
}

var escapeCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

func (s styled) width() int { return uniseg.StringWidth(escapeCode.ReplaceAllString(string(s), "")) }

func (s styled) left(width int) styled {
	return s + styled(strings.Repeat(" ", max(0, width-s.width())))
}

func (s styled) right(width int) styled {
	return styled(strings.Repeat(" ", max(0, width-s.width()))) + s
}

// hanging prints a text after a lead, wrapped so that it stays clear of the lead.
func (p *printer) hanging(lead styled, body string) {
	const leastRoom = 24
	room := p.Width - lead.width()
	if room < leastRoom {
		p.line("%s%s", lead, body)
		return
	}
	current := ""
	for word := range strings.FieldsSeq(body) {
		if current != "" && uniseg.StringWidth(current+" "+word) > room {
			p.line("%s%s", lead, current)
			lead, current = styled("").left(lead.width()), ""
		}
		current = strings.TrimLeft(current+" "+word, " ")
	}
	p.line("%s%s", lead, current)
}

// table prints rows with the first column to the left and the others to the right.
func (p *printer) table(rows [][]styled) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.width())
		}
	}
	for _, row := range rows {
		line := "  " + row[0].left(widths[0])
		for i, cell := range row[1:] {
			line += "  " + cell.right(widths[i+1])
		}
		p.line("%s", line)
	}
}

func (p *printer) heading(cells ...string) []styled {
	row := make([]styled, len(cells))
	for i, cell := range cells {
		row[i] = p.bold(cell)
	}
	return row
}

// board draws the position before a move, from the mover's side, with the move's
// two squares in brackets.
func (p *printer) board(m *record.Move) {
	placement, _, _ := strings.Cut(m.FEN, " ")
	var men []rune // from a8 to h1
	for _, c := range strings.ReplaceAll(placement, "/", "") {
		if unicode.IsDigit(c) {
			men = append(men, slices.Repeat([]rune{'·'}, int(c-'0'))...)
		} else {
			men = append(men, c)
		}
	}
	files, ranks := []rune("abcdefgh"), []rune("87654321")
	if m.Side() == "Black" {
		slices.Reverse(men)
		slices.Reverse(files)
		slices.Reverse(ranks)
	}
	for i, rank := range ranks {
		row := ""
		for j, file := range files {
			if man := string(men[i*len(files)+j]); strings.Contains(m.UCI, string(file)+string(rank)) {
				row += "[" + man + "]"
			} else {
				row += " " + man + " "
			}
		}
		p.line("  %s %s", p.dim(string(rank)), row)
	}
	p.line("     %s", p.dim(strings.Join(strings.Split(string(files), ""), "  ")))
	p.line("  %s", p.dim(m.FEN))
}

func count(n int) styled { return styled(strconv.Itoa(n)) }

// figure writes a number with one decimal, or a dash if there is none.
func figure(x *float64, unit string) styled {
	if x == nil {
		return "–"
	}
	return styled(strconv.FormatFloat(*x, 'f', 1, 64) + unit)
}

// WriteJSON writes a value as one line of JSON.
func WriteJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
