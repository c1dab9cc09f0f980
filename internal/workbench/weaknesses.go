package workbench

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/player/weaknesses"
)

type weaknessesRequest struct {
	judging
	Filter gameFilter `json:"filter"`
	// IsClass asks about all the players side by side, whoever the user is.
	IsClass bool `json:"isClass"`
}

// A study is a player's games, and what they are judged by.
type study struct {
	picking
	options  kibitz.Options
	judge    library.Judge
	unjudged []library.Entry
}

// studyOf takes the effort at which the most games have been judged, unless the request names one.
func (s *server) studyOf(ctx context.Context, request weaknessesRequest) (best study, err error) {
	p, err := s.pick(ctx, request.Filter)
	if err != nil {
		return best, err
	}
	if request.IsClass {
		p.Names = nil
	}
	for i, way := range s.waysToJudge(request.judging) {
		st := study{picking: p}
		st.options, err = s.options(way)
		if err != nil {
			return best, err
		} else if len(st.options.Rules) > 1 {
			return best, badRequest("weaknesses are found by one rule set")
		}
		st.judge = library.JudgeOf(ctx, s.Reviewer, st.options)
		if s.lackOfEngine() != nil {
			st.judge = st.judge.AtAnyEffort()
		}
		st.unjudged, err = s.Library.Unjudged(ctx, st.judge, p.played())
		if err != nil {
			return best, err
		}
		if i == 0 || len(st.unjudged) < len(best.unjudged) {
			best = st
		}
	}
	return best, nil
}

// waysToJudge lists the efforts that a request leaves open, first the one for games that are all new.
func (s *server) waysToJudge(j judging) (ways []judging) {
	if j.Effort != "" || j.NoEngine {
		return []judging{j}
	}
	if s.lackOfEngine() != nil {
		j.NoEngine = true
		return []judging{j}
	}
	for _, j.Effort = range []kibitz.Effort{kibitz.Standard, kibitz.Deep, kibitz.Quick} {
		if slices.Contains(s.allowedEfforts(), j.Effort) {
			ways = append(ways, j)
		}
	}
	return ways
}

type weaknessesAnswer struct {
	Speeds []string `json:"speeds"`
	Picked int      `json:"picked"`
	// Played counts the player's among the games that were picked, and Unjudged some of those.
	Played   int `json:"played"`
	Unjudged int `json:"unjudged"`
	// NeedsName is set if neither the library nor the filter says who the player is.
	NeedsName bool `json:"needsName"`
	// Effort is the one that the games count as judged at. It is "" for no chess engine.
	Effort kibitz.Effort       `json:"effort"`
	View   *weaknesses.Drawing `json:"view,omitempty"`
	Class  *weaknesses.Class   `json:"class,omitempty"`
}

// weaknesses sums up the games that have been judged, and so never waits for a chess engine.
func (s *server) weaknesses(ctx context.Context, w http.ResponseWriter, request weaknessesRequest) error {
	st, err := s.studyOf(ctx, request)
	if err != nil {
		return err
	}
	played, name := st.played(), strings.TrimSpace(request.Filter.Player)
	a := weaknessesAnswer{
		Speeds: header.Speeds, Picked: len(st.games), Played: len(played), Unjudged: len(st.unjudged),
		NeedsName: len(st.Names) == 0 && name == "" && !request.IsClass,
	}
	if !st.options.NoEngine {
		a.Effort = st.options.Effort
	}
	if a.NeedsName {
		return answer(w, a)
	}
	players, err := s.Library.Sums(ctx, st.judge, new(st.options.Rules[0].Record(engine.Review{})), played, st.Filter)
	if err != nil {
		return err
	}
	// The user may look at an opponent, who is not "you".
	players.ByName = len(st.Names) > 0 && slices.ContainsFunc(played, func(e library.Entry) bool {
		return slices.ContainsFunc(st.Sides(e.Tags), func(side string) bool { return !st.IsOwn(header.PlayerOf(e.Tags, side)) })
	})
	if request.IsClass {
		a.Class = weaknesses.ClassOf(players)
	} else if p := playerNamed(players, name); p != nil {
		a.View = new(weaknesses.DrawingOf(players, p))
	}
	return answer(w, a)
}

// playerNamed falls back on the one with the most games, since a filter's name may be a part.
func playerNamed(players *stats.Players, name string) (busiest *stats.Player) {
	for p := range players.All() {
		if strings.EqualFold(p.Player, name) {
			return &p
		} else if busiest == nil {
			busiest = &p
		}
	}
	return busiest
}

func (s *server) reviewUnjudged(ctx context.Context, w http.ResponseWriter, request weaknessesRequest) error {
	st, err := s.studyOf(ctx, request)
	if err != nil {
		return err
	}
	s.sweep(ctx, w, st.options, st.unjudged, func(ctx context.Context, game *kibitz.Game) error {
		written, err := game.AsRecord()
		if err != nil {
			return err
		}
		return s.Library.KeepDigests(context.WithoutCancel(ctx), st.judge, &written.Game) // Cancel loses no finished game
	})
	return nil
}
