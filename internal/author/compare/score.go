package compare

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
)

// marks are the annotations that judge a move, from best to worst. Marks of one
// family differ in degree only. $9 is what Chess.com writes for a Miss.
var marks = []struct {
	nag            int
	symbol, family string
}{
	{3, "!!", "good"}, {1, "!", "good"}, {5, "!?", ""}, {0, "none", ""}, {6, "?!", "bad"}, {2, "?", "bad"}, {9, "$9", "bad"},
	{4, "??", "bad"},
}

// Symbols lists the marks that judge a move, from best to worst.
func Symbols() (symbols []string) {
	for _, mark := range marks {
		symbols = append(symbols, mark.symbol)
	}
	return symbols
}

func symbolOf(nag int) (symbol, family string) {
	for _, mark := range marks {
		if mark.nag == nag {
			return mark.symbol, mark.family
		}
	}
	return "$" + strconv.Itoa(nag), ""
}

// NewScorecard starts to measure a rule set. setting is its value in a sweep, or "". It
// lists at most limit disagreements, or all if that is 0.
func NewScorecard(set *engine.Rules, setting string, limit int) *Scorecard {
	return &Scorecard{
		Format: record.Format, Rules: set.Name(), Setting: setting, Disagreements: []Miscall{}, calls: map[call]int{}, limit: limit,
		labels: slices.DeleteFunc(set.Labels(), func(l engine.Label) bool { return l.ScoredAs == 0 }),
	}
}

// A Scorecard measures a rule set against the marks and accuracy tags that games already carry.
type Scorecard struct {
	Format   int         `json:"format"`
	Rules    string      `json:"rules"`
	Setting  string      `json:"setting,omitempty"`
	Games    int         `json:"games"`
	Moves    int         `json:"moves"`
	Labels   []Measure   `json:"labels"`
	Accuracy AccuracyGap `json:"accuracy"`
	// Confusion counts moves by the game's mark, then by our label.
	Confusion     map[string]map[string]int `json:"confusion"`
	Disagreed     int                       `json:"disagreed"`
	Disagreements []Miscall                 `json:"disagreements"`

	labels []engine.Label // those that stand for a mark
	calls  map[call]int
	limit  int
}

// A call pairs a move's mark with our label for it; 0 and "" stand for none.
type call struct {
	mark  int
	label string
}

// A Measure scores a label, or several that stand for one mark.
type Measure struct {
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

// A Miscall is a move whose label is not its mark.
type Miscall struct {
	Game  int    `json:"game"`
	Move  string `json:"move"`
	FEN   string `json:"fen"`
	Mark  string `json:"mark"`
	Label string `json:"label"`
}

// Add takes the rule set's review of the next game.
func (c *Scorecard) Add(g *record.Game, review *record.Review) {
	c.Games++
	c.Accuracy.add(g, "WhiteAccuracy", review.White.Accuracy)
	c.Accuracy.add(g, "BlackAccuracy", review.Black.Accuracy)
	for ply := range review.Verdicts {
		m, v := &g.Moves[ply], &review.Verdicts[ply]
		mark, label := c.markAmong(m.Marks), review.Label(v.Badge)
		if label.ScoredAs == 0 {
			label = review.Label(v.Grade)
		}
		c.Moves++
		if label.ScoredAs == 0 {
			c.calls[call{mark, ""}]++
		} else {
			c.calls[call{mark, label.ID}]++
		}
		if mark == label.ScoredAs {
			continue
		}
		c.Disagreed++
		if c.Setting == "" && (c.limit == 0 || c.Disagreed <= c.limit) {
			symbol, _ := symbolOf(mark)
			c.Disagreements = append(c.Disagreements, Miscall{g.Index, m.Numbered(), m.FEN, symbol, cmp.Or(label.ID, "none")})
		}
	}
}

// Scored lists the labels that stand for a mark.
func (c *Scorecard) Scored() []engine.Label { return c.labels }

// markAmong picks the first NAG that judges the move and not the position.
func (c *Scorecard) markAmong(nags []int) int {
	for _, nag := range nags {
		if nag <= 6 || nag == 9 || slices.ContainsFunc(c.labels, func(l engine.Label) bool { return l.ScoredAs == nag }) {
			return nag
		}
	}
	return 0
}

// measure scores some labels, which stand for one mark, as one.
func (c *Scorecard) measure(nag int, labels ...string) Measure {
	symbol, family := symbolOf(nag)
	m, kin := Measure{Label: strings.Join(labels, " or "), Mark: symbol}, 0
	for call, n := range c.calls {
		if call.mark == nag {
			m.Marked += n
		}
		if !slices.Contains(labels, call.label) {
			continue
		}
		m.Calls += n
		if call.mark == nag {
			m.Hits += n
		}
		if _, theirs := symbolOf(call.mark); call.mark == nag || theirs == family && family != "" {
			kin += n
		}
	}
	m.Precision, m.SameFamily = stats.Ratio(float64(m.Hits), m.Calls, 100), stats.Ratio(float64(kin), m.Calls, 100)
	m.Recall, m.Per1000 = stats.Ratio(float64(m.Hits), m.Marked, 100), stats.Ratio(float64(m.Calls), c.Moves, 1000)
	return m
}

// Finish works out the measures, after the last game.
func (c *Scorecard) Finish() {
	c.Labels, c.Confusion = []Measure{}, map[string]map[string]int{}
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
