package report

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// marks are the annotations that judge a move, from best to worst. Marks of one
// family differ in degree only. $9 is what Chess.com writes for a Miss.
var marks = []struct {
	nag            int
	symbol, family string
}{
	{3, "!!", "good"}, {1, "!", "good"}, {5, "!?", ""}, {0, "none", ""}, {6, "?!", "bad"}, {2, "?", "bad"}, {9, "$9", "bad"}, {4, "??", "bad"},
}

func symbolOf(nag int) (symbol, family string) {
	for _, mark := range marks {
		if mark.nag == nag {
			return mark.symbol, mark.family
		}
	}
	return "$" + strconv.Itoa(nag), ""
}

// A Score measures rule sets against the marks that games already carry.
type Score struct {
	printer
	json  bool
	limit int // on the disagreements listed; 0 for none
	cards []*scorecard
}

// NewScore returns a Score as text, or as one line of JSON a rule set. Given a
// setting for each rule set, it shows them as a sweep.
func NewScore(w io.Writer, style Style, rules []*engine.Rules, settings []string, asJSON bool, limit int) *Score {
	s := &Score{printer: printer{w: w, Style: style}, json: asJSON, limit: limit}
	for i, set := range rules {
		card := &scorecard{Format: kibitz.JSONFormat, Rules: set.Name(), Disagreements: []miscall{}, calls: map[call]int{}}
		card.labels = slices.DeleteFunc(set.Labels(), func(l engine.Label) bool { return l.ScoredAs == 0 })
		if settings != nil {
			card.Setting = settings[i]
		}
		s.cards = append(s.cards, card)
	}
	return s
}

type scorecard struct {
	Format  int       `json:"format"`
	Rules   string    `json:"rules"`
	Setting string    `json:"setting,omitempty"`
	Games   int       `json:"games"`
	Moves   int       `json:"moves"`
	Labels  []measure `json:"labels"`
	// Confusion counts moves by the game's mark, then by our label.
	Confusion     map[string]map[string]int `json:"confusion"`
	Disagreed     int                       `json:"disagreed"`
	Disagreements []miscall                 `json:"disagreements"`

	labels []engine.Label // those that stand for a mark
	calls  map[call]int
}

// A call pairs a move's mark with our label for it; 0 and "" stand for none.
type call struct {
	mark  int
	label string
}

type measure struct {
	Label     string   `json:"label"`
	Mark      string   `json:"mark"`
	Marked    int      `json:"marked"`
	Calls     int      `json:"calls"`
	Hits      int      `json:"hits"`
	Precision *float64 `json:"precision"`
	// SameFamily is the share of calls on a move with any mark of the same family.
	SameFamily *float64 `json:"sameFamily"`
	Recall     *float64 `json:"recall"`
	Per1000    *float64 `json:"callsPer1000"`
}

type miscall struct {
	Game  int    `json:"game"`
	Move  string `json:"move"`
	FEN   string `json:"fen"`
	Mark  string `json:"mark"`
	Label string `json:"label"`
}

// Add implements [Report].
func (s *Score) Add(g *kibitz.Game) error {
	for i, review := range g.Reviews {
		card := s.cards[i]
		card.Games++
		for ply := range review.Verdicts {
			v := &review.Verdicts[ply]
			mark, label := card.markAmong(g.Marks(ply)), review.Rules.Label(v.Badge)
			if label.ScoredAs == 0 {
				label = review.Rules.Label(v.Grade)
			}
			if card.Moves++; label.ScoredAs == 0 {
				card.calls[call{mark, ""}]++
			} else {
				card.calls[call{mark, label.ID}]++
			}
			if mark == label.ScoredAs {
				continue
			}
			if card.Disagreed++; card.Setting == "" && (s.limit == 0 || card.Disagreed <= s.limit) {
				symbol, _ := symbolOf(mark)
				card.Disagreements = append(card.Disagreements, miscall{g.Index, predicates.Numbered(v.Board, v.Move), v.Board.FEN(), symbol, cmp.Or(label.ID, "none")})
			}
		}
	}
	return nil
}

// markAmong picks the first NAG that judges the move and not the position.
func (c *scorecard) markAmong(nags []int) int {
	for _, nag := range nags {
		if nag <= 6 || nag == 9 || slices.ContainsFunc(c.labels, func(l engine.Label) bool { return l.ScoredAs == nag }) {
			return nag
		}
	}
	return 0
}

