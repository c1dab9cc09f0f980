package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// A namedLine is a line that backs a verdict.
type namedLine struct {
	key, title string
	predicates.Line
}

// backing returns the exchange behind an offer of material, and the refutation
// and the better line behind an error.
func backing(review kibitz.Review, v *engine.Verdict) []namedLine {
	const longest = 12
	var lines []namedLine
	add := func(key, title string, line predicates.Line) {
		if len(line.Moves) > 0 {
			lines = append(lines, namedLine{key, title, line.First(longest)})
		}
	}
	if offer := v.Offer(); offer != nil {
		victim := offer.Victim()
		add("exchange", fmt.Sprintf("Exchange on %s, which costs %d net", victim.Square, offer.Net), offer.Line)
		add("accepted", "Best play if the "+predicates.Name(victim.Type)+" is taken", v.Accepted)
	}
	if review.IsError(v) {
		add("refutation", "Refutation", v.Reply)
	} else if len(v.Accepted.Moves) == 0 || len(v.Reply.Moves) == 0 || v.Reply.Moves[0] != v.Accepted.Moves[0] {
		add("continuation", "Best play after it", v.Reply)
	}
	if len(v.Best.Moves) > 0 && v.Best.Moves[0] != v.Move {
		add("best", "First choice", v.Best)
	}
	return lines
}

// ExplainJSON writes how a traced verdict was reached, as one JSON object.
func ExplainJSON(w io.Writer, rules *engine.Rules, v *engine.Verdict) error {
	lines := map[string][]string{}
	for _, line := range backing(kibitz.Review{Rules: rules}, v) {
		lines[line.key] = line.SAN()
	}
	return WriteJSON(w, struct {
		Format int                 `json:"format"`
		Rules  string              `json:"rules"`
		Depth  int                 `json:"depth"`
		Move   *engine.Verdict     `json:"move"`
		Lines  map[string][]string `json:"lines"`
		Trace  []*engine.RuleTrace `json:"trace"`
	}{kibitz.JSONFormat, rules.Name(), v.Depth, v, lines, v.Trace.Rules})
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

// Explain writes how a traced verdict was reached, as text.
func Explain(w io.Writer, style Style, rules *engine.Rules, v *engine.Verdict) error {
	p, review := &printer{w: w, Style: style}, kibitz.Review{Rules: rules}
	p.line("%s  %s", p.bold(predicates.Numbered(v.Board, v.Move)+glyph(review, v)), cmp.Or(p.labels(rules, v), "no label"))
	if v.Reason != "" {
		p.hanging("", v.Reason)
	}
	judged := "Judged by the " + rules.Name() + " rules"
	if v.Depth > 0 {
		judged += fmt.Sprintf(" at depth %d", v.Depth)
	}
	p.line("%s", p.dim(judged))
	p.blank()
	p.board(v.Board, v.Move)
	p.blank()
	for _, line := range backing(review, v) {
		p.hanging(p.bold(line.title+": "), line.Numbered())
	}
	section := engine.Section("")
	for _, rule := range v.Trace.Rules {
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
