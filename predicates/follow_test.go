package predicates_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/predicates"
)

func TestFollow(t *testing.T) {
	const fen = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 2"
	for _, c := range []struct{ move, square, want string }{
		{"O-O", "h1", "rook f1"}, {"O-O", "e1", "king g1"}, {"O-O", "a1", "rook a1"}, {"O-O-O", "a1", "rook d1"},
		{"exd6", "e5", "pawn d6"}, {"exd6", "d5", ""}, {"bxa8=N", "b7", "knight a8"}, {"bxa8=N", "a8", ""},
		{"Kf1", "h1", "rook h1"}, {"Kf1", "f1", ""},
	} {
		line, err := predicates.ParseLine(fen, c.move)
		require.NoError(t, err)
		sq, _ := predicates.ParseSquare(c.square)
		got := ""
		if p, ok := line.Start.Follow(line.Moves[0], sq); ok {
			got = predicates.Name(p.Type) + " " + p.Square.String()
			assert.Equal(t, line.End().At(p.Square), p)
		}
		assert.Equal(t, c.want, got, "%s after %s", c.square, c.move)
	}
}
