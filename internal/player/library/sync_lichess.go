package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/kibitz/kibitz/internal/base/sqlfile"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/sites"
)

// Lichess sends an account's games by their start, the newest first, and may end a reply early without a
// word. So a span of time counts as covered only down to a game that has arrived, and a sync asks for the
// gaps between the spans. It closes a gap by seeing the newest game of the span below. What lies below the
// oldest game is never covered, and costs each sync one request.

// A span runs from one second until before another.
type span struct{ low, high int64 }

const (
	endOfTime = math.MaxInt64
	// overlap is how many seconds before the newest game are left uncovered, for games that show up late.
	overlap = 24 * 60 * 60
)

func (s *syncing) fromLichess(ctx context.Context) (notes []string, err error) {
	spans, err := spansOf(ctx, s.db, s.account)
	if err != nil {
		return nil, s.fault(err)
	}
	leftOut := sites.LeftOut{}
	for _, gap := range gapsIn(spans) {
		if err == nil && !s.hasEnough() && gap.high > s.since.Unix() {
			err = (&descent{syncing: s, gap: gap, leftOut: leftOut}).run(ctx)
		}
	}
	return leftOut.Notes("lichess"), err
}

// spansOf lists an account's spans, the newest first.
func spansOf(ctx context.Context, db sqlfile.Querier, account string) ([]span, error) {
	return collect(ctx, db, func(rows *sql.Rows) (s span, err error) {
		err = rows.Scan(&s.low, &s.high)
		return s, err
	}, `SELECT low, high FROM spans WHERE account = ? ORDER BY high DESC`, account)
}

// gapsIn lists what some spans leave out, the newest first.
func gapsIn(spans []span) (gaps []span) {
	top := int64(endOfTime)
	for _, s := range spans {
		gaps, top = append(gaps, span{s.high, top}), s.low
	}
	return append(gaps, span{0, top})
}

// A descent goes down through the games of one gap, in as many requests as it takes.
type descent struct {
	*syncing
	gap     span
	leftOut sites.LeftOut

	reached int64 // every game of the gap from this second on has been seen
	covered []span
	// isCovering is set while the last of covered grows. The next starts at a game before the second resume.
	isCovering bool
	resume     int64
	batch      []*pgn.Game
	// seen has the games of the second before reached, which the next reply starts with.
	seen map[string]bool
}

var errCutShort = errors.New("lichess: the download breaks off in the middle of a game: sync again for the rest")

func (d *descent) run(ctx context.Context) error {
	d.reached, d.resume, d.seen = d.gap.high, endOfTime, map[string]bool{}
	if d.gap.high != endOfTime {
		d.covered, d.isCovering = []span{{d.gap.high, d.gap.high}}, true
	}
	for {
		before := d.reached
		err := d.request(ctx)
		if failure := d.flush(ctx); failure != nil {
			return failure
		}
		switch {
		case d.hasEnough(), d.reached <= d.gap.low:
			return nil
		case d.reached == before, err != nil && !errors.Is(err, errCutShort):
			return err
		}
	}
}

// request asks for the rest of the gap, with the newest game below it.
func (d *descent) request(ctx context.Context) error {
	since, until := d.since, time.Time{}
	if d.gap.low > max(since.Unix(), 0) {
		since = time.Unix(d.gap.low-1, 0)
	}
	if d.reached != endOfTime {
		until = time.Unix(d.reached, 0)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	reply, w := io.Pipe()
	defer reply.Close()
	failure := make(chan error, 1)
	go func() {
		failure <- d.client.Begun(ctx, w, d.user, since, until)
		w.Close()
	}()
	err := d.read(ctx, reply)
	select {
	case failed := <-failure:
		return cmp.Or(failed, err)
	default: // the reading ended first
		return err
	}
}

func (d *descent) read(ctx context.Context, reply *io.PipeReader) error {
	for reader := pgn.NewReader(reply); !d.hasEnough(); {
		game, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF), errors.Is(err, pgn.ErrNoGame):
			return nil
		case err != nil:
			return fmt.Errorf("lichess: %w", err)
		case !game.HasEnd:
			return errCutShort
		}
		d.see(game)
		if len(d.batch) == d.room() {
			if err := d.flush(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// see takes a game into the batch, unless it is still being played. Its second then stays in a gap.
func (d *descent) see(game *pgn.Game) {
	isOngoing := game.Result == "*" && game.Tag("Termination") != "Abandoned"
	start, err := time.Parse("2006.01.02 15:04:05", game.Tag("UTCDate")+" "+game.Tag("UTCTime"))
	if err == nil && start.Unix() < d.reached {
		d.reach(start.Unix(), isOngoing)
	}
	written, _ := game.MarshalText() // one that is too large is told of as damaged
	if !isOngoing && !d.seen[string(written)] && d.isFit(game, d.leftOut) {
		d.batch = append(d.batch, game)
	}
	d.seen[string(written)] = true
}

// reach notes that a game of some second has arrived, and so all that began later.
func (d *descent) reach(second int64, isOngoing bool) {
	if d.reached == endOfTime {
		d.resume = second - overlap + 1
	}
	if second+1 < d.reached {
		clear(d.seen)
	}
	d.reached = second + 1
	if d.isCovering {
		d.covered[len(d.covered)-1].low = d.reached
	} else if second < d.resume && !isOngoing {
		d.covered, d.isCovering = append(d.covered, span{d.reached, d.reached}), true
	}
	if isOngoing {
		d.isCovering, d.resume = false, min(d.resume, second)
	}
}

// flush keeps the batch, and joins what is covered to the account's spans.
func (d *descent) flush(ctx context.Context) error {
	batch := d.batch
	d.batch = nil
	return d.keep(ctx, batch, func(ctx context.Context, tx *sql.Tx) error {
		spans, err := spansOf(ctx, tx, d.account)
		if err == nil {
			_, err = tx.ExecContext(ctx, `DELETE FROM spans WHERE account = ?`, d.account)
		}
		for _, s := range joined(append(spans, d.covered...)) {
			if err == nil {
				_, err = tx.ExecContext(ctx, `INSERT INTO spans VALUES (?, ?, ?)`, d.account, s.low, s.high)
			}
		}
		return err
	})
}

func joined(spans []span) (all []span) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	for _, next := range spans {
		switch last := len(all) - 1; {
		case next.low == next.high:
		case last >= 0 && next.low <= all[last].high:
			all[last].high = max(all[last].high, next.high)
		default:
			all = append(all, next)
		}
	}
	return all
}
