package analysis

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWorkInTheBackgroundIsServedLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var l lender
		served := make(chan string, 5)
		ask := func(ctx context.Context, name string) {
			go func() {
				if lent, err := l.borrow(ctx, claim{}); err == nil {
					served <- name
					l.add(lent)
				}
			}()
			synctest.Wait()
		}
		all := func() (names []string) {
			for synctest.Wait(); len(served) > 0; {
				names = append(names, <-served)
			}
			return names
		}
		abandoned, abandon := context.WithCancel(t.Context())
		ask(InBackground(t.Context()), "review 1")
		ask(abandoned, "abandoned")
		ask(t.Context(), "move 1")
		ask(InBackground(t.Context()), "review 2")
		ask(t.Context(), "move 2")
		abandon()
		assert.Empty(t, all())
		l.add(&place{})
		assert.Equal(t, []string{"move 1", "move 2", "review 1", "review 2"}, all())

		held, err := l.borrow(t.Context(), claim{})
		require.NoError(t, err)
		l.add(&place{reserved: true})
		ask(InBackground(t.Context()), "review 3")
		ask(t.Context(), "move 3")
		assert.Equal(t, []string{"move 3"}, all(), "the reserved place is not for reviews")
		l.add(held)
		assert.Equal(t, []string{"review 3"}, all())
	})
}

func TestRankOrdersOneGameAndDelaysNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var l lender
		long, other := &Session{}, &Session{}
		claims, served := []claim{{long, 16}, {other, 20}, {long, 13}, {long, 11}, {other, 1}}, make(chan int)
		for _, c := range claims {
			go func() {
				if lent, err := l.borrow(t.Context(), c); err == nil {
					served <- c.rank
					l.add(lent)
				}
			}()
			synctest.Wait()
		}
		l.add(&place{})
		for _, want := range []int{11, 1, 13, 16, 20} {
			assert.Equal(t, want, <-served)
		}
	})
}

func TestARunningProcessIsLentFirst(t *testing.T) {
	running := &place{process: &process{}}
	l := lender{free: []*place{{}, running, {}}}
	lent, err := l.borrow(t.Context(), claim{})
	require.NoError(t, err)
	assert.Same(t, running, lent)
}

func TestAnAbandonedTurnLosesNoPlace(t *testing.T) {
	abandoned, abandon := context.WithCancel(t.Context())
	abandon()
	l := lender{free: []*place{{}}}
	for range 100 { // either may be noticed first
		if lent, err := l.borrow(abandoned, claim{}); err == nil {
			l.add(lent)
		}
		require.Len(t, l.free, 1)
	}
}
