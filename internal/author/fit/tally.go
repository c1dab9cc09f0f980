package fit

import (
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/compare"
	"github.com/kibitz/kibitz/internal/record"
)

// A tally is how some reviews stand against their games' labels.
type tally struct {
	marks    []agreement // in the order of the rule set's labels
	accuracy compare.AccuracyGap
}

// An agreement is how one mark stands against the labels that stand for it.
type agreement struct {
	mark                string
	marked, calls, hits int
}

func tallyOf(set *engine.Rules, g *record.Game) tally {
	card := compare.NewScorecard(set, "", 1)
	card.Add(g, &g.Reviews[0])
	card.Finish()
	t, places := tally{accuracy: card.Accuracy}, map[string]int{}
	for _, m := range card.Labels { // a mark's last measure takes in all its labels
		if _, seen := places[m.Mark]; !seen {
			places[m.Mark], t.marks = len(t.marks), append(t.marks, agreement{})
		}
		t.marks[places[m.Mark]] = agreement{m.Mark, m.Marked, m.Calls, m.Hits}
	}
	return t
}

func (t *tally) add(other tally) {
	if t.marks == nil {
		t.marks = make([]agreement, len(other.marks))
	}
	for i, a := range other.marks {
		own := t.marks[i]
		t.marks[i] = agreement{a.mark, own.marked + a.marked, own.calls + a.calls, own.hits + a.hits}
	}
	t.accuracy.Merge(other.accuracy)
}

// none is no fold.
const none = -1

func sum(folds []tally, except int) (all tally) {
	for i, t := range folds {
		if i != except {
			all.add(t)
		}
	}
	return all
}

type figure struct {
	name  string
	cases int
	value float64
}

const accuracyError = "mean error of accuracy"

// figures leaves out a mark that no game has: its author may not use it at all.
func (t tally) figures() (all []figure) {
	for _, a := range t.marks {
		if a.marked > 0 {
			all = append(all, figure{"F1 of " + a.mark, a.marked, 200 * float64(a.hits) / float64(a.marked+a.calls)})
		}
	}
	if t.accuracy.MeanError != nil {
		all = append(all, figure{accuracyError, t.accuracy.Players, *t.accuracy.MeanError})
	}
	return all
}

func (t tally) figure(name string) float64 {
	for _, f := range t.figures() {
		if f.name == name {
			return f.value
		}
	}
	return 0
}

// merit is the mean F1 of the marks, less the mean error of accuracy.
func (t tally) merit() float64 {
	total, marks := 0.0, 0.0
	for _, f := range t.figures() {
		if f.name != accuracyError {
			total, marks = total+f.value, marks+1
		}
	}
	return total/max(1, marks) - t.figure(accuracyError)
}
