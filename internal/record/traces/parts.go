package traces

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/maphash"
	"slices"
)

// Parts are lists of indices, kept end to end. Most indices are small, so they are kept as
// varints. As JSON they are a list of lists.
type Parts struct {
	encoded []byte
	ends    []int32
	weight  int              // the bytes that they take as plain numbers
	known   map[uint32]int32 // by hash
}

var partSeed = maphash.MakeSeed()

func (p *Parts) encodingAt(index int32) []byte {
	if index == 0 {
		return p.encoded[:p.ends[0]]
	}
	return p.encoded[p.ends[index-1]:p.ends[index]]
}

func (p *Parts) at(index int32) []int32 {
	rest := p.encodingAt(index)
	part := make([]int32, 0, len(rest))
	for len(rest) > 0 {
		value, size := binary.Uvarint(rest)
		part, rest = append(part, int32(value)), rest[size:]
	}
	return part
}

func encode(dst []byte, part []int32) []byte {
	for _, index := range part {
		dst = binary.AppendUvarint(dst, uint64(uint32(index)))
	}
	return dst
}

// add returns the index of a part, which it stores unless it has it.
func (p *Parts) add(part []int32) int32 {
	if p.known == nil {
		p.known = map[uint32]int32{}
	}
	encoding := encode(make([]byte, 0, 64), part)
	for hash := uint32(maphash.Bytes(partSeed, encoding)); ; hash++ {
		index, taken := p.known[hash]
		if !taken {
			p.known[hash] = p.push(part)
			return p.known[hash]
		}
		if bytes.Equal(p.encodingAt(index), encoding) {
			return index
		}
	}
}

func (p *Parts) push(part []int32) int32 {
	p.encoded, p.weight = encode(p.encoded, part), p.weight+4*(len(part)+1)
	p.ends = append(p.ends, int32(len(p.encoded)))
	return int32(len(p.ends) - 1)
}

func (p *Parts) seal() {
	p.encoded, p.ends, p.known = slices.Clone(p.encoded), slices.Clone(p.ends), nil
}

// MarshalJSON implements [json.Marshaler].
func (p Parts) MarshalJSON() ([]byte, error) {
	all := make([][]int32, len(p.ends))
	for i := range all {
		all[i] = p.at(int32(i))
	}
	return json.Marshal(all)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (p *Parts) UnmarshalJSON(data []byte) error {
	var lists [][]int32
	err := json.Unmarshal(data, &lists)
	*p = Parts{}
	for _, list := range lists {
		p.push(list)
	}
	return err
}
