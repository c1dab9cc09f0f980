package puzzle_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

func started(t *testing.T, fen, moves string) *puzzle.Solving {
	t.Helper()
	solving, err := (&puzzle.Puzzle{FEN: fen, Moves: strings.Fields(moves)}).Start()
	require.NoError(t, err)
	return solving
}

func try(t *testing.T, s *puzzle.Solving, san string) bool {
	t.Helper()
	move, err := s.Played.End().ParseMove(san)
	require.NoError(t, err)
	wrong, err := s.Try(move, func(predicates.Line) (*record.Verdict, error) { return &record.Verdict{IsError: true}, nil })
	return wrong == nil && err == nil
}

func hints(s *puzzle.Solving) []string {
	return lists.Map(s.Hints(), func(h puzzle.Hint) string { return h.Text })
}

func TestSolvingGoesMoveByMoveWithHints(t *testing.T) {
	s := started(t, forkable, "h6 Nc7+ Kd7 Nxa8")
	assert.Equal(t, []string{"Look for a fork.", "Move the knight on b5.", "Play 2.Nc7+."}, hints(s))
	assert.False(t, try(t, s, "Nd6+"))
	assert.Equal(t, []string{"h6"}, s.Played.SAN())

	assert.True(t, try(t, s, "Nc7+"))
	assert.Equal(t, []string{"h6", "Nc7+", "Kd7"}, s.Played.SAN())
	assert.Contains(t, hints(s), "Move the knight on c7.")
	assert.False(t, s.IsSolved())

	assert.True(t, try(t, s, "Nxa8"))
	assert.True(t, s.IsSolved())
	assert.Empty(t, hints(s))
	assert.False(t, try(t, s, "Kc8"))
}

func TestAnyCheckmateSolves(t *testing.T) {
	s := started(t, "7k/1p3ppp/8/8/8/8/8/2RR2K1 b - - 0 1", "b6 Rd8#")
	assert.Equal(t, "Look for a mate in 1.", hints(s)[0])
	assert.True(t, try(t, s, "Rc8#"))
	assert.True(t, s.IsSolved())
	assert.Equal(t, []string{"b6", "Rc8#"}, s.Whole().SAN())
}
