package stats

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/record"
)

// A Slip is a poor move in the opening, where a player may well come to the same position again.
type Slip struct {
	// Key is the position and the move, the same by whichever way it was reached.
	Key    string  `json:"k"`
	Ply    int     `json:"p"`
	Move   string  `json:"m"` // with its number
	Better string  `json:"b"` // likewise, or "" if the review knows none
	Cost   float64 `json:"c"`
}

// slipOf returns nil for a move that is none. Some philosophies call any named move theory, so its cost counts too.
func slipOf(j record.Judged) *Slip {
	v, limits := j.Verdict, &j.Review.Thresholds
	best := v.Best.Opener()
	if float64(j.Move.Ply) > limits.SlipPlies || best.UCI == j.Move.UCI || !v.IsError && v.Cost < limits.SlipCost {
		return nil
	}
	const positionFields = 4
	key := strings.Join(append(strings.Fields(j.Move.FEN)[:positionFields], j.Move.UCI), " ")
	return &Slip{key, j.Move.Ply, j.Move.Numbered(), best.Numbered(), rounded(v.Cost)}
}

// A repetition sums the games in which a player made one slip.
type repetition struct {
	Slip            // the first
	opening         string
	games, lastGame int
	cost            float64
	worst           []Example
}

func (h *habits) addSlips(d *Digest, number int) {
	for _, slip := range d.Slips {
		if h.slips == nil {
			h.slips = map[string]*repetition{}
		}
		r := cmp.Or(h.slips[slip.Key], &repetition{Slip: slip, opening: d.Opening})
		if r.lastGame != number {
			r.games, r.lastGame, r.cost, r.Better = r.games+1, number, r.cost+slip.Cost, cmp.Or(r.Better, slip.Better)
			r.worst = keep(r.worst, Example{Game: d.Game, Ply: slip.Ply, Cost: slip.Cost, Scene: d.Scenes[slip.Ply], rank: slip.Cost}, 1)
		}
		h.slips[slip.Key] = r
	}
}

// repeatedSlips are those that come often enough, the costliest first.
func (f finder) repeatedSlips(slips map[string]*repetition) (findings []Finding) {
	for _, key := range slices.Sorted(maps.Keys(slips)) {
		r := slips[key]
		if float64(r.games) < f.Thresholds.SlipGames {
			continue
		}
		move := f.Words.Moves(r.Move)
		said := f.say("repeatedSlip", "{move}", move, "{games}", strconv.Itoa(r.games), "{opening}", r.opening)
		if r.Better != "" {
			said += " " + f.Words.Say("betterIs", "{move}", f.Words.Moves(r.Better))
		}
		findings = append(findings, Finding{
			Text: said, Brief: f.Words.Say("keptPlaying", "{move}", move), Kind: RepeatedMove, Count: r.games, Cost: r.cost,
			Examples: slices.Clone(r.worst), subject: key,
		})
	}
	slices.SortStableFunc(findings, costlierFirst)
	return findings
}
