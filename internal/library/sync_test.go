package library

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/sites"
)

// An account has a game an hour. It sends them newest first, and breaks off when it is told to.
type account struct {
	games, ongoing int // the second is a game's number, or 0
	cutAfter, sent int
}

var errCut = errors.New("the connection broke")

func startOf(number int) time.Time { return time.Date(2025, 1, 1, number, 0, 0, 0, time.UTC) }

func (a *account) fetch(_ context.Context, w io.Writer, q sites.Query) error {
	for number, count := a.games, 0; number > 0 && (q.Max == 0 || count < q.Max); number-- {
		start := startOf(number)
		if start.Before(q.Since) || q.Site == "lichess" && !q.Until.IsZero() && start.After(q.Until) {
			continue
		}
		fmt.Fprint(w, start.Format("[UTCDate \"2006.01.02\"]\n[UTCTime \"15:04:05\"]\n\n"), "1. e4 e5 ")
		if count++; a.cutAfter > 0 && count > a.cutAfter {
			return errCut
		}
		fmt.Fprint(w, map[bool]string{false: "2. Nf3 1-0\n\n", true: "*\n\n"}[number == a.ongoing])
		a.sent++
	}
	return nil
}

func (a *account) sync(t *testing.T, l *Library, q sites.Query) (added int, err error) {
	t.Helper()
	var intake Intake
	a.sent, q.User = 0, "Ana"
	err = l.Sync(t.Context(), a.fetch, q, &intake, func(error) {})
	return intake.New, err
}

func TestSyncFetchesOnlyWhatIsNew(t *testing.T) {
	for _, site := range []string{"lichess", "chesscom"} {
		l, a := fresh(t), &account{games: 30}
		for _, step := range []struct{ games, added, sent int }{{30, 30, 30}, {30, 0, 1}, {34, 4, 5}} {
			a.games = step.games
			added, err := a.sync(t, l, sites.Query{Site: site})
			require.NoError(t, err)
			assert.Equal(t, []int{step.added, step.sent}, []int{added, a.sent}, site)
		}
		names, err := l.Names(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []string{"Ana"}, names)
	}
}

func TestASyncThatWasCutOffGoesOnWhereItStopped(t *testing.T) {
	l, a := fresh(t), &account{games: 30, cutAfter: 20}
	added, err := a.sync(t, l, sites.Query{Site: "lichess"})
	require.ErrorIs(t, err, errCut)
	assert.Equal(t, 20, added, "and not the half of a game")
	a.games, a.cutAfter = 32, 0
	added, err = a.sync(t, l, sites.Query{Site: "lichess"})
	require.NoError(t, err)
	assert.Equal(t, []int{12, 14}, []int{added, a.sent})
}

func TestNoRunOfSyncsLosesAGame(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 12 {
		l, a, site := fresh(t), &account{}, []string{"lichess", "lichess", "chesscom"}[round%3]
		for range 4 {
			a.games, a.cutAfter = a.games+1+random.IntN(6), random.IntN(2)*random.IntN(5)
			if a.ongoing = 0; site == "lichess" && random.IntN(2) == 0 {
				a.ongoing = a.games
				a.games += random.IntN(3)
			}
			q := sites.Query{Site: site, Max: random.IntN(2) * random.IntN(5)}
			if random.IntN(3) == 0 {
				q.Since = startOf(random.IntN(a.games))
			}
			if _, err := a.sync(t, l, q); err != nil {
				require.ErrorIs(t, err, errCut)
			}
		}
		*a = account{games: a.games}
		_, err := a.sync(t, l, sites.Query{Site: site})
		require.NoError(t, err)
		games := all(t, l)
		assert.Len(t, games, a.games, round)
		assert.False(t, slices.ContainsFunc(games, func(e Entry) bool { return e.Plies != 3 }), round)
	}
}
