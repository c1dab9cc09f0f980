package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/internal/suite"
	"github.com/kibitz/kibitz/internal/tune"
	"github.com/kibitz/kibitz/predicates"
)

// The editor's text is the one truth. A control's change is a setting, which the
// server writes into that text.
type tuneRequest struct {
	reviewRequest
	Base string   `json:"base"`
	Set  []string `json:"set"`
	Game int      `json:"game"` // which game of the PGN is open
}

type tuneAnswer struct {
	RuleFile string          `json:"ruleFile"`
	Faults   engine.Faults   `json:"faults,omitempty"`
	Name     string          `json:"name"`
	Params   []engine.Param  `json:"params"`
	Words    string          `json:"words"`
	Gallery  []moved         `json:"gallery"`
	InGame   []moved         `json:"inGame"`
	Game     json.RawMessage `json:"game,omitempty"`
}

type moved struct {
	Title string   `json:"title"`
	Ply   int      `json:"ply"`
	Old   string   `json:"old"`
	New   string   `json:"new"`
	Why   []string `json:"why"`
}

func (s *server) tune(ctx context.Context, w http.ResponseWriter, request tuneRequest) error {
	if _, err := ruleset.Builtin(request.Base); err != nil {
		return badRequest("%w", err)
	}
	base := s.builtins[request.Base]
	a := &tuneAnswer{RuleFile: cmp.Or(request.RuleFile, tune.Scaffold("my-"+request.Base, base.Rules))}
	// A faulty file is an ordinary state of an editor, and no failed request.
	err := s.rejudge(ctx, a, request, base)
	if faults, ok := errors.AsType[engine.Faults](err); ok {
		a.Faults = faults
	} else if err != nil {
		return err
	}
	return answer(w, a)
}

func (s *server) rejudge(ctx context.Context, a *tuneAnswer, request tuneRequest, base *golden.Run) error {
	edited, tuned, err := tune.Apply(a.RuleFile, request.Set)
	if err != nil {
		return err
	}
	a.RuleFile = edited
	run, err := s.gallery.Run(ctx, tuned)
	if err != nil {
		return err
	}
	for _, c := range run.MovedFrom(base) {
		a.Gallery = append(a.Gallery, moved{Title: suite.TitleOf(c.Case), Old: c.Old.Labels, New: c.New.Labels, Why: c.Why})
	}
	var words strings.Builder
	if err := report.Philosophy(&words, report.Style{}, tuned, 1); err != nil {
		return err
	}
	a.Name, a.Params, a.Words = tuned.Name(), tuned.Params(), words.String()
	if request.PGN == "" {
		return nil
	}
	return s.rejudgeGame(ctx, a, request, base.Rules, tuned)
}

func (s *server) rejudgeGame(ctx context.Context, a *tuneAnswer, request tuneRequest, base, tuned *engine.Rules) error {
	request.RuleFile = ""
	options, _, err := s.prepare(request.reviewRequest)
	if err != nil {
		return err
	}
	options.Rules, options.Explainable = []*engine.Rules{tuned, base}, true
	options.Select = func(index int, _ map[string]string) bool { return index == request.Game }
	return s.eachGame(ctx, options, request.PGN, func(game *kibitz.Game) error {
		if game.Err != nil {
			return badRequest("%w", game.Err)
		}
		for ply := range game.Moves {
			now, was := &game.Reviews[0].Verdicts[ply], &game.Reviews[1].Verdicts[ply]
			if c, differs := golden.Compare(was, now); differs {
				a.InGame = append(a.InGame, moved{predicates.Numbered(now.Board, now.Move), now.Ply, c.Old.Labels, c.New.Labels, c.Why})
			}
		}
		game.Reviews = game.Reviews[:1]
		written, err := game.AsRecord()
		if err != nil {
			return err
		}
		view := newAnswerBuffer()
		err = report.WriteView(view, written)
		a.Game = view.bytes()
		return err
	})
}
