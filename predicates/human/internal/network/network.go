// Package network scores the moves of a described position, in integers, and reads and writes
// the weights that it does so by.
//
//	scene   = relu(sum of the scene's rows)
//	first   = relu(sum of the setting's, the origin's and the move's rows + scene × Context)
//	second  = relu(first × Second + Bias)
//	score   = second · Output + scene · (sum of the move's keys)
package network

import "github.com/kibitz/kibitz/predicates/human/internal/features"

// The sizes of the layers.
const (
	Wide   = 128
	Narrow = 32
)

// A number x is held as the integer x × One.
const (
	fractionBits = 10
	One          = 1 << fractionBits
)

// Layers are the weights that every move passes through.
type Layers[T int16 | float32] struct {
	Context      [Wide][Wide]T
	Second       [Wide][Narrow]T
	Bias, Output [Narrow]T
}

// A Network never changes once made, so goroutines may share it.
type Network struct {
	rows []packed
	Layers[int16]
}

// A packed row has four signed 16-bit numbers to a word, as the sum of each shifted to its place.
// One addition of words adds four, and is exact wherever the sums fit in 16 bits.
type packed [Wide / 4]int64

func (p *packed) set(i int, x int16) { p[i/4] += int64(x) << (i % 4 * 16) }

func (p *packed) unpack(into *[Wide]int32) {
	for i, word := range p {
		second := (word - int64(int16(word))) >> 16
		third := (second - int64(int16(second))) >> 16
		fourth := (third - int64(int16(third))) >> 16
		into[4*i], into[4*i+1], into[4*i+2], into[4*i+
			3] = int32(int16(word)), int32(int16(second)), int32(int16(third)), int32(int16(fourth))
	}
}

func (n *Network) add(sum *packed, rows []features.Row) {
	for ; len(rows) >= 4; rows = rows[4:] {
		a, b, c, d := &n.rows[rows[0]], &n.rows[rows[1]], &n.rows[rows[2]], &n.rows[rows[3]]
		for i := range sum {
			sum[i] += a[i] + b[i] + c[i] + d[i]
		}
	}
	for _, row := range rows {
		a := &n.rows[row]
		for i := range sum {
			sum[i] += a[i]
		}
	}
}

// Scores gives each move a score. A move's chance goes with e to the power of its score.
func (n *Network) Scores(d *features.Description) []int {
	var scene, units [Wide]int32
	var sum packed
	n.add(&sum, d.Scene)
	sum.unpack(&scene)
	for i := range scene {
		scene[i] = max(0, scene[i])
	}
	setting := n.context(&scene)
	n.add(&setting, d.Setting)

	scores := make([]int, len(d.Moves))
	var origin packed
	for i := range d.Moves {
		m := &d.Moves[i]
		if i == 0 || m.Origin != d.Moves[i-1].Origin {
			origin = setting
			n.add(&origin, d.Origins[m.Origin])
		}
		sum = origin
		n.add(&sum, m.Rows)
		sum.unpack(&units)
		score := n.judge(&units)

		sum = packed{}
		n.add(&sum, m.Keys[:])
		sum.unpack(&units)
		for j := range units {
			score += int64(units[j] * scene[j])
		}
		scores[i] = int(score >> fractionBits)
	}
	return scores
}

// context is what the scene adds to every move's first layer.
func (n *Network) context(scene *[Wide]int32) (row packed) {
	var sums [Wide]int32
	for i, x := range scene {
		if x > 0 {
			for j, weight := range &n.Context[i] {
				sums[j] += x * int32(weight)
			}
		}
	}
	for j, sum := range &sums {
		row.set(j, int16(sum>>fractionBits))
	}
	return row
}

// judge runs the layers above the first. Its result is scaled by One twice.
func (n *Network) judge(first *[Wide]int32) (score int64) {
	var sums [Narrow]int32
	for i, x := range first {
		if x > 0 {
			for j, weight := range &n.Second[i] {
				sums[j] += x * int32(weight)
			}
		}
	}
	for j, sum := range &sums {
		score += int64(max(0, sum>>fractionBits+int32(n.Bias[j]))) * int64(n.Output[j])
	}
	return score
}