// measure scores some labels, which stand for one mark, as one.
func (c *scorecard) measure(nag int, labels ...string) measure {
	symbol, family := symbolOf(nag)
	m, kin := measure{Label: strings.Join(labels, " or "), Mark: symbol}, 0
	for call, n := range c.calls {
		if call.mark == nag {
			m.Marked += n
		}
		if !slices.Contains(labels, call.label) {
			continue
		}
		if m.Calls += n; call.mark == nag {
			m.Hits += n
		}
		if _, theirs := symbolOf(call.mark); call.mark == nag || theirs == family && family != "" {
			kin += n
		}
	}
	m.Precision, m.SameFamily = ratio(float64(m.Hits), m.Calls, 100), ratio(float64(kin), m.Calls, 100)
	m.Recall, m.Per1000 = ratio(float64(m.Hits), m.Marked, 100), ratio(float64(m.Calls), c.Moves, 1000)
	return m
}

func (c *scorecard) finish() {
	c.Labels, c.Confusion = []measure{}, map[string]map[string]int{}
	sharing := map[int][]string{}
	for i, label := range c.labels {
		c.Labels = append(c.Labels, c.measure(label.ScoredAs, label.ID))
		sharing[label.ScoredAs] = append(sharing[label.ScoredAs], label.ID)
		last := !slices.ContainsFunc(c.labels[i+1:], func(l engine.Label) bool { return l.ScoredAs == label.ScoredAs })
		if last && len(sharing[label.ScoredAs]) > 1 {
			c.Labels = append(c.Labels, c.measure(label.ScoredAs, sharing[label.ScoredAs]...))
		}
	}
	for call, n := range c.calls {
		symbol, _ := symbolOf(call.mark)
		if c.Confusion[symbol] == nil {
			c.Confusion[symbol] = map[string]int{}
		}
		c.Confusion[symbol][cmp.Or(call.label, "none")] += n
	}
}

// Finish implements [Report].
func (s *Score) Finish() error {
	for _, card := range s.cards {
		card.finish()
		switch {
		case s.json:
			s.err = cmp.Or(s.err, WriteJSON(s.w, card))
		case card.Setting == "":
			s.card(card)
		}
	}
	if !s.json && s.cards[0].Setting != "" {
		s.sweep()
	}
	return s.err
}

func (s *Score) measureHeading(first string) []styled {
	return s.heading(first, "Mark", "Marked", "Calls", "Hits", "Precision", "Same family", "Recall", "Calls per 1,000")
}

func (m measure) row(name string) []styled {
	return []styled{
		plain(name), plain(m.Mark), count(m.Marked), count(m.Calls), count(m.Hits),
		figure(m.Precision, "%"), figure(m.SameFamily, "%"), figure(m.Recall, "%"), figure(m.Per1000, ""),
	}
}

func (s *Score) card(c *scorecard) {
	s.line("%s against the marks on %d moves in %s", s.bold(c.Rules), c.Moves, text.Count(c.Games, "game"))
	s.blank()
	rows := [][]styled{s.measureHeading("Label")}
	for _, m := range c.Labels {
		rows = append(rows, m.row(m.Label))
	}
	s.table(rows)
	s.blank()

	s.line("%s", s.bold("Confusion: the game's mark down, our label across"))
	columns := []string{""}
	for _, label := range c.labels {
		columns = append(columns, label.ID)
	}
	columns = append(columns, "none")
	rows = [][]styled{s.heading(columns...)}
	for _, mark := range marks {
		if counts := c.Confusion[mark.symbol]; counts != nil {
			row := []styled{plain(mark.symbol)}
			for _, column := range columns[1:] {
				row = append(row, count(counts[column]))
			}
			rows = append(rows, row)
		}
	}
	s.table(rows)
	s.blank()

	s.line("%s", s.bold("Disagreements: "+strconv.Itoa(c.Disagreed)))
	for _, d := range c.Disagreements {
		s.line("  game %-4d %-12s marked %-4s  called %-10s  %s", d.Game, d.Move, d.Mark, d.Label, s.dim(d.FEN))
	}
	if more := c.Disagreed - len(c.Disagreements); more > 0 {
		s.line("  and %d more (--limit 0 lists all)", more)
	}
	s.blank()
}

// sweep shows the labels whose figures move with the setting.
func (s *Score) sweep() {
	shown := false
	for i, first := range s.cards[0].Labels {
		rows, moves := [][]styled{s.measureHeading(first.Label)}, false
		for _, card := range s.cards {
			m := card.Labels[i]
			rows, moves = append(rows, m.row(card.Setting)), moves || m.Calls != first.Calls || m.Hits != first.Hits
		}
		if moves {
			s.table(rows)
			s.blank()
			shown = true
		}
	}
	if !shown {
		s.line("No label's figures change from %s to %s.", s.cards[0].Setting, s.cards[len(s.cards)-1].Setting)
	}
}
