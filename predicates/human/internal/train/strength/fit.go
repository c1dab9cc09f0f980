package main

import (
	"math"
	"math/rand/v2"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/dev/corpus"
	"github.com/kibitz/kibitz/predicates/human/internal/features"
	"github.com/kibitz/kibitz/predicates/human/internal/gauge"
)

const (
	epochs = 3
	rate   = 0.6 // of AdaGrad, in the first epoch
	// rarest is how often a trait must come to get a weight.
	rarest = 60
	// unit is what a weight of 1 is stored as.
	unit = 10
	// fewestMoves is how many a part of a game needs to count.
	fewestMoves = 5
)

var sides = []chess.Color{chess.White, chess.Black}

// A lesson is one player's game.
type lesson struct {
	traits []features.Row
	moves  int
	rating float64
}

func lessonsOf(games []corpus.Game) (lessons []lesson) {
	for _, game := range games {
		var both [3]lesson
		for board, traits := range features.Played(game.Line) {
			l := &both[board.Turn()]
			l.traits, l.moves, l.rating = append(l.traits, traits...), l.moves+1, float64(game.Ratings[board.Turn()])
		}
		for _, l := range both {
			if l.moves >= fewestMoves {
				lessons = append(lessons, l)
			}
		}
	}
	return lessons
}

// learn fits the weights by least squares.
func learn(games []corpus.Game) *gauge.Model {
	var m gauge.Model
	var ratings regression
	var counts [features.Traits]int
	lessons := lessonsOf(games)
	for _, l := range lessons {
		ratings.add(0, l.rating)
		for _, row := range l.traits {
			counts[row]++
		}
	}
	m.Mean, m.Spread = ratings.y/ratings.n, math.Sqrt(ratings.varianceOfY())

	var weights, squares [features.Traits]float64
	random := rand.New(rand.NewPCG(1, 0))
	for epoch := 1.0; epoch <= epochs; epoch++ {
		random.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		for _, l := range lessons {
			sum, share := 0.0, 1/float64(l.moves+gauge.HalfMoves)
			for _, row := range l.traits {
				sum += weights[row]
			}
			gradient := share * (share*sum - (l.rating-m.Mean)/m.Spread)
			for _, row := range l.traits {
				if counts[row] >= rarest {
					const damping = 0.002
					squares[row] += gradient * gradient
					weights[row] -= rate / epoch * gradient / math.Sqrt(squares[row]+damping)
				}
			}
		}
	}
	for row, w := range weights {
		m.Weights[row] = int8(max(math.MinInt8, min(math.Round(unit*w), math.MaxInt8)))
	}
	return &m
}

// calibrate fits the scales, to games that the weights have not seen.
func calibrate(m *gauge.Model, games []corpus.Game) {
	var lines [len(gauge.Parts)]regression
	var fullness [len(gauge.Parts)]float64
	for _, game := range games {
		scores := m.Scores(game.Line)
		for _, side := range sides {
			for i, s := range scores[side] {
				if s.Moves >= fewestMoves {
					lines[i].add(s.Value(), (float64(game.Ratings[side])-m.Mean)/m.Spread)
					fullness[i] += s.Fullness()
				}
			}
		}
	}
	for i, r := range lines {
		covariance := r.xy/r.n - r.x*r.y/r.n/r.n
		slope := covariance / (r.xx/r.n - r.x*r.x/r.n/r.n)
		unexplained := 1 - slope*covariance/r.varianceOfY()
		m.Scales[i] = gauge.Scale{Intercept: (r.y - slope*r.x) / r.n, Slope: slope, Weight: (1/unexplained - 1) * r.n / fullness[i]}
	}
}

// A regression holds the sums for a straight line through some points.
type regression struct{ n, x, y, xx, xy, yy float64 }

func (r *regression) add(x, y float64) {
	*r = regression{r.n + 1, r.x + x, r.y + y, r.xx + x*x, r.xy + x*y, r.yy + y*y}
}

func (r *regression) varianceOfY() float64 { return r.yy/r.n - r.y*r.y/r.n/r.n }
