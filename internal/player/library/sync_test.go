package library

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/game/sites"
)

var newYear = time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)

// An account is a stand-in with a library that follows it.
type account struct {
	*standIn
	*Library
	t      *testing.T
	site   string
	client *sites.Client
	notes  []string
}

// newAccount has so many games, which are some time apart.
func newAccount(t *testing.T, site string, games int, apart time.Duration) *account {
	t.Helper()
	a := &account{standIn: &standIn{}, Library: fresh(t), t: t, site: site}
	a.client = a.standIn.client(t)
	for i := range games {
		a.play(newYear.Add(time.Duration(i) * apart))
	}
	return a
}

func (a *account) play(start time.Time) *played {
	a.games = append(a.games, played{id: len(a.games) + 1, start: start, end: start.Add(time.Minute)})
	return &a.games[len(a.games)-1]
}

func (a *account) try(q SyncQuery) (added int, err error) {
	var intake Intake
	a.sent, a.requests, q.Site, q.User = 0, nil, a.site, "Ana"
	a.notes, err = a.Sync(a.t.Context(), a.client, q, &intake, func(err error) { a.t.Error(err) })
	a.Lock() // until a reply that was given up has ended
	defer a.Unlock()
	return intake.New, err
}

func (a *account) sync(q SyncQuery) (added int) {
	a.t.Helper()
	added, err := a.try(q)
	require.NoError(a.t, err)
	return added
}

func most(games int) SyncQuery { return SyncQuery{Query: sites.Query{Max: games}} }

func TestLichessIsAskedForWhatIsNewAndTheDayBefore(t *testing.T) {
	a := newAccount(t, "lichess", 30, 12*time.Hour)
	a.games[3].variant = "Crazyhouse"
	assert.Equal(t, 29, a.sync(SyncQuery{}))
	assert.Equal(t, []string{"lichess: left out 1 game: 1 of the variant Crazyhouse"}, a.notes)
	a.play(a.games[29].start.Add(time.Hour))
	assert.Equal(t, 1, a.sync(SyncQuery{}))
	assert.Equal(t, 5, a.sent, "the new one, three of the day before, and the oldest")
	a.sync(SyncQuery{Again: true})
	assert.Greater(t, a.sent, 30)
	names, err := a.Names(t.Context())
	require.NoError(t, err)
	assert.Empty(t, names, "an account need not be the user's")
}

func TestAReplyThatEndsEarlyIsNotTheEnd(t *testing.T) {
	a := newAccount(t, "lichess", 101, time.Hour)
	size := len(a.games[0].pgn("lichess.org/"))
	a.cut = func(reply string) (int, bool) { return min(len(reply), 41*size), false }
	assert.Equal(t, 101, a.sync(SyncQuery{}))

	a = newAccount(t, "lichess", 101, time.Hour)
	a.cut = func(string) (int, bool) { return 41*size - len(" 2. Nf3 1-0\n\n\n"), true }
	added, err := a.try(SyncQuery{})
	require.EqualError(t, err, "lichess: unexpected EOF")
	assert.Equal(t, 40, added, "and not the half of a game")
	a.cut = nil
	assert.Equal(t, 61, a.sync(SyncQuery{}))
}

func TestChessComIsAskedForTheMonthsThatCanChange(t *testing.T) {
	a := newAccount(t, "chesscom", 15, 10*24*time.Hour)
	a.gone = "2025/02"
	assert.Equal(t, 13, a.sync(SyncQuery{}))
	assert.Equal(t, []string{"chess.com: the site no longer has the games of 2025/02"}, a.notes)
	assert.Equal(t, 0, a.sync(SyncQuery{}))
	assert.Equal(t, []string{"/pub/player/ana/games/archives", "/pub/player/ana/games/2025/05", "/pub/player/ana/games/2025/04"},
		a.requests)
	assert.Zero(t, a.sent)
	assert.Contains(t, textOf(t, a.Library), "[WhiteAccuracy \"81.25\"]\n[BlackAccuracy \"60\"]\n\n1. e4")
}

func TestEachSyncWithALimitAdvancesAndRemovedGamesStayAway(t *testing.T) {
	for _, site := range []string{"lichess", "chesscom"} {
		a := newAccount(t, site, 12, time.Hour)
		assert.Equal(t, []int{5, 5, 2, 0}, []int{a.sync(most(5)), a.sync(most(5)), a.sync(most(5)), a.sync(most(5))}, site)
		require.NoError(t, removeGames(t, a.Library, 1))
		assert.Zero(t, a.sync(SyncQuery{Again: true}), site)
		assert.Len(t, all(t, a.Library), 11)
	}
}

func TestRepeatedSyncsEndWithEveryGameOnce(t *testing.T) {
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 4))
		a, now := newAccount(t, []string{"lichess", "lichess", "chesscom"}[seed%3], 0, 0), newYear
		pick := func(choices ...time.Duration) time.Duration { return choices[random.IntN(len(choices))] }
		finish := func(share int) {
			for i := range a.games {
				if a.games[i].end.IsZero() && random.IntN(share) == 0 {
					a.games[i].end = now
				}
			}
		}
		a.cut = func(reply string) (int, bool) {
			if random.IntN(2) == 0 {
				return len(reply), false
			}
			cut := reply[:random.IntN(len(reply)+1)]
			if random.IntN(2) == 0 {
				cut = cut[:max(strings.LastIndex(cut, "[Event"), 0)]
			}
			return len(cut), random.IntN(4) == 0
		}
		for range 6 {
			finish(3)
			for range random.IntN(8) {
				now = now.Add(pick(0, 300*time.Millisecond, time.Hour, 30*time.Hour, 12*24*time.Hour))
				if game := a.play(now); random.IntN(5) == 0 {
					game.end = time.Time{}
				}
			}
			q := most(random.IntN(2) * random.IntN(5))
			if random.IntN(4) == 0 {
				q.Since = now.Add(-pick(time.Hour, 5*24*time.Hour))
			}
			a.staleFrom = now.Add(-pick(0, 12*time.Hour))
			_, _ = a.try(q) // a cut may be an error
		}
		finish(1)
		a.cut, a.staleFrom = nil, time.Time{}
		a.sync(SyncQuery{})
		games := all(t, a.Library)
		assert.Len(t, games, len(a.games), seed)
		assert.False(t, slices.ContainsFunc(games, func(e Entry) bool { return e.Plies != 3 || e.Result != "1-0" }), seed)
	}
}
