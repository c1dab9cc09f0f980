package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
)

// A Judge names everything that decides a game's verdicts. Digests are kept under it.
type Judge struct {
	// Each name starts with the one before.
	rules, effort, engine string
	// accepts is one of the three: the digests of any judge whose name starts so will do.
	accepts string
}

// JudgeOf returns the judge for the first rule set of some options. Where no chess engine can be
// had to judge anew, it accepts what any has judged.
func JudgeOf(ctx context.Context, reviewer *kibitz.Reviewer, o kibitz.Options) Judge {
	j := Judge{rules: fmt.Sprintln(stats.DigestFormat, o.Rules[0].Hash(), o.Live)}
	j.effort = j.rules + fmt.Sprintln(o.NoEngine, o.Effort, o.Depth, o.Exhaustive)
	j.engine, j.accepts = j.effort, j.effort
	if o.NoEngine {
		return j
	}
	if id, err := reviewer.EngineID(ctx); err == nil {
		j.engine += id + "\n"
		j.accepts = j.engine
	}
	return j
}

// AtAnyEffort returns a judge that accepts all digests of the same rules.
func (j Judge) AtAnyEffort() Judge {
	j.accepts = j.rules
	return j
}

// accepted ends a query for the digests d of one side. Of those that the judge accepts it picks the
// newest, but another's before the judge's own, which would have been made with no chess engine.
const accepted = `instr(d.judge, :accepts) = 1 ORDER BY d.judge = :own, d.rowid DESC LIMIT 1`

func (j Judge) with(args ...any) []any {
	return append(args, sql.Named("accepts", j.accepts), sql.Named("own", j.engine))
}

// Unjudged leaves those of some games that a judge has no digests of.
func (l *Library) Unjudged(ctx context.Context, judge Judge, games []Entry) ([]Entry, error) {
	return l.without(ctx, games, `SELECT game FROM digests WHERE color = 'white' AND instr(judge, ?) = 1 ORDER BY game`, judge.accepts)
}

// mostJudges is for how many judges a game keeps its digests. The oldest make way.
const mostJudges = 3

// KeepDigests stores those of some reviewed games, whose indices are their ids.
func (l *Library) KeepDigests(ctx context.Context, judge Judge, games ...*record.Game) error {
	return l.change(ctx, func(tx *sql.Tx) error {
		for _, game := range games {
			for _, side := range []string{"White", "Black"} {
				if err := keepDigest(ctx, tx, judge, stats.DigestOf(game, 0, side)); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func keepDigest(ctx context.Context, tx *sql.Tx, judge Judge, d stats.Digest) error {
	digest, err := json.Marshal(d)
	if err != nil {
		return err
	}
	scenes, err := json.Marshal(d.Scenes)
	if err != nil {
		return err
	}
	// Another process may have removed the game meanwhile.
	if _, err := tx.ExecContext(ctx, `INSERT OR REPLACE INTO digests SELECT ?, id, ?, ?, ? FROM games WHERE id = ? AND NOT removed`,
		judge.engine, d.Color, digest, scenes, d.Game); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM digests WHERE rowid IN
		(SELECT rowid FROM digests WHERE game = ? AND color = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`, d.Game, d.Color, mostJudges)
	return err
}

// Digests returns what a judge made of the sides that include accepts in some games, in their
// order and without scenes. Games that it has not judged are left out.
func (l *Library) Digests(
	ctx context.Context, judge Judge, games []Entry, include func(tags map[string]string, side string) bool,
) ([]stats.Digest, error) {
	var wanted []string
	for _, game := range games {
		for _, side := range []string{"White", "Black"} {
			if include(game.Tags, side) {
				wanted = append(wanted, fmt.Sprintf(`[%d,%q]`, game.ID, strings.ToLower(side)))
			}
		}
	}
	var digests []stats.Digest
	texts, err := collect(ctx, l.db, func(rows *sql.Rows) (text []byte, err error) {
		digests = append(digests, stats.Digest{})
		err = rows.Scan(&digests[len(digests)-1].Game, &text)
		return text, err
	}, `SELECT game, digest FROM json_each(:sides) CROSS JOIN digests
		ON digests.rowid = (SELECT rowid FROM digests d WHERE d.game = value ->> 0 AND d.color = value ->> 1 AND `+accepted+`)`,
		judge.with(sql.Named("sides", "["+strings.Join(wanted, ",")+"]"))...)
	if err != nil {
		return nil, l.fault(err)
	}
	var decoding errgroup.Group
	for first, step := 0, runtime.GOMAXPROCS(0); first < step; first++ {
		decoding.Go(func() (err error) {
			for i := first; err == nil && i < len(texts); i += step {
				err = json.Unmarshal(texts[i], &digests[i])
			}
			return err
		})
	}
	return digests, l.fault(decoding.Wait())
}

// Scene shows a move of a game that a judge has judged, or is nil.
func (l *Library) Scene(ctx context.Context, judge Judge, game, ply int) (scene *stats.Scene, err error) {
	texts, err := collect(ctx, l.db, column[[]byte], `SELECT scenes FROM digests
		WHERE game = :game AND judge = (SELECT judge FROM digests d WHERE d.game = :game AND `+accepted+`)`,
		judge.with(sql.Named("game", game))...)
	scenes := map[int]*stats.Scene{}
	for i := 0; err == nil && i < len(texts); i++ {
		err = json.Unmarshal(texts[i], &scenes)
	}
	return scenes[ply], l.fault(err)
}

// Sums adds up the sides that a filter wants of some games that a judge has judged by some rules.
// Where the user has several names, they count as one player.
func (l *Library) Sums(
	ctx context.Context, judge Judge, rules *record.Review, games []Entry, filter selection.Filter,
) (*stats.Players, error) {
	digests, err := l.Digests(ctx, judge, games, filter.HasSide)
	players := stats.NewPlayers(0, filter.HasSide)
	players.Scene = func(game, ply int) *stats.Scene {
		scene, _ := l.Scene(ctx, judge, game, ply) // an example can do without
		return scene
	}
	for i := range digests {
		d := &digests[i]
		if p := (header.Player{Name: d.Player, FideID: d.FideID}); filter.IsOwn(p) {
			d.Player, d.FideID = strings.Join(filter.Names, " / "), ""
		} else if p.FideID != "" {
			players.Roster.Place(p) // an id links spellings, also for the games before it
		}
	}
	for i := range digests {
		players.AddDigest(rules, &digests[i])
	}
	return players, err
}
