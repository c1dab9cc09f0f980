package report

import (
	"cmp"
	"io"
	"math"
	"strings"

	"github.com/kibitz/kibitz/internal/record"
)

type textReport struct {
	printer
	gaps Gaps
}

func (r *textReport) Add(g *record.Game) error {
	r.gaps.Add(g)
	for n := range g.Reviews {
		review := &g.Reviews[n]
		r.line("%s  %s", r.bold(title(g, review.Words)), g.Result)
		if occasion := occasion(g); occasion != "" {
			r.line("%s", occasion)
		}
		r.line("%s", r.dim(review.Words.Say("judgedBy", "{rules}", review.Rules, "{source}", evidenceSource(g, review.Words))))
		r.blank()
		labelWidth := 0
		for i := range g.Moves {
			labelWidth = max(labelWidth, r.labels(g.At(n, i)).width())
		}
		for i := range g.Moves {
			r.move(g.At(n, i), labelWidth)
		}
		r.blank()
		heading := r.bold(review.Words.Say("evaluation"))
		r.line("  %s  %s", heading, sparkline(review.Verdicts, cmp.Or(r.Width, 80)-5-heading.width()))
		r.blank()
		r.summary(g, review)
		r.blank()
	}
	return r.err
}

func (r *textReport) Finish() error {
	for _, note := range r.gaps.Notes() {
		r.hanging("Note: ", note)
	}
	return r.err
}

// shownPlies is how much of a line a reader wants to see.
const shownPlies = 6

func (p *printer) move(j record.Judged, labelWidth int) {
	review, v, words := j.Review, j.Verdict, j.Review.Words
	san, eval := words.Moves(j.Move.SAN), ""
	move := plain(san)
	if glyph := review.Glyph(v); glyph != "" {
		move = p.inColorOf(review.Lead(v), san+glyph)
	}
	if v.Eval != nil {
		eval = words.Number(v.Eval.String())
	}
	lead := p.dim(j.Move.Number).left(len("99...")).right(len("100...")) + " " + move.left(9) + " " +
		p.dim(eval).right(6) + "  " + p.labels(j).left(labelWidth) + "  "
	remarks := []string{v.Reason}
	if len(v.Motifs) > 0 {
		remarks = append(remarks, "["+strings.Join(review.MotifNames(v), ", ")+"]")
	}
	if v.LiveBadge != v.Badge {
		remarks = append(remarks, "("+words.Say("live")+": "+review.Label(v.LiveBadge).Name+")")
	}
	p.hanging(lead, strings.TrimSpace(strings.Join(remarks, " ")))
	if review.HasBetter(j.Move, v) {
		p.hanging(styled("").left(lead.width()), words.Say("better")+": "+words.Moves(v.Best.First(shownPlies).Numbered()))
	}
}

// whiteShare places a score between 0, lost for White, and 1, won. It only draws
// graphs, and plays no part in a verdict.
func whiteShare(score record.Eval) float64 {
	return 1 / (1 + math.Exp(-float64(score)/270))
}

// sparkline draws White's share over the game, in at most width characters.
func sparkline(verdicts []record.Verdict, width int) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	width = min(max(width, 10), len(verdicts))
	line := make([]rune, width)
	for i := range line {
		line[i] = ' '
		if eval := verdicts[(i+1)*len(verdicts)/width-1].Eval; eval != nil {
			line[i] = bars[min(int(whiteShare(*eval)*float64(len(bars))), len(bars)-1)]
		}
	}
	return string(line)
}

func (p *printer) summary(g *record.Game, review *record.Review) {
	acpl := func(s record.Summary) styled {
		if s.ACPL == nil {
			return figure(nil, "")
		}
		return count(*s.ACPL)
	}
	words := review.Words
	accuracy := func(s record.Summary) styled { return plain(words.Number(string(figure(s.Accuracy, "%")))) }
	rows := [][]styled{
		p.heading("", playerName(g, "White", words), playerName(g, "Black", words)),
		{plain(words.Say("accuracy")), accuracy(review.White), accuracy(review.Black)},
		{plain(words.Say("averageLoss")), acpl(review.White), acpl(review.Black)},
	}
	for _, label := range review.Labels {
		if white, black := review.White.Counts[label.ID], review.Black.Counts[label.ID]; white+black > 0 {
			rows = append(rows, []styled{p.inColorOf(label, strings.TrimSpace(label.Name+" "+label.Glyph)), count(white), count(black)})
		}
	}
	p.table(rows)
}

// Move writes the verdict on a single move as text.
func Move(w io.Writer, style Style, j record.Judged) error {
	p := &printer{w: w, Style: style}
	p.move(j, 0)
	return p.err
}
