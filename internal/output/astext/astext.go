// Package astext writes a record for a person to read in a terminal.
package astext

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
)

type printer struct{ *terminal.Printer }

// A Report is the text of some games.
type Report struct {
	printer
	gaps Gaps
}

// New starts a report.
func New(w io.Writer, style terminal.Style) *Report {
	return &Report{printer: printer{terminal.New(w, style)}}
}

// Add writes the next game.
func (r *Report) Add(g *record.Game) error {
	r.gaps.Add(g)
	for n := range g.Reviews {
		review := &g.Reviews[n]
		r.Line("%s  %s", r.Bold(g.Title(review.Words)), g.Result)
		if occasion := g.Occasion(); occasion != "" {
			r.Line("%s", occasion)
		}
		source := cmp.Or(g.Engine, review.Words.Say("ownEvaluations"))
		r.Line("%s", r.Dim(review.Words.Say("judgedBy", "{rules}", review.Rules, "{source}", source)))
		r.Blank()
		labelWidth := 0
		for i := range g.Moves {
			labelWidth = max(labelWidth, r.Labels(g.At(n, i)).Width())
		}
		for i := range g.Moves {
			r.move(g.At(n, i), labelWidth)
		}
		r.Blank()
		r.graph(g, review)
		r.Blank()
		r.summary(g, review)
		r.Blank()
	}
	return r.Err
}

// Finish says which labels could not be judged.
func (r *Report) Finish() error {
	for _, note := range r.gaps.Notes() {
		r.Hanging(terminal.Plain(r.gaps.words.Say("note")+": "), note)
	}
	return r.Err
}

// shownPlies is how much of a line a reader wants to see.
const shownPlies = 6

func (p printer) move(j record.Judged, labelWidth int) {
	review, v, words := j.Review, j.Verdict, j.Review.Words
	san, eval := words.Moves(j.Move.SAN), ""
	move := terminal.Plain(san)
	if v.Glyph != "" {
		move = p.InColorOf(review.Label(v.Label()), san+v.Glyph)
	}
	if v.Eval != nil {
		eval = words.Number(v.Eval.String())
	}
	lead := p.Dim(j.Move.Number).Left(len("99...")).Right(len("100...")) + " " + move.Left(9) + " " +
		p.Dim(eval).Right(6) + "  " + p.Labels(j).Left(labelWidth) + "  "
	remarks := []string{v.Reason}
	if len(v.Motifs) > 0 {
		remarks = append(remarks, "["+strings.Join(v.MotifNames, ", ")+"]")
	}
	if v.LiveBadge != v.Badge {
		remarks = append(remarks, "("+words.Say("live")+": "+review.Label(v.LiveBadge).Name+")")
	}
	p.Hanging(lead, strings.TrimSpace(strings.Join(remarks, " ")))
	if j.HasBetter() {
		p.Hanging(terminal.Styled("").Left(lead.Width()), words.Say("better")+": "+words.Moves(v.Best.First(shownPlies).Numbered()))
	}
}

// graph draws White's expected points over the game, and under them the time that the moves took.
func (p printer) graph(g *record.Game, review *record.Review) {
	points, time := p.Bold(review.Words.Say("evaluation")), p.Bold(review.Words.Say("timeSpent"))
	indent := max(points.Width(), time.Width())
	width := min(max(cmp.Or(p.Width, 80)-5-indent, 10), len(g.Moves))
	pointsAtEnd := func(_, to int) *float64 { return review.Verdicts[to-1].Points }
	p.Line("  %s  %s", points.Left(indent), sparkline(len(g.Moves), width, pointsAtEnd))
	if longest := longestThought(g.Moves); longest > 0 {
		p.Line("  %s  %s", time.Left(indent), sparkline(len(g.Moves), width, func(from, to int) *float64 {
			return new(longestThought(g.Moves[from:to]) / longest)
		}))
	}
}

func longestThought(moves []record.Move) (seconds float64) {
	for _, m := range moves {
		if m.Spent != nil {
			seconds = max(seconds, *m.Spent)
		}
	}
	return seconds
}

// sparkline gives each character a run of moves, and a height for it from 0 to 1.
func sparkline(moves, width int, height func(from, to int) *float64) string {
	bars, line := []rune("▁▂▃▄▅▆▇█"), slices.Repeat([]rune{' '}, width)
	for i := range line {
		if h := height(i*moves/width, (i+1)*moves/width); h != nil {
			line[i] = bars[min(int(*h*float64(len(bars))), len(bars)-1)]
		}
	}
	return string(line)
}

func (p printer) summary(g *record.Game, review *record.Review) {
	acpl := func(s record.Summary) terminal.Styled {
		if s.ACPL == nil {
			return terminal.Figure(nil, "")
		}
		return terminal.Count(*s.ACPL)
	}
	words := review.Words
	accuracy := func(s record.Summary) terminal.Styled { return terminal.Plain(words.Figure(s.Accuracy, "%")) }
	rows := [][]terminal.Styled{
		p.Heading("", g.Player("White", words), g.Player("Black", words)),
		{terminal.Plain(words.Say("accuracy")), accuracy(review.White), accuracy(review.Black)},
		{terminal.Plain(words.Say("averageLoss")), acpl(review.White), acpl(review.Black)},
	}
	isRated := review.White.Rating != nil || review.Black.Rating != nil
	if isRated {
		rating := func(s record.Summary) terminal.Styled { return terminal.Plain(s.Rating.In(words)) }
		rows = append(rows, []terminal.Styled{terminal.Plain(words.Say("playedLike")), rating(review.White), rating(review.Black)})
	}
	for _, label := range review.Labels {
		if white, black := review.White.Counts[label.ID], review.Black.Counts[label.ID]; white+black > 0 {
			rows = append(rows, []terminal.Styled{
				p.InColorOf(label, strings.TrimSpace(label.Name+" "+label.Glyph)), terminal.Count(white), terminal.Count(black),
			})
		}
	}
	p.Table(rows)
	if isRated {
		p.Hanging("  ", words.Say("ratingScale"))
	}
}

// Move writes the verdict on a single move as text.
func Move(w io.Writer, style terminal.Style, j record.Judged) error {
	p := printer{terminal.New(w, style)}
	p.move(j, 0)
	return p.Err
}
