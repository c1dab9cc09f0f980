package report

import (
	"cmp"
	"io"
	"math"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
)

type textReport struct {
	printer
	gaps Gaps
}

func (r *textReport) Add(g *kibitz.Game) error {
	r.gaps.Add(g)
	for _, review := range g.Reviews {
		r.line("%s  %s", r.bold(title(g)), g.Result)
		if occasion := occasion(g); occasion != "" {
			r.line("%s", occasion)
		}
		r.line("%s", r.dim("Judged by the "+review.Rules.Name()+" rules, from "+evidenceSource(g)))
		r.blank()
		labelWidth := 0
		for i := range review.Verdicts {
			labelWidth = max(labelWidth, r.labels(review.Rules, &review.Verdicts[i]).width())
		}
		for i := range review.Verdicts {
			r.move(review, &review.Verdicts[i], labelWidth)
		}
		r.blank()
		r.line("  %s  %s", r.bold("Evaluation"), sparkline(review.Verdicts, cmp.Or(r.Width, 80)-15))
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

func (p *printer) move(review kibitz.Review, v *engine.Verdict, labelWidth int) {
	move, eval := plain(v.SAN), ""
	if glyph := glyph(review, v); glyph != "" {
		move = p.inColorOf(review.Rules.Label(v.Label()), v.SAN+glyph)
	}
	if v.Eval != nil {
		eval = v.Eval.String()
	}
	lead := p.dim(v.Board.MoveLabel()).left(len("99...")).right(len("100...")) + " " + move.left(9) + " " +
		p.dim(eval).right(6) + "  " + p.labels(review.Rules, v).left(labelWidth) + "  "
	remarks := []string{v.Reason}
	if len(v.Motifs) > 0 {
		remarks = append(remarks, "["+strings.Join(v.Motifs, ", ")+"]")
	}
	if v.LiveBadge != v.Badge {
		remarks = append(remarks, "(live: "+review.Rules.Label(v.LiveBadge).Name+")")
	}
	p.hanging(lead, strings.TrimSpace(strings.Join(remarks, " ")))
	if review.HasBetter(v) {
		p.hanging(styled("").left(lead.width()), "Better: "+v.Best.First(shownPlies).Numbered())
	}
}

// whiteShare places a score between 0, lost for White, and 1, won. It only draws
// graphs, and plays no part in a verdict.
func whiteShare(score engine.WhiteScore) float64 {
	return 1 / (1 + math.Exp(-float64(score.For(chess.White))/270))
}

// sparkline draws White's share over the game, in at most width characters.
func sparkline(verdicts []engine.Verdict, width int) string {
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

func (p *printer) summary(g *kibitz.Game, review kibitz.Review) {
	acpl := func(s engine.Summary) styled {
		if s.ACPL == nil {
			return figure(nil, "")
		}
		return count(*s.ACPL)
	}
	rows := [][]styled{
		p.heading("", player(g, "White"), player(g, "Black")),
		{"Accuracy", figure(review.White.Accuracy, "%"), figure(review.Black.Accuracy, "%")},
		{"Average loss (cp)", acpl(review.White), acpl(review.Black)},
	}
	for _, label := range review.Rules.Labels() {
		if white, black := review.White.Counts[label.ID], review.Black.Counts[label.ID]; white+black > 0 {
			rows = append(rows, []styled{p.inColorOf(label, strings.TrimSpace(label.Name+" "+label.Glyph)), count(white), count(black)})
		}
	}
	p.table(rows)
}

// Move writes the verdict on a single move as text.
func Move(w io.Writer, style Style, rules *engine.Rules, v *engine.Verdict) error {
	p := &printer{w: w, Style: style}
	p.move(kibitz.Review{Rules: rules}, v, 0)
	return p.err
}
