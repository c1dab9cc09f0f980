package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

// A namedLine is a line that backs a verdict.
type namedLine struct {
	key, title string
	record.Line
}

// backing returns the exchange behind an offer of material, and the refutation
// and the better line behind an error.
func backing(j record.Judged) []namedLine {
	var lines []namedLine
	add := func(key, title string, line record.Line) {
		if len(line.Moves) > 0 {
			lines = append(lines, namedLine{key, title, line})
		}
	}
	v, offer := j.Verdict, cmp.Or(j.Verdict.Offer, &record.Offer{})
	add("exchange", fmt.Sprintf("Exchange on %s, which costs %d net", offer.Square, offer.Net), offer.Exchange)
	add("accepted", "Best play if the "+offer.Piece+" is taken", offer.Accepted)
	if j.Review.IsError(v) {
		add("refutation", "Refutation", v.Reply)
	} else if v.Reply.Opener() != offer.Accepted.Opener() {
		add("continuation", "Best play after it", v.Reply)
	}
	if v.Best.Opener().UCI != j.Move.UCI {
		add("best", "First choice", v.Best)
	}
	return lines
}

// An Explanation says how a traced verdict was reached, as JSON.
type Explanation struct {
	Format int                 `json:"format"`
	Rules  string              `json:"rules"`
	Depth  int                 `json:"depth"`
	Move   record.Judged       `json:"move"`
	Lines  map[string][]string `json:"lines"`
	Trace  []*engine.RuleTrace `json:"trace"`
}

// ExplanationOf returns the explanation of a traced verdict.
func ExplanationOf(j record.Judged) Explanation {
	lines := map[string][]string{}
	for _, line := range backing(j) {
		lines[line.key] = line.SAN()
	}
	return Explanation{record.Format, j.Review.Rules, j.Verdict.Depth, j, lines, j.Review.Trace(j.Verdict).Rules}
}

var resultMarks = map[engine.Result]struct{ mark, color string }{
	engine.ResultTrue:    {"✓ true   ", "32"},
	engine.ResultFalse:   {"✗ false  ", "31"},
	engine.ResultUnknown: {"? unknown", "33"},
	engine.ResultSkipped: {"· skipped", "2"},
}

var ruleOutcomes = map[engine.Result]string{
	engine.ResultTrue: "matches", engine.ResultFalse: "does not match", engine.ResultUnknown: "cannot be judged",
}

// Explain writes a traced verdict in words, with the board and the lines that back it.
func Explain(w io.Writer, style Style, j record.Judged) error {
	p, review, v := &printer{w: w, Style: style}, j.Review, j.Verdict
	head := cmp.Or(p.labels(j), "no label")
	if ideas := slices.Concat(review.CauseNames(v), review.MotifNames(v)); len(ideas) > 0 {
		head += plain("  [" + strings.Join(ideas, ", ") + "]")
	}
	p.line("%s  %s", p.bold(review.Words.Moves(j.Move.Numbered())+review.Glyph(v)), head)
	if v.Reason != "" {
		p.hanging("", v.Reason)
	}
	judged := "Judged by the " + review.Rules + " rules"
	if v.Depth > 0 {
		judged += fmt.Sprintf(" at depth %d", v.Depth)
	}
	p.line("%s", p.dim(judged))
	p.blank()
	p.board(j.Move)
	p.blank()
	for _, line := range backing(j) {
		p.hanging(p.bold(line.title+": "), review.Words.Moves(line.Numbered()))
	}
	return p.err
}

// Trace writes every rule that was tried on the move, with each condition and its values.
func Trace(w io.Writer, style Style, j record.Judged) error {
	p, section := &printer{w: w, Style: style}, engine.Section("")
	for _, rule := range j.Review.Trace(j.Verdict).Rules {
		if rule.Section != section {
			section = rule.Section
			p.blank()
			p.line("%s", p.bold(text.Capital(string(section))))
		}
		p.rule(rule)
	}
	return p.err
}

func (p *printer) rule(rule *engine.RuleTrace) {
	name := rule.ID
	if rule.Label != "" && rule.Label != rule.ID {
		name += " (" + rule.Label + ")"
	}
	p.line("  %s %s", p.bold(name), p.paint(resultMarks[rule.Result].color, ruleOutcomes[rule.Result]))
	for _, condition := range rule.Conditions {
		mark := resultMarks[condition.Result]
		p.hanging("    "+p.paint(mark.color, mark.mark)+"  ", condition.Text)
		p.values(condition.Values, len("    ? unknown    "))
	}
}

// values prints plain values on one line, and each let with its own below it.
func (p *printer) values(values []engine.Value, indent int) {
	var simple []string
	for _, value := range values {
		if len(value.From) == 0 {
			simple = append(simple, value.Name+" = "+value.Value)
			continue
		}
		p.line("%s%s", strings.Repeat(" ", indent), p.dim(value.Name+" = "+value.Value+", from"))
		p.values(value.From, indent+2)
	}
	if len(simple) > 0 {
		p.line("%s%s", strings.Repeat(" ", indent), p.dim(strings.Join(simple, ", ")))
	}
}
