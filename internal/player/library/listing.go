package library

import (
	"io"
	"strconv"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
)

// A Listed game is an entry with what a list says of it.
type Listed struct {
	Format int    `json:"format"`
	White  string `json:"white"`
	Black  string `json:"black"`
	Date   string `json:"date"`
	Speed  string `json:"speed"`
	Entry
}

// Listed returns the game as a list shows it.
func (e Entry) Listed() Listed {
	g := record.Game{Tags: e.Tags}
	return Listed{
		record.Format, g.Player("White", nil), g.Player("Black", nil), g.Known("Date"), header.ParseTimeControl(e.Control).Speed(), e,
	}
}

// WriteList writes a line for each of some games.
func WriteList(w io.Writer, style terminal.Style, asJSON bool, games []Entry) error {
	p := terminal.New(w, style)
	cell := func(s string, width int) terminal.Styled { return terminal.Plain(s).Left(width) }
	name := func(s string) terminal.Styled {
		const width = 20
		return cell(text.Clip(s, width), width)
	}
	for i := 0; p.Err == nil && i < len(games); i++ {
		if e := games[i].Listed(); asJSON {
			p.Err = asjson.Line(w, e)
		} else {
			p.Line("%s  %s  %s  %s  %s  %s  %s",
				p.Dim(strconv.Itoa(e.ID)).
					Right(5), cell(e.Date, 10), name(e.White), name(e.Black), cell(e.Result, 7), cell(e.Speed, 9), p.Dim(e.Opening))
		}
	}
	return p.Err
}
