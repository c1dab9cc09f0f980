package suite

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/predicates"
)

// Title names the move with an index, with the players if the game has any.
func Title(game engine.Game, ply int) string {
	move := predicates.Numbered(game.First(ply).End(), game.Moves[ply])
	if strings.Trim(game.Tags["White"]+game.Tags["Black"], "?") == "" {
		return move
	}
	surname := func(side string) string {
		name, _, _ := strings.Cut(game.Tags[side], ",")
		return text.Clip(cmp.Or(name, side), 40)
	}
	return surname("White") + "-" + surname("Black") + ", " + move
}

var notInFileNames = regexp.MustCompile(`[^\pL\pN]+`)

func slug(title string) string {
	return strings.Trim(notInFileNames.ReplaceAllString(strings.ToLower(title), "-"), "-")
}

// A Draft is a fixture that is yet to be recorded.
type Draft struct {
	// Game ends with the moves to judge, which start at Options.From and get Options.Depths.
	Game    engine.Game
	Options engine.Options
	// Judges are those whose experiments are recorded.
	Judges []golden.Judge
	// lead counts the moves from Options.From that come before the one that it is about.
	lead int
	// Name may be "". With MayNumber, a number is added to one that is taken.
	Name, Point string
	MayNumber   bool
	// Expected is documented of the move that it is about.
	Expected []golden.Documented
}

// Expecting returns what a user expects of a move, as a documented verdict for each rule set.
func Expecting(sets []*engine.Rules, expectations []string) (all []golden.Documented, err error) {
	for i := 0; len(expectations) > 0 && i < len(sets); i++ {
		d, err := golden.Expect(sets[i], expectations...)
		if err != nil {
			return nil, err
		}
		all = append(all, d)
	}
	return all, nil
}

// DraftOf returns the draft for a row of a batch, with the row's own evidence. What the row expects comes in place of what all do.
func DraftOf(ctx context.Context, row []byte, sets []*engine.Rules, expected []string) (Draft, engine.Evidence, error) {
	move, err := batch.ReadMove(row)
	if err == nil {
		_, err = move.Judge(ctx, sets[0], engine.Options{})
	}
	if err != nil {
		return Draft{}, nil, err
	}
	game, evidence, err := move.Setting()
	if err != nil {
		return Draft{}, nil, err
	}
	d := Draft{Game: game, Options: engine.Options{From: len(game.Moves) - 1}, Name: slug(text.Clip(string(move.ID), 80)), MayNumber: true}
	if len(move.Expect) > 0 {
		expected = move.Expect
	}
	d.Expected, err = Expecting(sets, expected)
	return d, evidence, err
}

// Add records a fixture with a chess engine's evidence, writes it into a folder, and returns its path.
func (d Draft) Add(ctx context.Context, dir, engineName string, evidence engine.Evidence) (string, error) {
	fixture := golden.Fixture{Title: Title(d.Game, d.Options.From+d.lead), Point: d.Point, Engine: engineName}
	fixture.Moves = append(make([]golden.Move, d.lead), golden.Move{Documented: d.Expected})
	content, err := golden.RecordFrom(ctx, fixture, d.Game, evidence, d.Options, d.Judges...)
	if err != nil {
		return "", err
	}
	stem := filepath.Join(dir, cmp.Or(d.Name, slug(fixture.Title)))
	for n, path := 2, stem+".yaml"; ; n, path = n+1, fmt.Sprintf("%s-%d.yaml", stem, n) {
		if !d.MayNumber || !outfile.Exists(path) {
			return path, outfile.Create(path, content)
		}
	}
}

// Complete records the searches that the fixtures lack, with the experiments of some rule sets. It calls recorded, from any
// goroutine, with each that it has written anew.
func (s *Suite) Complete(ctx context.Context, evidence engine.Evidence, sets []*engine.Rules, recorded func(*golden.Fixture)) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for _, fixture := range s.Gallery.Fixtures {
		group.Go(func() error {
			path, content, err := s.Gallery.Complete(ctx, fixture, evidence, judgesOf(sets)...)
			if err != nil {
				return fmt.Errorf("%s: %w", fixture.ID, err)
			}
			if content == nil {
				return nil
			}
			recorded(fixture)
			return outfile.Replace(filepath.Join(s.dir, path), content)
		})
	}
	return group.Wait()
}

func judgesOf(sets []*engine.Rules) []golden.Judge {
	return lists.Map(sets, func(rules *engine.Rules) golden.Judge { return rules })
}

// Famous lists the indices of a run's cases that are famous positions, each position once.
func Famous(run *golden.Run) (indices []int) {
	for i, c := range run.Cases {
		repeated := slices.ContainsFunc(indices, func(earlier int) bool {
			v := run.Cases[earlier].Verdict
			return v.Move == c.Verdict.Move && v.Board.Repeats(c.Verdict.Board)
		})
		if strings.HasPrefix(c.Fixture.ID, "famous/") && !repeated {
			indices = append(indices, i)
		}
	}
	return indices
}

// Sequences lists the mating runs of the built-in gallery, each as the indices of its cases in a run.
func Sequences(run *golden.Run) (sequences [][]int) {
	for i, c := range run.Cases {
		if !strings.HasPrefix(c.Fixture.ID, "sequences/") {
			continue
		}
		if i == 0 || run.Cases[i-1].Fixture != c.Fixture {
			sequences = append(sequences, nil)
		}
		last := len(sequences) - 1
		sequences[last] = append(sequences[last], i)
	}
	return sequences
}
