package reach

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func at(name string) int { return int(name[0]-'a') + 8*int(name[1]-'1') }

func squares(names ...string) (set uint64) {
	for _, name := range names {
		set |= 1 << at(name)
	}
	return set
}

func TestReach(t *testing.T) {
	assert.Equal(t, squares("a2", "b1", "b2"), King(at("a1")))
	assert.Equal(t, squares("f7", "g6"), Knight(at("h8")))
	assert.Equal(t, squares("b3"), Pawn(0, at("a2")))
	assert.Equal(t, squares("d6", "f6"), Pawn(1, at("e7")))
	assert.Equal(t, squares("a2", "c2", "d2", "b1", "b3"), Rook(at("b2"), squares("b3", "b7", "d2", "e2")))
	assert.Equal(t, squares("h8", "f8", "h6", "f6", "e5"), Bishop(at("g7"), squares("e5", "b2")))
	assert.Equal(t, squares("f6", "g7", "h8"), Ray(at("e5"), at("g7")))
	assert.Equal(t, squares("c1", "d1"), Between(at("e1"), at("b1")))
	assert.Zero(t, Between(at("a1"), at("b3")))
}
