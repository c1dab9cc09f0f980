// Package strength estimates the rating at which a person played, on Lichess's scale, from their moves alone. It reads no tag and
// needs no search. It knows how people of each rating tend to play, and nothing of who made a move or with what help.
package strength

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human/internal/gauge"
)

// Evidence is what some moves tell of their player. That of several games can be added up.
type Evidence struct {
	Moves  int     `json:"m"`
	Weight float64 `json:"w"`
	Sum    float64 `json:"s"`
}

// Plus adds that of another game.
func (e Evidence) Plus(other Evidence) Evidence {
	return Evidence{e.Moves + other.Moves, e.Weight + other.Weight, e.Sum + other.Sum}
}

// Play is the evidence of all a player's moves, and then of those in each of [Phases].
type Play [len(gauge.Parts)]Evidence

// Phases are those that are told apart.
var Phases = gauge.Parts[1:]

// Plus adds another game.
func (p Play) Plus(other Play) Play {
	for i := range p {
		p[i] = p[i].Plus(other[i])
	}
	return p
}

//go:embed weights.bin
var weights []byte

var model = sync.OnceValue(func() *gauge.Model {
	var m gauge.Model
	if _, err := binary.Decode(weights, binary.LittleEndian, &m); err != nil {
		panic("strength: " + err.Error() + ": run make human")
	}
	return &m
})

// ownStyle is the variance of the error that is the same in all of a player's games, as a share of that of all ratings. Further
// games do not wear it down. It is an assumption, of about 200 points: the games that were learnt from name no players.
const ownStyle = 0.35

// Of returns the play of both sides in a game. Chess960 tells nothing, since the model has not learnt from it.
func Of(game predicates.Line) (white, black Play) {
	if game.First(0).End().IsChess960() {
		return white, black
	}
	scores := model().Scores(game)
	for i, scale := range model().Scales {
		white[i], black[i] = evidenceOf(scores[chess.White][i], scale), evidenceOf(scores[chess.Black][i], scale)
	}
	return white, black
}

// evidenceOf takes back out of a game's estimate the pull towards the mean, which is to count only once.
func evidenceOf(s gauge.Score, scale gauge.Scale) Evidence {
	if s.Moves == 0 {
		return Evidence{}
	}
	weight := scale.Weight * s.Fullness()
	unpulled := (scale.Intercept + scale.Slope*s.Value()) * (1 + weight) / weight
	own := 1 / (1/weight - ownStyle)
	const precision = 1e4
	return Evidence{s.Moves, math.Round(own*precision) / precision, math.Round(own*unpulled*precision) / precision}
}

// Estimate returns the likeliest rating, and its standard error. With no evidence they are those of all players.
func (e Evidence) Estimate() (rating, doubt float64) {
	m := model()
	if e.Weight == 0 {
		return m.Mean, m.Spread
	}
	weight := 1 / (1/e.Weight + ownStyle)
	return m.Mean + m.Spread*e.Sum/e.Weight*weight/(1+weight), m.Spread / math.Sqrt(1+weight)
}
