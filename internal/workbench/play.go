package workbench

import (
	"cmp"
	"context"
	"math/rand/v2"
	"net/http"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/player/play"
	"github.com/kibitz/kibitz/internal/player/retry"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/traces"
	"github.com/kibitz/kibitz/predicates"
)

// A lineRequest names some moves from a position, or with no FEN from the start of a game.
type lineRequest struct {
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
}

func (r lineRequest) line() (predicates.Line, error) {
	if len(r.Moves) > maxPlies {
		return predicates.Line{}, errTooMuchWork
	}
	line, err := predicates.ParseLine(r.FEN, r.Moves...)
	if err != nil {
		err = badRequest("%w", err)
	}
	return line, err
}

type positionRequest struct {
	lineRequest
	Typed []string          `json:"typed"` // further moves, in any notation that PGN may have
	Tags  map[string]string `json:"tags"`  // for the answer's PGN
}

// position says how a game stands. It needs no search.
func (s *server) position(_ context.Context, w http.ResponseWriter, request positionRequest) error {
	line, err := request.line()
	if err != nil {
		return err
	} else if len(request.Typed) > maxPlies {
		return errTooMuchWork
	}
	board := line.End()
	for _, typed := range request.Typed {
		move, err := pgn.ParseMove(board, typed)
		if err != nil {
			return badRequest("%w", err)
		}
		line.Moves, board = append(line.Moves, move), board.Play(move)
	}
	state, err := play.StateOf(line, request.Tags)
	if err != nil {
		return badRequest("%w", err)
	}
	return answer(w, state)
}

type judgeRequest struct {
	judging
	lineRequest
	WhiteRating int `json:"whiteRating"`
	BlackRating int `json:"blackRating"`
}

type judgeAnswer struct {
	Verdict record.Verdict `json:"verdict"`
	Traces  *traces.Table  `json:"traces"`
}

// judgeLast gives the verdict on the last of some moves, by one rule set.
func (s *server) judgeLast(ctx context.Context, w http.ResponseWriter, request judgeRequest) error {
	options, err := s.options(request.judging)
	line, refusal := request.line()
	if err = cmp.Or(err, refusal, s.needEngine()); err != nil {
		return err
	} else if len(line.Moves) == 0 {
		return badRequest("there is no move to judge")
	}
	options.Explainable = true
	game := engine.Game{Line: line, WhiteRating: request.WhiteRating, BlackRating: request.BlackRating}
	j, err := retry.Judge(ctx, s.Reviewer, options, game)
	if err != nil {
		return err
	}
	return answer(w, judgeAnswer{*j.Verdict, j.Review.Traces})
}

func (s *server) needEngine() error {
	if err := s.lackOfEngine(); err != nil {
		return statusError(http.StatusConflict, "this needs a chess engine: %w", err)
	}
	return nil
}

type replyRequest struct {
	lineRequest
	Rating int `json:"rating"` // of the opponent, or 0 for the chess engine's own strength
}

// reply answers with the opponent's move.
func (s *server) reply(ctx context.Context, w http.ResponseWriter, request replyRequest) error {
	line, err := request.line()
	if err = cmp.Or(err, s.needEngine()); err != nil {
		return err
	} else if !line.End().CanMove() {
		return badRequest("the game is over")
	}
	_, evidence, err := s.Reviewer.Evidence(ctx)
	if err != nil {
		return err
	}
	var move predicates.Move
	if request.Rating == 0 {
		move, err = play.Reply(ctx, evidence, line, s.Options.Depth)
	} else {
		move, err = play.RatedReply(ctx, evidence, line, request.Rating, rand.Float64)
	}
	if err != nil {
		return err
	}
	return answer(w, steps.Of(line.End(), move))
}
