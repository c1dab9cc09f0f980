package stats

import (
	"cmp"
	"math"
	"slices"

	"github.com/kibitz/kibitz/internal/record"
)

// An outcome is how one game went for a player.
type outcome struct {
	date            string
	accuracy, score *float64
	wasWon, wasLost bool
}

func outcomeOf(d *Digest) outcome { return outcome{d.Date, d.Accuracy, d.Score, d.WasWon, d.WasLost} }

// Outcomes say how a player's games ended, and how they have changed.
type Outcomes struct {
	// Won and Lost are the finished games in which the player stood so at some point.
	Won  Results `json:"wonPositions"`
	Lost Results `json:"lostPositions"`
	// Periods divide the games that have a date and an accuracy, in order, into equal runs.
	Periods []Period `json:"periods"`
	// Trend is nil unless the later games differ from the earlier by more than chance.
	Trend *Trend `json:"trend"`
}

// DatedGames counts those in the periods.
func (o Outcomes) DatedGames() (n int) {
	for _, p := range o.Periods {
		n += p.Games
	}
	return n
}

// Results count games by how they ended.
type Results struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

func (r *Results) add(score float64) {
	r.Games++
	*map[float64]*int{1: &r.Wins, 0.5: &r.Draws, 0: &r.Losses}[score]++
}

// A Period is a run of games.
type Period struct {
	From     string  `json:"from"`
	To       string  `json:"to"`
	Games    int     `json:"games"`
	Accuracy float64 `json:"accuracy"`
}

// A Trend sets the earlier half of a player's games against the later.
type Trend struct {
	Earlier Period `json:"earlier"`
	Later   Period `json:"later"`
}

const (
	mostPeriods   = 12 // that a chart has room for
	leastInPeriod = 2  // for a standard error
)

func outcomesOf(games []outcome, limits *record.Thresholds) Outcomes {
	o := Outcomes{Periods: []Period{}}
	for _, g := range games {
		if g.score != nil && g.wasWon {
			o.Won.add(*g.score)
		}
		if g.score != nil && g.wasLost {
			o.Lost.add(*g.score)
		}
	}
	dated := slices.DeleteFunc(slices.Clone(games), func(g outcome) bool { return g.date == "" || g.accuracy == nil })
	slices.SortStableFunc(dated, func(a, b outcome) int { return cmp.Compare(a.date, b.date) })
	for i, runs := 0, min(int(float64(len(dated))/max(limits.PeriodGames, leastInPeriod)), mostPeriods); i < runs; i++ {
		period, _ := periodOf(dated[i*len(dated)/runs : (i+1)*len(dated)/runs])
		o.Periods = append(o.Periods, period)
	}
	if float64(len(dated)) >= max(limits.TrendGames, 2*leastInPeriod) {
		earlier, earlierDoubt := periodOf(dated[:len(dated)/2])
		later, laterDoubt := periodOf(dated[len(dated)/2:])
		isClear := math.Abs(later.Accuracy-earlier.Accuracy) > limits.TrendDoubt*math.Hypot(earlierDoubt, laterDoubt)
		// Within a day the games may be in any order.
		if earlier.From < later.From && earlier.To < later.To && isClear {
			o.Trend = &Trend{earlier, later}
		}
	}
	return o
}

// periodOf sums up two games or more, with the standard error of their mean accuracy.
func periodOf(games []outcome) (_ Period, standardError float64) {
	mean, squares, n := *meanAccuracy(games), 0.0, float64(len(games))
	for _, g := range games {
		squares += (*g.accuracy - mean) * (*g.accuracy - mean)
	}
	return Period{games[0].date, games[len(games)-1].date, len(games), mean}, math.Sqrt(squares / (n - 1) / n)
}

func meanAccuracy(games []outcome) *float64 {
	sum, n := 0.0, 0
	for _, g := range games {
		if g.accuracy != nil {
			sum, n = sum+*g.accuracy, n+1
		}
	}
	return Ratio(sum, n, 1)
}
