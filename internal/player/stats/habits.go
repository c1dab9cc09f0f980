package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/record"
)

// An Example is a move of one of the games.
type Example struct {
	Game int     `json:"game"`
	Ply  int     `json:"ply"`
	Cost float64 `json:"cost"`
	*Scene

	rank float64 // the highest are kept
}

const (
	mostExamples  = 3
	mostBestMoves = 5
)

// keep adds an example to a list of the best few. Of equals, the earlier stays.
func keep(list []Example, e Example, most int) []Example {
	at := slices.IndexFunc(list, func(kept Example) bool { return kept.rank < e.rank })
	if at < 0 {
		at = len(list)
	}
	if at == most {
		return list
	}
	return slices.Insert(list[:min(len(list), most-1)], at, e)
}

// A theme is something that a move can have.
type theme struct {
	kind          themeKind
	label, tactic string
}

type themeKind uint8

const (
	// A habit is a cause, or a motif of an error. It has a tactic if its label speaks of one.
	causeHabit themeKind = iota
	motifHabit
	// The others are merely counted.
	motifOfGoodMove
	tacticAllowed
	tacticMissed
	tacticFound
)

// A recurrence sums the moves that have one theme.
type recurrence struct {
	theme
	count, games, lastGame int
	cost                   float64
	pieces                 map[string]int
	worst                  []Example
}

// habits are what recurs in one player's moves.
type habits struct {
	keepsExamples bool
	all           []recurrence
	best          []Example
	slips         map[string]*repetition // by key
}

const tacticPlaceholder = "{tactic}"

func labelOf(rules *record.Review, id string) record.Label {
	return record.LabelAmong(slices.Concat(rules.Causes, rules.Motifs), id)
}

// nameOf spells out the id of a motif that has no name of its own.
func nameOf(l record.Label) string {
	if l.Name == l.ID {
		return record.WithDefaults(record.Label{ID: l.ID}).Name
	}
	return l.Name
}

// add takes the player's game with some number, from 1.
func (h *habits) add(rules *record.Review, d *Digest, number int) {
	if h.keepsExamples {
		h.addSlips(d, number)
	}
	if find := d.Find; find != nil && h.keepsExamples { // it ranks below any praise
		rank := -float64(len(rules.Labels)) - find.Chance
		h.best = keep(h.best, Example{Game: d.Game, Ply: find.Ply, Scene: d.Scenes[find.Ply], rank: rank}, mostBestMoves)
	}
	for _, m := range d.Moments {
		example := Example{Game: d.Game, Ply: m.Ply, Cost: m.Cost, Scene: d.Scenes[m.Ply], rank: m.Cost}
		for _, c := range m.Causes {
			habit := theme{kind: causeHabit, label: c.Label}
			if c.Tactic != "" && strings.Contains(labelOf(rules, c.Label).Habit, tacticPlaceholder) {
				habit.tactic = c.Tactic
			}
			h.note(habit, number, example, c.Piece)
			for _, tactic := range c.tactics() {
				h.count(theme{kind: map[bool]themeKind{false: tacticAllowed, true: tacticMissed}[c.IsMissed], tactic: tactic})
			}
		}
		for _, name := range m.Found {
			h.count(theme{kind: tacticFound, tactic: name})
		}
		for _, motif := range m.Motifs {
			if m.IsError {
				h.note(theme{kind: motifHabit, label: motif}, number, example, "")
			} else {
				h.count(theme{kind: motifOfGoodMove, label: motif})
			}
		}
		if m.Praise != "" && h.keepsExamples { // a rule set lists its labels from the highest praise down
			example.rank = -float64(slices.IndexFunc(rules.Labels, func(l record.Label) bool { return l.ID == m.Praise }))
			h.best = keep(h.best, example, mostBestMoves)
		}
	}
}

func (h *habits) count(of theme) *recurrence {
	at := slices.IndexFunc(h.all, func(r recurrence) bool { return r.theme == of })
	if at < 0 {
		at, h.all = len(h.all), slices.Concat(h.all, []recurrence{{theme: of}})
	}
	h.all[at].count++
	return &h.all[at]
}

// note counts an error, with what a finding would say of it.
func (h *habits) note(of theme, game int, e Example, piece string) {
	r := h.count(of)
	r.cost += e.Cost
	if r.lastGame != game {
		r.games, r.lastGame = r.games+1, game
	}
	if !h.keepsExamples {
		return
	}
	r.worst = keep(r.worst, e, mostExamples)
	if piece != "" && of.tactic != "" {
		if r.pieces == nil {
			r.pieces = map[string]int{}
		}
		r.pieces[piece]++
	}
}

// Themes count a player's moves by what they have.
type Themes struct {
	// Causes go by label, and Tactics are those that the causes name. Each of those was
	// allowed or missed.
	Causes         map[string]int `json:"causes"`
	Tactics        map[string]int `json:"tactics"`
	TacticsAllowed map[string]int `json:"tacticsAllowed"`
	TacticsMissed  map[string]int `json:"tacticsMissed"`
	// TacticsFound are those by which a move that is no error wins material or mates.
	TacticsFound map[string]int `json:"tacticsFound"`
	Motifs       map[string]int `json:"motifs"`
	// CauseCosts are what the errors behind Causes cost, in expected points.
	CauseCosts map[string]float64 `json:"causeCosts"`
	Best       []Example          `json:"bestMoves"`
}

func (h *habits) themes() Themes {
	t := Themes{
		Causes: map[string]int{}, Tactics: map[string]int{}, TacticsAllowed: map[string]int{}, TacticsMissed: map[string]int{},
		TacticsFound: map[string]int{}, Motifs: map[string]int{}, CauseCosts: map[string]float64{}, Best: append([]Example{}, h.best...),
	}
	for _, r := range h.all {
		counts := [...]map[string]int{
			causeHabit: t.Causes, motifHabit: t.Motifs, motifOfGoodMove: t.Motifs,
			tacticAllowed: t.TacticsAllowed, tacticMissed: t.TacticsMissed, tacticFound: t.TacticsFound,
		}
		counts[r.kind][cmp.Or(r.label, r.tactic)] += r.count
		if r.kind == causeHabit {
			t.CauseCosts[r.label] += r.cost
		}
		if r.kind == tacticAllowed || r.kind == tacticMissed {
			t.Tactics[r.tactic] += r.count
		}
	}
	return t
}

// Commonest lists the names in some counts, by their sums.
func Commonest(counts ...map[string]int) []string {
	sums := map[string]int{}
	for _, some := range counts {
		for name, n := range some {
			sums[name] += n
		}
	}
	return slices.SortedFunc(maps.Keys(sums), func(a, b string) int { return cmp.Or(sums[b]-sums[a], cmp.Compare(a, b)) })
}
