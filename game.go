package kibitz

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/game/pgn"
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
	lines  batch.Lines // those that it came with
}

// A Review is what one rule set makes of a game.
type Review struct {
	engine.Review
	Rules *engine.Rules
}

// NewGame returns a game to review, from a FEN or "" for the start of a game, and moves in
// SAN or UCI notation. Its tags, ratings and clocks can be filled in.
func NewGame(fen string, moves ...string) (*Game, error) {
	line, err := predicates.ParseLine(fen, moves...)
	if err != nil {
		return nil, err
	}
	return &Game{
		Game: engine.Game{Line: line, Clocks: map[int]time.Duration{}, Spent: map[int]time.Duration{}}, Index: 1, Tags: map[string]string{},
	}, nil
}

// gameOf returns a game that has been read.
func gameOf(file string, source *pgn.Game) *Game {
	g := &Game{File: file, Tags: source.TagMap(), Result: source.Result, source: source}
	if source.Err != nil {
		g.Err = fmt.Errorf("%s: %w", file, source.Err)
		return g
	}
	g.Line, g.Game.Tags = source.MainLine(), g.Tags
	g.WhiteRating, g.BlackRating = source.Ratings()
	g.Clocks, g.Spent = source.Times()
	g.NAGs = map[int]int{}
	for i, ply := range source.Main.Plies {
		if len(ply.NAGs) > 0 {
			g.NAGs[i] = slices.Min(ply.NAGs)
		}
	}
	return g
}

// gameOfRow returns the game with some number in a file of JSON.
func gameOfRow(file string, number int, row batch.Row) *Game {
	read, err := batch.ReadGame(row.JSON)
	g := &Game{Game: read.Game, File: file, Tags: read.Tags}
	if err == nil {
		g.source, err = g.asPGN()
	}
	if err != nil {
		g.Game, g.source = engine.Game{}, &pgn.Game{Number: number, Line: row.Line, Err: &pgn.Error{}}
		g.skip(err)
		return g
	}
	g.source.Number, g.source.Line, g.Result, g.Game = number, row.Line, g.source.Result, g.known()
	if !read.Lines.IsEmpty() {
		g.lines = read.Lines
	}
	return g
}

// HasLines reports whether the game came with a chess engine's lines.
func (g *Game) HasLines() bool { return g.lines != nil }

// skip notes why a game that was read has no review.
func (g *Game) skip(cause error) {
	g.Reviews, g.Err = nil, fmt.Errorf("%s: game %d, line %d: %w", g.File, g.source.Number, g.source.Line, cause)
}

// known is what the rules may know of the game. Its tags stand in for ratings that it lacks.
func (g *Game) known() engine.Game {
	game := g.Game
	if len(g.Tags) > 0 {
		game.Tags = g.Tags
	}
	game.WhiteRating = cmp.Or(game.WhiteRating, pgn.Rating(game.Tags["WhiteElo"]))
	game.BlackRating = cmp.Or(game.BlackRating, pgn.Rating(game.Tags["BlackElo"]))
	return game
}

// judge gives the game a review by each rule set, in place of any that it had.
func (g *Game) judge(ctx context.Context, p plan, evidence *source) error {
	g.Reviews, g.Game = nil, g.known()
	g.Start = cmp.Or(g.Start, predicates.Start())
	reviews := make([]Review, len(p.Rules))
	for i, rules := range p.Rules {
		review, err := rules.Review(ctx, g.Game, evidence, p.judging)
		if err != nil {
			return err
		}
		reviews[i] = Review{*review, rules}
	}
	if g.Result == "*" && !g.isAsRead() { // moves may have been added since it was last reviewed
		g.Result = ""
	}
	g.Reviews, g.Opening, g.Result = reviews, predicates.LastOpening(g.Line), cmp.Or(g.Result, pgn.ResultOf(g.Line, g.Tags))
	g.Engine, g.Nodes = evidence.name(), evidence.nodes()
	return nil
}

// isAsRead reports whether the game comes from PGN, and still has the moves that it had there.
func (g *Game) isAsRead() bool {
	return g.source != nil && (g.source.Err != nil ||
		g.Start == g.source.Start &&
			slices.EqualFunc(g.Moves, g.source.Main.Plies, func(m predicates.Move, ply pgn.Ply) bool { return m == ply.Move }))
}

// asPGN returns the game as it was read or, if the caller built it, as its fields
// describe it.
func (g *Game) asPGN() (*pgn.Game, error) {
	if g.isAsRead() {
		return g.source, nil
	}
	if err := g.Check(); err != nil {
		return nil, err
	}
	tags := maps.Clone(g.known().Tags)
	if tags == nil {
		tags = map[string]string{}
	}
	for name, rating := range map[string]int{"WhiteElo": g.WhiteRating, "BlackElo": g.BlackRating} {
		if rating > 0 && tags[name] == "" {
			tags[name] = strconv.Itoa(rating)
		}
	}
	source := pgn.FromLine(g.Line)
	source.SetTimes(g.Clocks, g.Spent)
	return source, source.SetHeader(tags, g.Result)
}
