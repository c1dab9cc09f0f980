package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/output/astext"
	"github.com/kibitz/kibitz/internal/output/report"
	"github.com/kibitz/kibitz/internal/record"
)

// A tally follows one run of a pipeline.
type tally struct {
	out    *output
	report report.Report
	bar    progress
	gaps   astext.Gaps
	filter *selection.Filter
	// displaced is set if the output replaces a file of games.
	displaced *displaced
	// showsGaps is set if the report says by itself which labels went unjudged.
	showsGaps bool
	// complete, if set, adds to a game's record what the report can do without.
	complete func(*kibitz.Game, *record.Game)

	reviewed, skipped, unread int
	stopped                   error // what ended the run early
}

// take handles what a review yields. Its own error is one of writing.
func (t *tally) take(game *kibitz.Game, err error) error {
	t.bar.clear()
	if _, ok := errors.AsType[*kibitz.InputError](err); ok {
		t.unread++
		complain(err)
		return nil
	}
	t.stopped = err
	if err != nil {
		return nil //nolint:nilerr // conclude reports it
	}
	if game.Err != nil {
		t.skipped++
		notify(text.Plain(game.Err.Error()))
	} else {
		t.reviewed++
	}
	written, err := game.AsRecord()
	if err != nil {
		return err
	}
	if len(t.filter.Names) > 0 {
		written.Reader = new(t.filter.OwnSide(game.Tags))
	}
	if t.complete != nil {
		t.complete(game, &written.Game)
	}
	if !t.showsGaps {
		t.gaps.Add(&written.Game)
	}
	if err := t.report.Add(written); err != nil {
		return err
	}
	if t.displaced != nil {
		t.displaced.noteWritten(game)
	}
	return t.out.Flush()
}

func (t *tally) conclude(filtered bool) error {
	if t.reviewed == 0 {
		switch {
		case t.stopped != nil:
			return t.stopped
		case t.skipped+t.unread > 0:
			return exitStatus(exitFailed)
		case filtered: // an empty shard, by contrast, is a job well done
			return errors.New("no game matches the selection")
		}
	}
	if err := t.report.Finish(); err != nil {
		return err
	}
	notifyAll(t.gaps.Notes())
	if t.stopped != nil && !errors.Is(t.stopped, context.Canceled) {
		complain(t.stopped)
	}
	commit := t.out.commit
	if t.stopped != nil || t.unread > 0 {
		commit = t.out.commitPartial
	} else if t.displaced != nil && t.displaced.lost() > 0 {
		lost := text.Count(t.displaced.lost(), "game")
		return errors.Join(fmt.Errorf("-o %s holds games that this run has read, and would lose %s", t.out.path, lost),
			t.out.commitPartial())
	}
	if err := commit(); err != nil {
		return err
	}
	if t.skipped > 0 {
		notify(fmt.Sprintf("%s reviewed, %d skipped", text.Count(t.reviewed, "game"), t.skipped))
	}
	if t.stopped != nil || t.skipped+t.unread > 0 {
		return exitStatus(exitIncomplete)
	}
	return nil
}
