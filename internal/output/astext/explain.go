package astext

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/traces"
)

var resultMarks = map[traces.Result]struct{ mark, color string }{
	traces.ResultTrue:    {"✓ true   ", "32"},
	traces.ResultFalse:   {"✗ false  ", "31"},
	traces.ResultUnknown: {"? unknown", "33"},
	traces.ResultSkipped: {"· skipped", "2"},
}

var ruleOutcomes = map[traces.Result]string{
	traces.ResultTrue: "matches", traces.ResultFalse: "does not match", traces.ResultUnknown: "cannot be judged",
}

// Explain writes a traced verdict in words, with the board and the lines that back it.
func Explain(w io.Writer, style terminal.Style, j record.Judged) error {
	p, review, v := printer{terminal.New(w, style)}, j.Review, j.Verdict
	head := cmp.Or(p.Labels(j), terminal.Plain(review.Words.Say("noLabel")))
	causes := lists.Map(v.Causes, func(c record.Cause) string { return c.Name })
	if ideas := slices.Concat(causes, v.MotifNames); len(ideas) > 0 {
		head += terminal.Plain("  [" + strings.Join(ideas, ", ") + "]")
	}
	p.Line("%s  %s", p.Bold(review.Words.Moves(j.Move.Numbered())+v.Glyph), head)
	if v.Reason != "" {
		p.Hanging("", v.Reason)
	}
	judged := review.Words.Say("judgedAlone", "{rules}", review.Rules)
	if v.Depth > 0 {
		judged += " " + review.Words.Say("atDepth", "{depth}", strconv.Itoa(v.Depth))
	}
	p.Line("%s", p.Dim(judged))
	p.Blank()
	p.Board(j.Move)
	p.Blank()
	for _, line := range j.Backing() {
		p.Hanging(p.Bold(line.Title+": "), review.Words.Moves(line.Numbered()))
	}
	for _, c := range v.Causes {
		if c.Proof != nil {
			p.proof(j, c)
		}
	}
	return p.Err
}

// Trace writes every rule that was tried on the move, with each condition and its values.
func Trace(w io.Writer, style terminal.Style, trace *traces.Trace) error {
	p, section := printer{terminal.New(w, style)}, traces.Section("")
	for _, rule := range trace.Rules {
		if rule.Section != section {
			section = rule.Section
			p.Blank()
			p.Line("%s", p.Bold(text.Capital(string(section))))
		}
		p.rule(rule)
	}
	return p.Err
}

func (p printer) rule(rule *traces.Rule) {
	name := rule.ID
	if rule.Label != "" && rule.Label != rule.ID {
		name += " (" + rule.Label + ")"
	}
	p.Line("  %s %s  %s", p.Bold(name), p.Paint(resultMarks[rule.Result].color, ruleOutcomes[rule.Result]), p.Dim(rule.At))
	for _, condition := range rule.Conditions {
		mark := resultMarks[condition.Result]
		p.Hanging("    "+p.Paint(mark.color, mark.mark)+"  ", condition.Text+"  ("+condition.At+")")
		p.values(condition.Values, len("    ? unknown    "))
	}
}

// values prints plain values on one line, and each let with its own below it.
func (p printer) values(values []traces.Value, indent int) {
	var simple []string
	for _, value := range values {
		if len(value.From) == 0 {
			simple = append(simple, value.Name+" = "+value.Value)
			continue
		}
		p.Line("%s%s", strings.Repeat(" ", indent), p.Dim(value.Name+" = "+value.Value+", from "+value.At))
		p.values(value.From, indent+2)
	}
	if len(simple) > 0 {
		p.Line("%s%s", strings.Repeat(" ", indent), p.Dim(strings.Join(simple, ", ")))
	}
}
