package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kibitz/kibitz/predicates/human/internal/features"
	"github.com/kibitz/kibitz/predicates/human/internal/network"
)

// A learner runs the network of package network in floating point, forward and backward.
type learner struct {
	w, gradient *weights
	random      *rand.Rand

	// What the last position left in the units.
	scene   layer
	moves   []pass
	chances []float64
}

// A layer is its units, and the places of those that are not 0.
type layer struct {
	units  wide
	places [network.Wide]uint8
	active []uint8
}

// A pass is one move's way through the network.
type pass struct {
	first  layer
	second narrow
	key    wide
}

// forward returns the chance of each move.
func (l *learner) forward(d *features.Description) []float64 {
	w, scene := l.w, &l.scene
	scene.units = wide{}
	gather(&scene.units, w.rows, d.Scene)
	scene.active = rectify(&scene.units, &scene.places)
	var setting, origin wide
	gather(&setting, w.rows, d.Setting)
	for _, i := range scene.active {
		addScaled(setting[:], scene.units[i], w.Context[i][:])
	}

	l.moves, l.chances = slices.Grow(l.moves[:0], len(d.Moves))[:len(d.Moves)], l.chances[:0]
	for i := range d.Moves {
		m, p := &d.Moves[i], &l.moves[i]
		if i == 0 || m.Origin != d.Moves[i-1].Origin {
			origin = setting
			gather(&origin, w.rows, d.Origins[m.Origin])
		}
		p.first.units, p.second, p.key = origin, w.Bias, wide{}
		gather(&p.first.units, w.rows, m.Rows)
		p.first.active = rectify(&p.first.units, &p.first.places)
		mix(&p.second, &w.Second, &p.first.units, p.first.active)
		for j, x := range &p.second {
			p.second[j] = max(0, x)
		}
		gather(&p.key, w.rows, m.Keys[:])
		l.chances = append(l.chances, float64(dot(p.second[:], w.Output[:])+dot(p.key[:], scene.units[:])))
	}
	softmax(l.chances)
	return l.chances
}

func softmax(scores []float64) {
	best, total := slices.Max(scores), 0.0
	for i, score := range scores {
		scores[i] = math.Exp(score - best)
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}

// backward adds the gradient of the cross-entropy, after forward. Most moves have almost none, so
// one whose error is below slight is skipped at random, and otherwise counts as that much.
func (l *learner) backward(d *features.Description, played int, slight float64) {
	g := l.gradient
	var byScene, bySetting wide
	for i := range d.Moves {
		miss := l.chances[i]
		if i == played {
			miss--
		}
		if math.Abs(miss) < slight {
			if l.random.Float64()*slight >= math.Abs(miss) {
				continue
			}
			miss = math.Copysign(slight, miss)
		}
		m, p := &d.Moves[i], &l.moves[i]
		var byKey, byFirst wide
		addScaled(byScene[:], float32(miss), p.key[:])
		addScaled(byKey[:], float32(miss), l.scene.units[:])
		scatter(g.rows, m.Keys[:], &byKey)

		l.backToFirst(p, float32(miss), &byFirst)
		scatter(g.rows, m.Rows, &byFirst)
		scatter(g.rows, d.Origins[m.Origin], &byFirst)
		addScaled(bySetting[:], 1, byFirst[:])
	}
	scatter(g.rows, d.Setting, &bySetting)
	var byRows wide
	for _, i := range l.scene.active {
		addScaled(g.Context[i][:], l.scene.units[i], bySetting[:])
		byRows[i] = byScene[i] + dot(l.w.Context[i][:], bySetting[:])
	}
	scatter(g.rows, d.Scene, &byRows)
}

// backToFirst takes a move's error down through the second layer.
func (l *learner) backToFirst(p *pass, miss float32, byFirst *wide) {
	g := l.gradient
	addScaled(g.Output[:], miss, p.second[:])
	var bySecond narrow
	for j, x := range &p.second {
		if x > 0 {
			bySecond[j] = miss * l.w.Output[j]
		}
	}
	addScaled(g.Bias[:], 1, bySecond[:])
	for _, i := range p.first.active {
		addScaled(g.Second[i][:], p.first.units[i], bySecond[:])
		byFirst[i] = dot(l.w.Second[i][:], bySecond[:])
	}
}
