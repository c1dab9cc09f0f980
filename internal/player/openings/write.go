package openings

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// Columns are the titles of a branch's [Tree.Cells].
func (t *Tree) Columns() []string {
	return lists.Map([]string{"gamesColumn", "scoreColumn", "afterTheory", "leftTheory"}, func(key string) string {
		return t.Rules.Words.Say(key)
	})
}

// Cells are some figures as a person reads them.
func (t *Tree) Cells(f Figures) []string {
	words := t.Rules.Words
	score, standing := words.Figure(nil, ""), words.Figure(nil, "")
	if f.Score != nil {
		score = fmt.Sprintf("%.0f%%", 100**f.Score)
	}
	if f.AfterTheory != nil {
		standing = f.AfterTheory.In(words)
	}
	left := words.Say("leftBy", "{own}", strconv.Itoa(f.LeftByPlayer), "{other}", strconv.Itoa(f.LeftByOpponent))
	return []string{strconv.Itoa(f.Games), score, standing, left}
}

// Advice says that a move is poor, or is "".
func (t *Tree) Advice(b Branch) string {
	switch words := t.Rules.Words; {
	case b.Instead != "":
		return words.Say("playInstead", "{move}", words.Moves(b.Instead))
	case b.IsPoor:
		return words.Say("poorMove")
	default:
		return ""
	}
}

// Notes say how to read a position's figures, and what they lack.
func (t *Tree) Notes(n Node) []string {
	words, fewest := t.Rules.Words, t.Rules.Thresholds.BranchGames
	notes := []string{words.Say("treeLegend")}
	if n.Games == 0 {
		return []string{words.Say("noGameReached")}
	} else if float64(n.Games) < fewest {
		notes = append(notes, words.Say("tooFewForTree", "{games}", fmt.Sprint(fewest)))
	}
	if n.Unjudged > 0 {
		notes = append(notes, words.Count("unjudgedGames", n.Unjudged))
	}
	return notes
}

// Write writes the tree from a position, for each colour with which the player reached it.
func (t *Tree) Write(w io.Writer, style terminal.Style, asJSON bool, from *predicates.Board) error {
	p, words := terminal.New(w, style), t.Rules.Words
	isReached := false
	for _, color := range []string{"white", "black"} {
		n := t.Grown(color, from)
		if n.Games == 0 {
			continue
		}
		if isReached = true; asJSON {
			p.Err = cmp.Or(p.Err, asjson.Line(w, struct {
				Format int    `json:"format"`
				Player string `json:"player"`
				Color  string `json:"color"`
				Node
			}{record.Format, t.Player, color, n}))
			continue
		}
		p.Line("%s", p.Bold(words.Say("openingsOf", "{who}", t.Player, "{side}", words.Side(color))))
		rows := [][]terminal.Styled{
			p.Heading(append(append([]string{""}, t.Columns()...), "")...), t.row(words.Say("all"), n.Figures, n.Opening),
		}
		p.Table(terminal.LastToLeft(t.rows(rows, n.Moves, "")))
		p.Hanging("  ", strings.Join(t.Notes(n), " "))
		p.Blank()
	}
	if !isReached && !asJSON {
		p.Hanging("", words.Say("noGameReached"))
	}
	return p.Err
}

func (t *Tree) row(name string, f Figures, remark string) []terminal.Styled {
	return lists.Map(append(append([]string{name}, t.Cells(f)...), remark), terminal.Plain)
}

// rows puts a few moves that all the same games went on with into one row.
func (t *Tree) rows(rows [][]terminal.Styled, branches []Branch, indent string) [][]terminal.Styled {
	const mostInRow = 4
	for _, b := range branches {
		line, opening := record.Line{Moves: []record.Step{b.Step}}, b.Opening
		for len(line.Moves) < mostInRow && !b.IsPoor && b.Reached == b.Games && len(b.Next) == 1 && b.Next[0].Games == b.Games {
			b = b.Next[0]
			line.Moves, opening = append(line.Moves, b.Step), cmp.Or(b.Opening, opening)
		}
		remarks := []string{t.Advice(b), opening}
		if b.Reached > b.Games {
			remarks = append(remarks, t.Rules.Words.Count("transposes", b.Reached))
		}
		rows = append(rows, t.row(indent+t.Rules.Words.Moves(line.Numbered()), b.Figures, strings.TrimSpace(strings.Join(remarks, " "))))
		rows = t.rows(rows, b.Next, indent+" ")
	}
	return rows
}

// WriteDepartures writes a line for each game.
func (c Career) WriteDepartures(w io.Writer, style terminal.Style, asJSON bool, r Repertoire) error {
	p := terminal.New(w, style)
	for _, d := range c.Departures(r) {
		if asJSON {
			p.Err = cmp.Or(p.Err, asjson.Line(w, d))
		} else {
			p.Line("%s  %s", p.Bold(d.Title), p.Dim(strings.TrimSpace(c.Rules.Words.Count("gameNumber", d.ID)+"  "+d.Result+"  "+d.Date)))
			p.Hanging("  ", d.Text)
		}
	}
	return p.Err
}
