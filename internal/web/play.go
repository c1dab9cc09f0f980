package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/predicates"
)

type moveRequest struct {
	judging
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"` // the last is the one to judge
}

func (s *server) prepareMove(request moveRequest) (kibitz.Options, predicates.Line, error) {
	options, err := s.options(request.judging)
	switch {
	case err != nil:
		return options, predicates.Line{}, err
	case options.NoEngine:
		return options, predicates.Line{}, badRequest("judging a single move needs a chess engine")
	case len(request.Moves) > maxPlies:
		return options, predicates.Line{}, badRequest("a request is limited to %d plies", maxPlies)
	}
	line, err := predicates.ParseLine(request.FEN, request.Moves...)
	if err != nil {
		err = badRequest("%w", err)
	}
	return options, line, err
}

func (s *server) classify(ctx context.Context, w http.ResponseWriter, request moveRequest) error {
	options, _, err := s.prepareMove(request)
	if err != nil {
		return err
	}
	if len(request.Moves) == 0 {
		return badRequest("moves must hold the move to judge")
	}
	verdict, err := s.Reviewer.Classify(ctx, options, request.FEN, request.Moves...)
	if err != nil {
		return err
	}
	return answer(w, verdict)
}

type playRequest struct {
	moveRequest
	// Judge asks for the live verdict on the last move, and Reply for the chess
	// engine's next move. Without them the answer needs no search.
	Judge bool `json:"judge"`
	Reply bool `json:"reply"`
}

type playAnswer struct {
	FEN     string              `json:"fen"` // where the game starts
	Moves   []report.Step       `json:"moves"`
	Legal   []report.Step       `json:"legal"`
	Turn    string              `json:"turn"`
	Ending  string              `json:"ending,omitempty"`
	PGN     string              `json:"pgn"`
	Verdict *report.VerdictView `json:"verdict,omitempty"`
	Reply   string              `json:"reply,omitempty"`
}

func (s *server) play(ctx context.Context, w http.ResponseWriter, request playRequest) error {
	options, line, err := s.prepareMove(request.moveRequest)
	if err != nil {
		return err
	}
	// The query is for the last position, with its history.
	next := engine.Query{Probe: engine.ProbeTop, Board: line.End(), History: line.Repeatable(), Depth: replyDepth(options)}
	game := pgn.FromLine(line)
	a := playAnswer{FEN: line.Start.FEN(), Moves: report.StepsOf(line), Legal: []report.Step{}, Turn: strings.ToLower(next.Board.Turn().Name())}
	switch {
	case next.Board.IsCheckmate():
		a.Ending = "Checkmate. " + next.Board.Turn().Other().Name() + " wins."
	case next.Board.IsStalemate():
		a.Ending = "Stalemate."
	case next.IsDrawn():
		a.Ending, game.Result = "A draw, by repetition, the fifty-move rule or lack of material.", "1/2-1/2"
	default:
		a.Legal = report.LegalSteps(next.Board)
	}
	var written strings.Builder
	if err := pgn.Write(&written, game); err != nil {
		return err
	}
	a.PGN = written.String()
	if request.Judge && len(request.Moves) > 0 {
		if a.Verdict, err = s.judgeLast(ctx, options, request.moveRequest); err != nil {
			return err
		}
	}
	if request.Reply && a.Ending == "" {
		if a.Reply, err = s.firstChoice(ctx, next); err != nil {
			return err
		}
	}
	return answer(w, a)
}

// replyDepth keeps the opponent quick. It is still stronger than any visitor.
func replyDepth(options kibitz.Options) int {
	const depth = 12
	if options.Depth > 0 {
		return min(options.Depth, depth)
	}
	return depth
}

func (s *server) judgeLast(ctx context.Context, options kibitz.Options, request moveRequest) (*report.VerdictView, error) {
	last := len(request.Moves) - 1
	live, err := s.Reviewer.Follow(ctx, options, request.FEN, request.Moves[:last]...)
	if err != nil {
		return nil, err
	}
	verdict, err := live.Play(ctx, request.Moves[last])
	if err != nil {
		return nil, err
	}
	return new(report.VerdictViewOf(options.Rules[0], verdict)), nil
}

func (s *server) firstChoice(ctx context.Context, q engine.Query) (string, error) {
	_, evidence, err := s.Reviewer.Evidence(ctx)
	if err != nil {
		return "", err
	}
	reading, err := evidence.Search(ctx, q)
	if err != nil {
		return "", err
	}
	return reading.Moves[0].String(), nil
}
