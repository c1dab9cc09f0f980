package web

import (
	"context"
	"net/http"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/batch"
	"github.com/kibitz/kibitz/internal/play"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/report"
)

type playRequest struct {
	moveRequest
	// Judge asks for the live verdict on the last move, and Reply for the chess
	// engine's next move. Without them the answer needs no search.
	Judge bool `json:"judge"`
	Reply bool `json:"reply"`
}

type playAnswer struct {
	play.State
	Verdict *report.VerdictView `json:"verdict,omitempty"`
	Reply   string              `json:"reply,omitempty"`
}

func (s *server) play(ctx context.Context, w http.ResponseWriter, request playRequest) error {
	options, game, err := s.prepareMove(&request.moveRequest)
	if err != nil {
		return err
	}
	if len(options.Rules) > 1 {
		return badRequest("a game is played under one rule set")
	}
	var a playAnswer
	if a.State, err = play.StateOf(game.Line); err != nil {
		return err
	}
	if request.Judge && len(request.Moves) > 0 {
		if a.Verdict, err = s.judgeLive(ctx, options, a.FEN, request.Position); err != nil {
			return err
		}
	}
	if request.Reply && a.Ending == "" {
		_, evidence, err := s.Reviewer.Evidence(ctx)
		if err != nil {
			return err
		}
		reply, err := play.Reply(ctx, evidence, game.Line, options.Depth)
		if err != nil {
			return err
		}
		a.Reply = reply.String()
	}
	return answer(w, a)
}

func (s *server) judgeLive(ctx context.Context, options kibitz.Options, fen string, at batch.Position) (*report.VerdictView, error) {
	live, err := s.Reviewer.Follow(ctx, options, fen, at.History...)
	if err != nil {
		return nil, err
	}
	verdict, err := live.Play(ctx, at.Move)
	if err != nil {
		return nil, err
	}
	return new(report.VerdictViewOf(record.JudgedOf(options.Rules[0], verdict))), nil
}
