package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/library"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/stats"
)

type weaknessesRequest struct {
	judging
	Filter gameFilter `json:"filter"`
}

// A study is a player's games, and what they are judged by.
type study struct {
	picking
	options  kibitz.Options
	judge    library.Judge
	unjudged []library.Entry
}

func (s *server) studyOf(ctx context.Context, request weaknessesRequest) (st study, err error) {
	if st.options, err = s.options(request.judging); err != nil {
		return st, err
	} else if len(st.options.Rules) > 1 {
		return st, badRequest("weaknesses are found by one rule set")
	}
	if st.picking, err = s.pick(ctx, request.Filter); err != nil {
		return st, err
	}
	st.judge = library.JudgeOf(s.ReviewerConfig, st.options)
	st.unjudged, err = s.Library.Unjudged(ctx, st.judge, st.played())
	return st, err
}

type weaknessesAnswer struct {
	identity
	Speeds []string `json:"speeds"`
	Picked int      `json:"picked"`
	// Played counts the player's among the games that were picked, and Unjudged some of those.
	Played   int `json:"played"`
	Unjudged int `json:"unjudged"`
	// NeedsName is set if neither the library nor the filter says who the player is.
	NeedsName bool                   `json:"needsName"`
	NoEngine  string                 `json:"noEngine,omitempty"` // why
	View      *report.WeaknessesView `json:"view,omitempty"`
}

// weaknesses sums up the games that have been judged, and so never waits for a chess engine.
func (s *server) weaknesses(ctx context.Context, w http.ResponseWriter, request weaknessesRequest) error {
	st, err := s.studyOf(ctx, request)
	if err != nil {
		return err
	}
	played, name := st.played(), strings.TrimSpace(request.Filter.Player)
	a := weaknessesAnswer{
		identity: identityOf(st.picking), Speeds: core.Speeds, Picked: len(st.games), Played: len(played), Unjudged: len(st.unjudged),
		NeedsName: len(st.Names) == 0 && name == "", NoEngine: messageOf(s.lackOfEngine()),
	}
	if a.NeedsName {
		return answer(w, a)
	}
	players, err := s.Library.Sums(ctx, st.judge, new(record.Blank(st.options.Rules[0])), played, st.HasSide)
	if err != nil {
		return err
	}
	if p := playerNamed(players, name); p != nil {
		a.View = new(report.WeaknessesViewOf(players, p))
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
		return s.Library.KeepDigests(context.WithoutCancel(ctx), st.judge, written) // Cancel loses no finished game
	})
	return nil
}
