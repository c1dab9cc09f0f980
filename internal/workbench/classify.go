package workbench

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

// A moveRequest names a move. With lines it carries its own evidence, as a row of a batch.
type moveRequest struct {
	judging
	batch.Move
	Moves []string `json:"moves"` // in place of history and move: the last is the one to judge
}

// prepareMove returns how to judge, and the game that the request describes.
func (s *server) prepareMove(request *moveRequest) (kibitz.Options, engine.Game, error) {
	if last := len(request.Moves) - 1; last >= 0 {
		if len(request.History) > 0 || request.Move.Move != "" {
			return kibitz.Options{}, engine.Game{}, badRequest("give moves, or else history and move")
		}
		request.History, request.Move.Move = request.Moves[:last], request.Moves[last]
	}
	options, err := s.options(request.judging)
	switch {
	case err != nil:
		return options, engine.Game{}, err
	case options.NoEngine && request.Lines == nil:
		return options, engine.Game{}, badRequest("judging a single move needs a chess engine, or lines")
	case len(request.History) >= maxPlies:
		return options, engine.Game{}, badRequest("a request is limited to %d plies", maxPlies)
	}
	game, err := request.Game()
	if err != nil {
		err = badRequest("%w", err)
	}
	return options, game, err
}

// judgeMove gives a verdict for each rule set.
func (s *server) judgeMove(ctx context.Context, request moveRequest, explainable bool) ([]record.Judged, error) {
	options, game, err := s.prepareMove(&request)
	if err != nil {
		return nil, err
	}
	if len(game.Moves) == len(request.History) {
		return nil, badRequest("name the move to judge, as move or as the last of moves")
	}
	options.Trace = explainable
	var verdicts []*engine.Verdict
	if request.Lines == nil {
		verdicts, err = s.Reviewer.ClassifyLast(ctx, options, game)
	}
	for i := 0; request.Lines != nil && err == nil && i < len(options.Rules); i++ {
		verdict, rowErr := request.Judge(ctx, options.Rules[i], engine.Options{Trace: explainable})
		verdicts = append(verdicts, verdict)
		if rowErr != nil {
			err = badRequest("%w", rowErr)
		}
	}
	if err != nil {
		return nil, err
	}
	judged := make([]record.Judged, len(verdicts))
	for i, verdict := range verdicts {
		judged[i] = options.Rules[i].Judged(verdict)
	}
	return judged, nil
}

// A moveAnswer is the first rule set's verdict. Where there are several rule sets, it lists all theirs.
type moveAnswer struct {
	asjson.Move
	Verdicts []namedVerdict `json:"verdicts,omitempty"`
}

// An explainAnswer is the same for explanations.
type explainAnswer struct {
	asjson.Explanation
	Explanations []asjson.Explanation `json:"explanations,omitempty"`
}

func ifSeveral[T any](all []T) []T {
	if len(all) < 2 {
		return nil
	}
	return all
}

// A namedVerdict is one of several on a move.
type namedVerdict struct {
	Rules string      `json:"rules"`
	Move  asjson.Move `json:"move"`
}

// decodeMove is [decode] for a request that may be a row of a batch. A row may have keys of
// its owner's, which any other request may not.
func decodeMove[T any](body []byte) (request T, err error) {
	var row struct{ Lines json.RawMessage }
	if json.Unmarshal(body, &row) != nil || row.Lines == nil {
		return decode[T](body)
	}
	if err := batch.DecodeMove(body, &request, "rules", "ruleFile", "effort", "noEngine", "live"); err != nil {
		return request, badRequest("%w", err)
	}
	return request, nil
}

func (s *server) classifyOne(ctx context.Context, w io.Writer, body []byte) error {
	request, err := decodeMove[moveRequest](body)
	if err != nil {
		return err
	}
	judged, err := s.judgeMove(ctx, request, false)
	if err != nil {
		return err
	}
	all := lists.Map(judged, func(j record.Judged) namedVerdict {
		return namedVerdict{j.Review.Rules, asjson.MoveOf(j.Move, j.Verdict)}
	})
	return json.NewEncoder(w).Encode(moveAnswer{all[0].Move, ifSeveral(all)})
}

// classify answers one request, or a line for each row of a batch.
func (s *server) classify(ctx context.Context, w http.ResponseWriter, body []byte) error {
	out := newAnswerBuffer()
	if first, _, _ := bytes.Cut(body, []byte("\n")); json.Valid(body) || !json.Valid(first) {
		if err := s.classifyOne(ctx, out, body); err != nil {
			return err
		}
		return out.send(w, "application/json")
	}
	if bytes.Count(body, []byte("\n")) > maxPlies {
		return statusError(http.StatusRequestEntityTooLarge, "a request is limited to %d rows", maxPlies)
	}
	for row, err := range batch.Rows(bytes.NewReader(body)) {
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		err := s.classifyOne(analysis.InBackground(ctx), out, row.JSON)
		if err != nil && statusOf(err) == http.StatusBadRequest {
			err = asjson.Line(out, row.Failure(err))
		}
		if err != nil {
			return err
		}
	}
	return out.send(w, contentTypes["json"])
}

// An explainRequest names a move as classify's does, or by its number in a game of a PGN.
type explainRequest struct {
	moveRequest
	PGN    string          `json:"pgn"`
	Games  json.RawMessage `json:"games"`
	Number int             `json:"game"`
}

func (s *server) explain(ctx context.Context, w http.ResponseWriter, body []byte) error {
	request, err := decodeMove[explainRequest](body)
	if err = cmp.Or(err, takeGames(&request.PGN, request.Games)); err != nil {
		return err
	}
	var judged []record.Judged
	if request.PGN == "" {
		judged, err = s.judgeMove(ctx, request.moveRequest, true)
	} else {
		judged, err = s.judgeInGame(ctx, request)
	}
	if err != nil {
		return err
	}
	explanations, out := lists.Map(judged, asjson.ExplanationOf), newAnswerBuffer()
	if err := json.NewEncoder(out).Encode(explainAnswer{explanations[0], ifSeveral(explanations)}); err != nil {
		return err
	}
	return out.send(w, "application/json")
}

func (s *server) judgeInGame(ctx context.Context, request explainRequest) ([]record.Judged, error) {
	if request.IsDescribed() || request.Moves != nil || request.Lines != nil || request.After != nil {
		return nil, badRequest("give pgn, or fen and the keys that go with it, not both")
	}
	options, err := s.prepare(reviewRequest{judging: request.judging, PGN: request.PGN})
	if err != nil {
		return nil, err
	}
	game, ply, err := selection.Move(kibitz.TextInput(request.PGN), cmp.Or(request.Number, 1), request.Move.Move)
	if err != nil {
		return nil, badRequest("%w", err)
	}
	options.Trace = true
	if err := s.Reviewer.ReviewGame(analysis.InBackground(ctx), options, game); errors.Is(err, kibitz.ErrNoScores) {
		return nil, httpError{http.StatusUnprocessableEntity, err}
	} else if err != nil {
		return nil, err
	}
	return lists.Map(game.Reviews, func(r kibitz.Review) record.Judged { return r.Rules.Judged(&r.Verdicts[ply]) }), nil
}
