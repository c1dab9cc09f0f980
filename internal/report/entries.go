package report

import (
	"io"
	"strconv"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/record"
)

// An EntryView is a game of the library, as a list shows it.
type EntryView struct {
	Format int    `json:"format"`
	White  string `json:"white"`
	Black  string `json:"black"`
	Date   string `json:"date"`
	Speed  string `json:"speed"`
	library.Entry
}

// EntryViewOf returns the view of one game.
func EntryViewOf(e library.Entry) EntryView {
	g := record.Game{Tags: e.Tags}
	return EntryView{record.Format, g.Player("White"), g.Player("Black"), g.Known("Date"), header.ParseTimeControl(e.Control).Speed(), e}
}

// Entries lists games of the library, a line for each.
func Entries(w io.Writer, style Style, asJSON bool, games []library.Entry) error {
	const nameWidth = 20
	p := &printer{w: w, Style: style}
	for _, game := range games {
		if e := EntryViewOf(game); asJSON && p.err == nil {
			p.err = WriteJSON(w, e)
		} else {
			p.line("%s  %s  %s  %s  %s  %s  %s", p.dim(strconv.Itoa(e.ID)).right(5), plain(e.Date).left(10), plain(text.Clip(e.White, nameWidth)).left(nameWidth),
				plain(text.Clip(e.Black, nameWidth)).left(nameWidth), plain(e.Result).left(7), plain(e.Speed).left(9), p.dim(e.Opening))
		}
	}
	return p.err
}
