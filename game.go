package kibitz

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// A Game is a game with its reviews.
type Game struct {
	engine.Game
	File    string
	Index   int // from 1, across all inputs
	Tags    map[string]string
	Result  string
	Opening predicates.OpeningName // of the last named position; empty if none

	// Reviews holds one review for each rule set, unless Err is set.
	Reviews []Review
	// Engine names the chess engine, and is "" for a review without one. Nodes
	// counts what it searched for this game in this run.
	Engine string
	Nodes  int64
	// Err says why the game was not reviewed.
	Err error

	source *pgn.Game
}

// A Review is what one rule set makes of a game.
type Review struct {
	engine.Review
	Rules *engine.Rules
}

func newGame(file string, index int, source *pgn.Game) *Game {
	g := &Game{File: file, Index: index, Tags: source.TagMap(), Result: source.Result, source: source}
	if source.Err != nil {
		g.Err = fmt.Errorf("%s: %w", file, source.Err)
	}
	return g
}

func (g *Game) skipped(cause error) *Game {
	g.Reviews, g.Err = nil, fmt.Errorf("%s: game %d, line %d: %w", g.File, g.source.Number, g.source.Line, cause)
	return g
}

// judge reads what the rules may know from the game's source, and reviews it.
func (g *Game) judge(ctx context.Context, p plan, evidence engine.Evidence) error {
	plies := g.source.Main.Plies
	g.Line, g.Clocks = g.source.MainLine(), map[int]time.Duration{}
	g.WhiteRating, g.BlackRating = g.source.Ratings()
	for i := range plies {
		if left, ok := plies[i].Clock(); ok {
			g.Clocks[i] = left
		}
	}
	g.Opening = predicates.LastOpening(g.Line)
	for _, rules := range p.Rules {
		review, err := rules.Review(ctx, g.Game, evidence, p.judging)
		if err != nil {
			return err
		}
		g.Reviews = append(g.Reviews, Review{*review, rules})
	}
	return nil
}

// Marks returns the annotations that the input gave the move with the given
// index, as NAGs. Verdicts never depend on them.
func (g *Game) Marks(index int) []int {
	if g.source == nil || index < 0 || index >= len(g.source.Main.Plies) {
		return nil
	}
	return g.source.Main.Plies[index].NAGs
}

// asPGN returns the game as it was read or, if the caller built it, as its fields
// describe it.
func (g *Game) asPGN() (*pgn.Game, error) {
	if g.source != nil {
		return g.source, nil
	}
	if err := g.Check(); err != nil {
		return nil, err
	}
	tags := maps.Clone(g.Tags)
	if tags == nil {
		tags = map[string]string{}
	}
	for name, rating := range map[string]int{"WhiteElo": g.WhiteRating, "BlackElo": g.BlackRating} {
		if rating > 0 && tags[name] == "" {
			tags[name] = strconv.Itoa(rating)
		}
	}
	source := pgn.FromLine(g.Line)
	for i := range source.Main.Plies {
		if left, ok := g.Clocks[i]; ok {
			source.Main.Plies[i].SetClock(left)
		}
	}
	return source, source.SetHeader(tags, g.Result)
}

// Gaps lists the labels that could not be judged on some move, each once for
// each cause.
func (r Review) Gaps() []engine.Gap {
	var gaps []engine.Gap
	for i := range r.Verdicts {
		for _, gap := range r.Verdicts[i].Gaps {
			if !slices.Contains(gaps, gap) {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}
