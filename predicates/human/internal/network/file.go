package network

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/kibitz/kibitz/predicates/human/internal/features"
)

// A file of weights is a header, the Layers, and then each feature's row: a step, in one byte,
// and each weight as a signed byte of so many steps. It is little-endian.
type header struct {
	Magic              [4]byte
	Format             uint16
	Rows, Wide, Narrow uint16
}

// format goes up whenever the layout of the file or the meaning of a feature changes.
const format = 1

func currentHeader() header {
	return header{[4]byte{'K', 'B', 'H', 'M'}, format, uint16(features.Rows()), Wide, Narrow}
}

const rowBytes = 1 + Wide

// Decode reads a file of weights.
func Decode(file []byte) (*Network, error) {
	var got header
	size, err := binary.Decode(file, binary.LittleEndian, &got)
	switch want := currentHeader(); {
	case err != nil || got.Magic != want.Magic:
		return nil, errors.New("not a file of weights")
	case got.Format != want.Format:
		return nil, fmt.Errorf("the weights have format %d, not %d", got.Format, want.Format)
	case got != want:
		return nil, errors.New("the weights are for other features or layers")
	}
	n := &Network{rows: make([]packed, got.Rows)}
	layers, err := binary.Decode(file[size:], binary.LittleEndian, &n.Layers)
	file = file[size+layers:]
	if err != nil || len(file) != rowBytes*len(n.rows) {
		return nil, errors.New("the file of weights has the wrong length")
	}
	for r := range n.rows {
		row := file[r*rowBytes:][:rowBytes]
		for i, steps := range row[1:] {
			n.rows[r].set(i, int16(row[0])*int16(int8(steps)))
		}
	}
	return n, nil
}

// Encode rounds trained weights, and returns their file.
func Encode(rows [][Wide]float32, layers *Layers[float32]) ([]byte, error) {
	var rounded Layers[int16]
	for i := range Wide {
		round(rounded.Context[i][:], layers.Context[i][:], 1)
		round(rounded.Second[i][:], layers.Second[i][:], 1)
	}
	round(rounded.Bias[:], layers.Bias[:], 1)
	round(rounded.Output[:], layers.Output[:], 1)
	file, err := binary.Append(nil, binary.LittleEndian, struct {
		header
		Layers[int16]
	}{currentHeader(), rounded})
	if err != nil {
		return nil, err
	}
	for r := range rows {
		step := 1.0
		for _, weight := range rows[r] {
			step = max(step, math.Ceil(math.Abs(float64(weight))*One/math.MaxInt8))
		}
		if step > math.MaxUint8 || math.IsNaN(step) {
			return nil, fmt.Errorf("a weight of feature %d is out of range", r)
		}
		var steps [Wide]int16
		round(steps[:], rows[r][:], step)
		file = append(file, byte(step))
		for _, n := range steps {
			file = append(file, byte(n))
		}
	}
	return file, nil
}

func round(into []int16, weights []float32, step float64) {
	for i, weight := range weights {
		into[i] = int16(math.Round(float64(weight) * One / step))
	}
}
