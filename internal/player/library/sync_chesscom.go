package library

import (
	"context"
	"database/sql"

	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/sites"
)

// fromChessCom takes the months that it has no receipt for, or that have changed since.
func (s *syncing) fromChessCom(ctx context.Context) (notes []string, err error) {
	receipts := map[string]sites.Receipt{}
	_, err = collect(ctx, s.db, func(rows *sql.Rows) (month string, err error) {
		var r sites.Receipt
		err = rows.Scan(&month, &r.ETag, &r.IsFinal)
		receipts[month] = r
		return month, err
	}, `SELECT month, etag, final FROM months WHERE account = ?`, s.account)
	if err != nil {
		return nil, s.fault(err)
	}
	leftOut := sites.LeftOut{}
	notes, err = s.client.Months(ctx, sites.Query{Site: "chesscom", User: s.user, Since: s.since}, receipts, func(month sites.Month) error {
		return s.keepMonth(ctx, month, leftOut)
	})
	return append(notes, leftOut.Notes("chess.com")...), err
}

func (s *syncing) keepMonth(ctx context.Context, month sites.Month, leftOut sites.LeftOut) error {
	var games []*pgn.Game
	for _, written := range month.Games {
		game := new(pgn.Game)
		if err := game.UnmarshalText([]byte(written)); err != nil {
			leftOut["with no PGN"]++
		} else if s.isFit(game, leftOut) {
			games = append(games, game)
		}
	}
	for isWhole := false; !isWhole; {
		batch := games[:min(len(games), s.room())]
		games = games[len(batch):]
		isWhole = len(games) == 0
		err := s.keep(ctx, batch, func(ctx context.Context, tx *sql.Tx) (err error) {
			if r := month.Receipt; isWhole && r != nil {
				_, err = tx.ExecContext(ctx, `INSERT OR REPLACE INTO months VALUES (?, ?, ?, ?)`, s.account, month.Name, r.ETag, r.IsFinal)
			}
			return err
		})
		if err != nil {
			return err
		} else if s.hasEnough() {
			return sites.ErrEnough
		}
	}
	return nil
}
