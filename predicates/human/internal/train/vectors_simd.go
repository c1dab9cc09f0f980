//go:build goexperiment.simd && amd64

package main

import (
	"math/bits"
	"simd/archsimd"

	"github.com/kibitz/kibitz/predicates/human/internal/features"
)

// The loops of vectors.go, for AVX2 and FMA. Every length is a multiple of 32.

func load(x []float32) archsimd.Float32x8 { return archsimd.LoadFloat32x8Slice(x) }

func all(x float32) archsimd.Float32x8 { return archsimd.BroadcastFloat32x8(x) }

func gather(sum *wide, table []wide, rows []features.Row) {
	for at := 0; at <= len(sum)-64; at += 64 {
		s := (*[64]float32)(sum[at:])
		a, b, c, d := load(s[:]), load(s[8:]), load(s[16:]), load(s[24:])
		e, f, g, h := load(s[32:]), load(s[40:]), load(s[48:]), load(s[56:])
		for _, row := range rows {
			r := (*[64]float32)(table[row][at:])
			a, b, c, d = a.Add(load(r[:])), b.Add(load(r[8:])), c.Add(load(r[16:])), d.Add(load(r[24:]))
			e, f, g, h = e.Add(load(r[32:])), f.Add(load(r[40:])), g.Add(load(r[48:])), h.Add(load(r[56:]))
		}
		store((*narrow)(s[:]), a, b, c, d)
		store((*narrow)(s[32:]), e, f, g, h)
	}
}

func store(into *narrow, a, b, c, d archsimd.Float32x8) {
	a.StoreSlice(into[:])
	b.StoreSlice(into[8:])
	c.StoreSlice(into[16:])
	d.StoreSlice(into[24:])
}

func scatter(table []wide, rows []features.Row, x *wide) {
	for at := 0; at <= len(x)-64; at += 64 {
		s := (*[64]float32)(x[at:])
		a, b, c, d := load(s[:]), load(s[8:]), load(s[16:]), load(s[24:])
		e, f, g, h := load(s[32:]), load(s[40:]), load(s[48:]), load(s[56:])
		for _, row := range rows {
			r := (*[64]float32)(table[row][at:])
			store((*narrow)(r[:]), a.Add(load(r[:])), b.Add(load(r[8:])), c.Add(load(r[16:])), d.Add(load(r[24:])))
			store((*narrow)(r[32:]), e.Add(load(r[32:])), f.Add(load(r[40:])), g.Add(load(r[48:])), h.Add(load(r[56:])))
		}
	}
}

func rectify(x *wide, places *[len(wide{})]uint8) []uint8 {
	active, zero := places[:0], all(0)
	for at := 0; at <= len(x)-64; at += 64 {
		var positive uint64
		for i := 0; i < 64; i += 8 {
			units := load(x[at+i:])
			positive |= uint64(units.Greater(zero).ToBits()) << i
			units.Max(zero).StoreSlice(x[at+i:])
		}
		for ; positive != 0; positive &= positive - 1 {
			active = append(active, uint8(at+bits.TrailingZeros64(positive)))
		}
	}
	return active
}

func mix(sum *narrow, weights *[len(wide{})]narrow, x *wide, active []uint8) {
	a, b, c, d := load(sum[:]), load(sum[8:]), load(sum[16:]), load(sum[24:])
	for _, i := range active {
		w, unit := &weights[i], all(x[i])
		a, b, c, d = load(w[:]).MulAdd(unit, a), load(w[8:]).MulAdd(unit, b), load(w[16:]).MulAdd(unit, c), load(w[24:]).MulAdd(unit, d)
	}
	store(sum, a, b, c, d)
}

func addScaled(sum []float32, scale float32, x []float32) {
	k := all(scale)
	for at := 0; at < len(sum); at += 32 {
		s, r := (*narrow)(sum[at:]), (*narrow)(x[at:])
		store(s, load(r[:]).MulAdd(k, load(s[:])), load(r[8:]).MulAdd(k, load(s[8:])), load(r[16:]).MulAdd(k, load(s[16:])),
			load(r[24:]).MulAdd(k, load(s[24:])))
	}
}

func dot(x, y []float32) float32 {
	a, b := all(0), all(0)
	for at := 0; at < len(x); at += 32 {
		s, r := (*narrow)(x[at:]), (*narrow)(y[at:])
		a, b = load(s[:]).MulAdd(load(r[:]), a), load(s[8:]).MulAdd(load(r[8:]), b)
		a, b = load(s[16:]).MulAdd(load(r[16:]), a), load(s[24:]).MulAdd(load(r[24:]), b)
	}
	a = a.Add(b)
	half := a.GetLo().Add(a.GetHi())
	half = half.AddPairs(half)
	return half.AddPairs(half).GetElem(0)
}

func (s adamStep) apply(weights, gradient, mean, square []float32) {
	oldMean, newMean, oldSquare, newSquare := all(meanDecay), all(1-meanDecay), all(squareDecay), all(1-squareDecay)
	keep, rate, damping, least, zero := all(s.keep), all(s.rate), all(s.damping), all(tiny), all(0)
	for i := 0; i < len(weights); i += 8 {
		g := load(gradient[i:])
		m := load(mean[i:]).MulAdd(oldMean, g.MulAdd(newMean, least))
		v := load(square[i:]).MulAdd(oldSquare, g.Mul(g).MulAdd(newSquare, least))
		load(weights[i:]).Mul(keep).Sub(m.Mul(rate).Div(v.Sqrt().Add(damping))).StoreSlice(weights[i:])
		m.StoreSlice(mean[i:])
		v.StoreSlice(square[i:])
		zero.StoreSlice(gradient[i:])
	}
}
