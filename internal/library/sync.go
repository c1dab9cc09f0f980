package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/internal/sites"
)

// A site sends an account's games newest first. The library notes each span of time whose
// games it has all kept, together with those games, and a sync asks for the gaps between
// the spans. So one that is cut off goes on where it stopped.

// A span runs between two times in seconds, which both belong to it.
type span struct{ low, high int64 }

const endOfTime = math.MaxInt64

// A Fetcher downloads games, as [sites.Client.Fetch] does.
type Fetcher func(ctx context.Context, w io.Writer, q sites.Query) error

// Sync keeps those of an account's games that it lacks, and takes the account for the user's own.
// Of the query it heeds the site, the user, Since and Max.
func (l *Library) Sync(ctx context.Context, fetch Fetcher, q sites.Query, intake *Intake, damaged func(error)) error {
	s := &syncing{Library: l, fetch: fetch, Query: q, account: q.Site + "/" + strings.ToLower(q.User), intake: intake, damaged: damaged}
	spans, err := spansOf(ctx, l.db, s.account)
	if err != nil {
		return l.fault(err)
	}
	for _, gap := range gapsIn(spans, max(q.Since.Unix(), 0)) {
		if err := s.fill(ctx, gap); err != nil {
			return err
		}
		if q.Max > 0 && s.fetched >= q.Max {
			break
		}
	}
	return l.SetNames(ctx, []string{q.User}, true)
}

// spansOf lists an account's spans, the newest first.
func spansOf(ctx context.Context, db querier, account string) ([]span, error) {
	return collect(ctx, db, func(rows *sql.Rows) (s span, err error) {
		err = rows.Scan(&s.low, &s.high)
		return s, err
	}, `SELECT low, high FROM spans WHERE account = ? ORDER BY high DESC`, account)
}

// gapsIn lists what some spans leave out from a time on, the newest first. A gap shares its
// ends with the spans beside it, since two games can start within one second.
func gapsIn(spans []span, since int64) (gaps []span) {
	top := int64(endOfTime)
	for _, s := range spans {
		if s.high < top && since < top {
			gaps = append(gaps, span{max(s.high, since), top})
		}
		top = min(top, s.low)
	}
	if since < top {
		gaps = append(gaps, span{since, top})
	}
	return gaps
}

type syncing struct {
	*Library
	sites.Query
	fetch   Fetcher
	account string
	intake  *Intake
	damaged func(error)

	fetched int
	// runs are the spans that the current download has covered so far. The last is still growing.
	runs []span
}

// fill downloads the games of one gap.
func (s *syncing) fill(ctx context.Context, gap span) error {
	q := sites.Query{Site: s.Site, User: s.User, Ongoing: true}
	if gap.low > 0 {
		q.Since = time.Unix(gap.low, 0)
	}
	if gap.high != endOfTime {
		q.Until = time.Unix(gap.high+1, 0)
	}
	if s.Max > 0 {
		q.Max = s.Max - s.fetched
	}
	s.runs = []span{{gap.high, gap.high}}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	games, w := io.Pipe()
	defer games.Close()
	go func() { w.CloseWithError(s.fetch(ctx, w, q)) }()

	// What has arrived is kept, even when the user interrupts.
	keeping := context.WithoutCancel(ctx)
	err := inBatches(games, s.damaged, func(batch []*pgn.Game) error { return s.keep(keeping, batch) })
	if errors.Is(err, pgn.ErrNoGame) {
		err = nil
	}
	if err != nil || s.Max > 0 && s.fetched >= s.Max {
		return err
	}
	s.runs[len(s.runs)-1].low = gap.low
	return s.change(ctx, func(tx *sql.Tx) error { return s.noteRuns(ctx, tx) })
}

// keep adds the finished games of a batch. One that is still being played stays in a gap.
func (s *syncing) keep(ctx context.Context, batch []*pgn.Game) error {
	var finished []*pgn.Game
	for _, game := range batch {
		at, isTimed := timeOf(game, s.Site)
		run := &s.runs[len(s.runs)-1]
		if isTimed && at <= run.low {
			if run.low = at; run.high == endOfTime {
				run.high = at
			}
		}
		if game.Result != "*" || game.Tag("Termination") == "Abandoned" {
			finished = append(finished, game)
		} else if isTimed && at == run.low {
			run.low++
			s.runs = append(s.runs, span{at - 1, at - 1})
		}
		s.fetched++
	}
	return s.add(ctx, finished, s.intake, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT OR IGNORE INTO names VALUES (?)`, s.User); err != nil || s.Site != "lichess" {
			return err // Chess.com's download goes on past a month that fails, so only a whole one counts
		}
		return s.noteRuns(ctx, tx)
	})
}

// timeOf is the time by which a site orders a game: its start on Lichess, and its end on Chess.com.
func timeOf(game *pgn.Game, site string) (seconds int64, ok bool) {
	written := game.Tag("UTCDate") + " " + game.Tag("UTCTime")
	if site == "chesscom" && game.Tag("EndDate") != "" && game.Tag("EndTime") != "" {
		written = game.Tag("EndDate") + " " + game.Tag("EndTime")
	}
	at, err := time.Parse("2006.01.02 15:04:05", written)
	return at.Unix(), err == nil
}

// noteRuns joins the download's runs to the account's spans.
func (s *syncing) noteRuns(ctx context.Context, tx *sql.Tx) error {
	spans, err := spansOf(ctx, tx, s.account)
	if err != nil {
		return err
	}
	spans = slices.DeleteFunc(append(spans, s.runs...), func(run span) bool { return run.low > run.high || run.high == endOfTime })
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	var joined []span
	for _, next := range spans {
		if last := len(joined) - 1; last >= 0 && next.low <= joined[last].high {
			joined[last].high = max(joined[last].high, next.high)
		} else {
			joined = append(joined, next)
		}
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM spans WHERE account = ?`, s.account)
	for i := 0; err == nil && i < len(joined); i++ {
		_, err = tx.ExecContext(ctx, `INSERT INTO spans VALUES (?, ?, ?)`, s.account, joined[i].low, joined[i].high)
	}
	return err
}
