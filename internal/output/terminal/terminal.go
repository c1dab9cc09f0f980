// Package terminal prints lines, tables and boards for a person to read. A user's text never passes
// for an escape code.
package terminal

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
)

// Style says what the output can show.
type Style struct {
	Color bool
	Width int // to wrap at; 0 for no wrapping
}

// Styled is text that is safe to print, escape codes and all. Every other string
// that a Printer is given may be a user's, and is made plain.
type Styled string

// A Printer writes lines of text, and remembers the first error.
type Printer struct {
	Style
	W   io.Writer
	Err error
}

// New returns a printer.
func New(w io.Writer, style Style) *Printer { return &Printer{Style: style, W: w} }

// Line prints one, as fmt would.
func (p *Printer) Line(format string, args ...any) {
	for i, arg := range args {
		if s, ok := arg.(string); ok {
			args[i] = text.Plain(s)
		}
	}
	if p.Err == nil {
		_, p.Err = io.WriteString(p.W, strings.TrimRight(fmt.Sprintf(format, args...), " ")+"\n")
	}
}

// Blank prints an empty line.
func (p *Printer) Blank() { p.Line("") }

// Plain makes a text safe.
func Plain(s string) Styled { return Styled(text.Plain(s)) }

// Paint gives a text the look that an escape code names.
func (p *Printer) Paint(code, s string) Styled {
	if !p.Color || s == "" {
		return Plain(s)
	}
	return Styled("\x1b[" + code + "m" + text.Plain(s) + "\x1b[0m")
}

// Bold makes a text stand out.
func (p *Printer) Bold(s string) Styled { return p.Paint("1", s) }

// Dim makes it recede.
func (p *Printer) Dim(s string) Styled { return p.Paint("2", s) }

// InColorOf uses the nearest of the 256 colours that every terminal has.
func (p *Printer) InColorOf(label record.Label, s string) Styled {
	rgb, _ := strconv.ParseUint(strings.TrimPrefix(label.Color, "#"), 16, 32) // the loader checked it
	level := func(channel uint64) uint64 { return (max(channel&0xff, 35) - 35) / 40 }
	code := fmt.Sprintf("38;5;%d", 16+36*level(rgb>>16)+6*level(rgb>>8)+level(rgb))
	if label.Tone == record.TonePraise || label.Tone == record.ToneError {
		code = "1;" + code
	}
	return p.Paint(code, s)
}

// Labels names a verdict's grade and badge.
func (p *Printer) Labels(j record.Judged) Styled {
	var names []string
	for _, label := range j.Review.LabelsOf(j.Verdict) {
		names = append(names, string(p.InColorOf(label, label.Name)))
	}
	return Styled(strings.Join(names, ", "))
}

var escapeCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// Width counts the columns that it takes.
func (s Styled) Width() int { return uniseg.StringWidth(escapeCode.ReplaceAllString(string(s), "")) }

// Left pads it on the right.
func (s Styled) Left(width int) Styled {
	return s + Styled(strings.Repeat(" ", max(0, width-s.Width())))
}

// Right pads it on the left.
func (s Styled) Right(width int) Styled {
	return Styled(strings.Repeat(" ", max(0, width-s.Width()))) + s
}

// Hanging prints a text after a lead, wrapped so that it stays clear of the lead.
func (p *Printer) Hanging(lead Styled, body string) {
	const leastRoom = 24
	room := p.Width - lead.Width()
	if room < leastRoom {
		p.Line("%s%s", lead, body)
		return
	}
	current := ""
	for word := range strings.FieldsSeq(body) {
		if current != "" && uniseg.StringWidth(current+" "+word) > room {
			p.Line("%s%s", lead, current)
			lead, current = Styled("").Left(lead.Width()), ""
		}
		current = strings.TrimLeft(current+" "+word, " ")
	}
	p.Line("%s%s", lead, current)
}

// Table prints rows with the first column to the left and the others to the right.
func (p *Printer) Table(rows [][]Styled) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.Width())
		}
	}
	for _, row := range rows {
		line := "  " + row[0].Left(widths[0])
		for i, cell := range row[1:] {
			line += "  " + cell.Right(widths[i+1])
		}
		p.Line("%s", Styled(strings.TrimRight(string(line), " ")))
	}
}

// LastToLeft has a table's last column start on the left, as text does.
func LastToLeft(rows [][]Styled) [][]Styled {
	width := 0
	for _, row := range rows {
		width = max(width, row[len(row)-1].Width())
	}
	for _, row := range rows {
		row[len(row)-1] = row[len(row)-1].Left(width)
	}
	return rows
}

// Heading is the first row of a table.
func (p *Printer) Heading(cells ...string) []Styled {
	row := make([]Styled, len(cells))
	for i, cell := range cells {
		row[i] = p.Bold(cell)
	}
	return row
}

// Count writes a whole number.
func Count(n int) Styled { return Styled(strconv.Itoa(n)) }

// Figure writes a number with one decimal, or a dash if there is none.
func Figure(x *float64, unit string) Styled { return Styled(speech.Words(nil).Figure(x, unit)) }
