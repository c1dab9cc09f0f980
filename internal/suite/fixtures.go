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
	"github.com/kibitz/kibitz/internal/outfile"
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/predicates"
)

// Title names a game's last move, with the players if the game has tags.
func Title(game engine.Game) string {
	last := len(game.Moves) - 1
	move := predicates.Numbered(game.First(last).End(), game.Moves[last])
	if game.Tags == nil {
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

// Add writes a fixture for a game's last move into a folder, and returns its path. The name
// may be "", and of draft it uses the chess engine's name, the depth and the notes.
func Add(ctx context.Context, dir, name string, draft golden.Fixture, game engine.Game, evidence engine.Evidence) (string, error) {
	draft.Title = Title(game)
	content, err := golden.Record(ctx, draft, game, evidence)
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, cmp.Or(name, slug(draft.Title))+".yaml")
	return path, outfile.Create(path, content)
}

// Complete records the searches that the fixtures lack. It calls recorded, from any
// goroutine, with each that it has written anew.
func (s *Suite) Complete(ctx context.Context, evidence engine.Evidence, recorded func(*golden.Fixture)) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for _, fixture := range s.Gallery.Fixtures {
		group.Go(func() error {
			path, content, err := s.Gallery.Complete(ctx, fixture, evidence)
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
