package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

func newCacheCommand(shared *sharedFlags) *cobra.Command {
	return group(&cobra.Command{
		Use:   "cache",
		Short: "Look at, trim and merge the evidence cache",
		Example: `  kibitz cache stats
  kibitz cache prune --older-than 30d
  kibitz cache merge shard-*.db`,
	}, newCacheStats(shared), newCachePrune(shared), newCacheMerge(shared))
}

func (f *sharedFlags) cachePath() (string, error) {
	if f.config.Cache != "" {
		return f.config.Cache, nil
	}
	return analysis.DefaultCache()
}

// withCache opens a cache for the length of some work, and names it in any error.
func withCache(
	ctx context.Context, path string, open func(context.Context, string) (*analysis.Cache, error), work func(*analysis.Cache) error,
) error {
	cache, err := open(ctx, path)
	if err == nil {
		err = errors.Join(work(cache), cache.Close())
	}
	if err != nil {
		return fmt.Errorf("cache %s: %w", path, err)
	}
	return nil
}

func newCacheStats(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use: "stats", Short: "Say where the cache is and what it holds", Example: "  kibitz cache stats", Args: cobra.NoArgs,
	}
	format := textOrJSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		asJSON, formatErr := format()
		path, err := shared.cachePath()
		if err := errors.Join(formatErr, err); err != nil {
			return err
		}
		stats := struct {
			Path    string                 `json:"path"`
			Format  int                    `json:"format"`
			Bytes   int64                  `json:"bytes"`
			Engines []analysis.EngineStats `json:"engines"`
		}{path, analysis.CacheFormat, 0, []analysis.EngineStats{}}
		if info, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			if err := withCache(cmd.Context(), path, analysis.ReadCache, func(cache *analysis.Cache) (err error) {
				stats.Engines, err = cache.Stats(cmd.Context())
				return err
			}); err != nil {
				return err
			}
			stats.Bytes = info.Size()
		}
		if asJSON {
			return asjson.Line(dataOut(), stats)
		}
		say("%s: format %d, %.1f MB", path, stats.Format, float64(stats.Bytes)/1e6)
		for _, e := range stats.Engines {
			say("  %s: %s, %s", e.Engine, text.Count(e.Searches, "search"), text.Count(e.Nodes, "node"))
		}
		if len(stats.Engines) == 0 {
			say("  0 searches")
		}
		return nil
	}
	return cmd
}

func newCachePrune(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use: "prune", Short: "Remove old searches", Args: cobra.NoArgs,
		Example: `  kibitz cache prune --older-than 30d
  kibitz cache prune --all --from "Stockfish 15.1"`,
	}
	olderThan := cmd.Flags().String("older-than", "90d", "remove searches made more than this `AGE` ago, such as 30d or 12h")
	all := cmd.Flags().Bool("all", false, "remove searches of any age")
	from := cmd.Flags().String("from", "", "remove only those of the chess engine with this `NAME`")
	cmd.MarkFlagsMutuallyExclusive("older-than", "all")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		age, ok := selection.ParseAge(*olderThan)
		if !ok {
			return fmt.Errorf("--older-than %s: write an age such as 30d or 12h", *olderThan)
		}
		upTo := time.Now().Add(-age)
		if *all {
			upTo = time.Now().AddDate(100, 0, 0) // merged searches may come from a clock that is ahead
		}
		path, err := shared.cachePath()
		if err != nil {
			return err
		}
		return withCache(cmd.Context(), path, analysis.OpenCache, func(cache *analysis.Cache) error {
			removed, err := cache.Prune(cmd.Context(), upTo, *from)
			if err == nil {
				say("removed %s", text.Count(removed, "search"))
			}
			return err
		})
	}
	return cmd
}

func newCacheMerge(shared *sharedFlags) *cobra.Command {
	return &cobra.Command{
		Use: "merge FILE...", Short: "Copy the searches of other caches into this one",
		Example: "  kibitz cache merge --cache all.db shard-*.db", Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path, err := shared.cachePath()
			if err != nil {
				return err
			}
			ctx, merged := cmd.Context(), 0
			err = withCache(ctx, path, analysis.OpenCache, func(cache *analysis.Cache) error {
				for _, source := range args {
					if added, err := cache.Merge(ctx, source); err != nil {
						complain(fmt.Errorf("cache %s: %w", source, err))
					} else {
						merged++
						say("%s: %s added", source, text.Count(added, "search"))
					}
				}
				return nil
			})
			switch {
			case err != nil || merged == len(args):
				return err
			case merged == 0:
				return exitStatus(exitFailed)
			default:
				return exitStatus(exitIncomplete)
			}
		},
	}
}
