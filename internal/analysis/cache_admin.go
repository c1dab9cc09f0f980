package analysis

import (
	"context"
	"errors"
	"time"
)

// EngineStats sums up what a cache holds from one chess engine.
type EngineStats struct {
	Engine   string `json:"engine"`
	Searches int64  `json:"searches"`
	Nodes    int64  `json:"nodes"`
}

// Stats sums up the cache by chess engine.
func (c *Cache) Stats(ctx context.Context) ([]EngineStats, error) {
	rows, err := c.db.QueryContext(ctx, `SELECT engine, count(*), sum(nodes) FROM searches GROUP BY engine ORDER BY engine`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	stats := []EngineStats{}
	for rows.Next() {
		var s EngineStats
		if err := rows.Scan(&s.Engine, &s.Searches, &s.Nodes); err != nil {
			return nil, err
		}
		stats = append(stats, s)
	}
	return stats, rows.Err()
}

// Prune removes the searches made up to a time, by the named chess engine or by
// any if the name is empty. It gives the space back, and returns how many went.
func (c *Cache) Prune(ctx context.Context, upTo time.Time, engineName string) (int64, error) {
	result, err := c.db.ExecContext(ctx, `DELETE FROM searches WHERE created <= ? AND ? IN ('', engine)`, upTo.Unix(), engineName)
	if err != nil {
		return 0, err
	}
	if _, err := c.db.ExecContext(ctx, `VACUUM`); err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Merge copies in the searches of another cache, all or none, and returns how
// many were new.
func (c *Cache) Merge(ctx context.Context, other *Cache) (added int64, err error) {
	rows, err := other.db.QueryContext(ctx, `SELECT key, engine, depth, score, is_mate, moves, nodes, created FROM searches`)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	tx, err := c.db.BeginTx(ctx, nil)
	if err != nil {
		return 0, err
	}
	defer tx.Rollback() //nolint:errcheck // it fails only after a commit
	insert, err := tx.PrepareContext(ctx, `INSERT OR IGNORE INTO searches VALUES (?, ?, ?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return 0, err
	}
	defer insert.Close()
	for rows.Next() {
		var k []byte
		var engineName, moves string
		var depth, score, isMate, nodes, created int64
		if err := rows.Scan(&k, &engineName, &depth, &score, &isMate, &moves, &nodes, &created); err != nil {
			return 0, err
		}
		result, err := insert.ExecContext(ctx, k, engineName, depth, score, isMate, moves, nodes, created)
		if err != nil {
			return 0, err
		}
		n, _ := result.RowsAffected() // SQLite always knows
		added += n
	}
	if err := rows.Err(); err != nil {
		return 0, errors.Join(err, tx.Rollback())
	}
	return added, tx.Commit()
}
