package puzzle

import (
	"context"
	"slices"

	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/predicates"
)

// A repeater is a player with a poor move in some position.
type repeater struct{ player, slip string }

// fromRepeats makes a puzzle of each poor opening move that this game has repeated once too often, unless it has given one
// already. Many moves may be better there, and practice takes any that is no error.
func (m *Maker) fromRepeats(ctx context.Context, d *stats.Digest, games float64, made []*Puzzle) error {
	for _, slip := range d.Slips {
		who := repeater{d.Player, slip.Key}
		if !slices.Contains(m.repeats[who], d.Game) {
			m.repeats[who] = append(m.repeats[who], d.Game)
		}
		past := m.game.First(slip.Ply - 1).SinceLastPass()
		best := d.Scenes[slip.Ply].Best
		if len(m.repeats[who]) != int(games) || made[slip.Ply-1] != nil || len(past.Moves) == 0 || best == "" {
			continue
		}
		solution, err := predicates.Line{Start: past.End()}.Then(best)
		if err != nil {
			return err
		}
		p := describe(past, solution)
		p.Kind, p.Cost, p.Causes = Repeated, slip.Cost*games, []string{}
		p.Rating, err = m.Rate(ctx, past, solution)
		if err != nil {
			return err
		}
		made[slip.Ply-1] = m.placed(&p, d, slip.Ply)
	}
	return nil
}
