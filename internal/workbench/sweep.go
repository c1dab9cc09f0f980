package workbench

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

// sweepProgress is a line of the answer to a sweep. The last has Finished or Error.
type sweepProgress struct {
	Moves    int    `json:"moves"`
	AllMoves int    `json:"allMoves"`
	Games    int    `json:"games"`
	AllGames int    `json:"allGames"`
	Skipped  string `json:"skipped,omitempty"` // why the last game was
	Finished bool   `json:"finished,omitempty"`
	Error    string `json:"error,omitempty"`
}

// sweep reviews some of the library's games, and answers with its progress. keep is given each
// with its id as its index, and stores what it makes of it, so a sweep that is cut off loses little.
func (s *server) sweep(
	ctx context.Context, w http.ResponseWriter, options kibitz.Options, games []library.Entry,
	keep func(context.Context, *kibitz.Game) error,
) {
	out := streamTo[sweepProgress](w)
	var mu sync.Mutex
	progress := sweepProgress{AllMoves: library.Plies(games), AllGames: len(games)}
	tell := func(change func(*sweepProgress)) {
		mu.Lock()
		defer mu.Unlock()
		change(&progress)
		out.send(progress)
		progress.Skipped = ""
	}
	tell(func(*sweepProgress) {})
	options.Progress = func() { tell(func(p *sweepProgress) { p.Moves++ }) }

	ctx = analysis.InBackground(ctx)
	var stopped error
	for game, err := range s.Reviewer.Review(ctx, options, s.Library.Inputs(ctx, games)...) {
		var skipped error
		switch _, isGone := errors.AsType[*kibitz.InputError](err); {
		case isGone:
			skipped = err
		case err != nil:
			stopped = err
		case game.Err != nil:
			skipped = game.Err
		default:
			stopped = keep(ctx, game)
		}
		if stopped != nil {
			break
		}
		tell(func(p *sweepProgress) { p.Games, p.Skipped = p.Games+1, messageOf(skipped) })
	}
	if errors.Is(stopped, context.DeadlineExceeded) {
		stopped = fmt.Errorf("a request ends after %.0f minutes", maxDuration.Minutes())
	}
	tell(func(p *sweepProgress) { p.Finished, p.Error = stopped == nil, messageOf(stopped) })
}

func messageOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// lackOfEngine says why the server has no chess engine, or is nil.
func (s *server) lackOfEngine() error {
	if s.Options.NoEngine {
		return errors.New("this server was started with --no-engine")
	}
	_, err := analysis.Find(s.Engine)
	return err
}
