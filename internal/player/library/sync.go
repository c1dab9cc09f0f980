package library

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/sites"
	"github.com/kibitz/kibitz/predicates"
)

// A SyncQuery names an account. Its Max counts the games that are new, and its Speeds are not heeded.
type SyncQuery struct {
	sites.Query
	// Again forgets what earlier syncs have covered.
	Again bool
}

// Sync keeps those of an account's finished games that it lacks, but none that the user has removed.
// It notes what it has covered in the transaction that keeps the games, so one that is cut off goes
// on where it stopped. Its notes say what was left out, also after an error.
func (l *Library) Sync(
	ctx context.Context, client *sites.Client, q SyncQuery, intake *Intake, damaged func(error),
) (notes []string, err error) {
	s := &syncing{
		Library: l, client: client, user: q.User, account: q.Site + "/" + strings.ToLower(q.User), since: q.Since,
		intake: intake, enough: math.MaxInt, damaged: damaged,
	}
	intake.LeavesRemoved = true
	if q.Max > 0 {
		s.enough = intake.New + q.Max
	}
	if q.Again {
		err = l.change(ctx, func(tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, `DELETE FROM spans WHERE account = ?1; DELETE FROM months WHERE account = ?1`, s.account)
			return err
		})
	}
	if err == nil && q.Site == "lichess" {
		notes, err = s.fromLichess(ctx)
	} else if err == nil {
		notes, err = s.fromChessCom(ctx)
	}
	return notes, err
}

type syncing struct {
	*Library
	client        *sites.Client
	user, account string
	since         time.Time
	intake        *Intake
	enough        int // for the intake's New
	damaged       func(error)
}

func (s *syncing) hasEnough() bool { return s.intake.New >= s.enough }

// room is the most games that one transaction may take.
func (s *syncing) room() int { return min(batchSize, s.enough-s.intake.New) }

// keep adds some games, even if the user has interrupted, and notes what is covered with them.
func (s *syncing) keep(ctx context.Context, games []*pgn.Game, note func(context.Context, *sql.Tx) error) error {
	ctx = context.WithoutCancel(ctx)
	return s.count(ctx, s.intake, func(tx *sql.Tx, counted *Intake) error {
		if err := fileAll(ctx, tx, games, counted); err != nil {
			return err
		}
		return note(ctx, tx)
	})
}

// isFit reports whether a game can be kept. It counts one that cannot be reviewed, and tells of one that is
// damaged, by its address, since the user has no file to look it up in.
func (s *syncing) isFit(game *pgn.Game, leftOut sites.LeftOut) bool {
	_, unknownVariant := predicates.VariantOf(game.TagMap())
	switch {
	case game.Err == nil:
	case unknownVariant != nil:
		leftOut["of the variant "+text.Clip(text.Plain(game.Tag("Variant")), 40)]++
	case game.Err.Cause == pgn.NoMoves:
		leftOut["with no moves"]++
	default:
		s.damaged(fmt.Errorf("%s: %s", cmp.Or(header.LinkOf(game.TagMap()), "a game of "+s.account), game.Err.Cause))
	}
	return game.Err == nil
}
