//go:build !js

package analysis

import (
	"context"
	"errors"
	"time"

	"github.com/kibitz/kibitz/internal/base/sqlfile"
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

// Merge copies in the searches of the cache at a path, all or none, and returns how
// many were new.
func (c *Cache) Merge(ctx context.Context, path string) (added int64, err error) {
	other, err := ReadCache(ctx, path) // which checks that it is one
	if err != nil {
		return 0, err
	}
	defer other.Close()
	uri := sqlfile.URI(path) + "?" + readOnly(path)
	if _, err := c.db.ExecContext(ctx, `ATTACH ? AS other`, uri); err != nil {
		return 0, err
	}
	result, err := c.db.ExecContext(ctx, `INSERT OR IGNORE INTO main.searches SELECT * FROM other.searches`)
	if _, detachErr := c.db.ExecContext(ctx, `DETACH other`); err != nil || detachErr != nil {
		return 0, errors.Join(err, detachErr)
	}
	return result.RowsAffected()
}
