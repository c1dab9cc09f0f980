package workbench

import (
	"context"
	"net/http"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/output/aspgn"
	"github.com/kibitz/kibitz/internal/player/retry"
	"github.com/kibitz/kibitz/internal/record"
)

// maxTried bounds the moves of the variations in a request, each of which is judged.
const maxTried = 1000

type downloadRequest struct {
	studyRequest
	Format string `json:"format"`
	// Variations holds the moves that were tried in each game, by the plies before them. The
	// format pgn has them.
	Variations map[ref]map[int][]branch `json:"variations"`
	// Readers holds the side that each game is told to. The format html has it.
	Readers map[ref]string `json:"readers"`
}

type branch struct {
	Step record.Step `json:"step"`
	Next []branch    `json:"next"`
}

// download answers with the report of some games, as the review route does.
func (s *server) download(ctx context.Context, w http.ResponseWriter, request downloadRequest) error {
	games, err := s.read(ctx, request.Games)
	if err != nil {
		return err
	}
	if request.Format != "pgn" {
		readers := lists.Map(games.refs, func(game ref) string { return request.Readers[game] })
		source := strings.Join(games.texts, "\n")
		return s.review(ctx, w, reviewRequest{judging: request.judging, PGN: source, Format: request.Format, readers: readers})
	}
	options, err := s.options(request.judging)
	if err != nil {
		return err
	}
	out, a := newAnswerBuffer(), annotator{server: s, options: options, room: maxTried}
	for i, text := range games.texts {
		err := s.eachGame(ctx, options, text, func(game *kibitz.Game) error {
			annotated, err := a.annotated(ctx, game, request.Variations[games.refs[i]])
			if err != nil {
				return err
			}
			return pgn.Write(out, annotated)
		})
		if err != nil {
			return err
		}
	}
	return out.send(w, contentTypes["pgn"])
}

// An annotator adds the user's variations to reviewed games, with their verdicts.
type annotator struct {
	*server
	options kibitz.Options
	room    int
}

func (a *annotator) annotated(ctx context.Context, game *kibitz.Game, variations map[int][]branch) (*pgn.Game, error) {
	var text strings.Builder
	annotated := new(pgn.Game)
	if err := game.WritePGN(&text); err != nil {
		return nil, err
	} else if err := annotated.UnmarshalText([]byte(text.String())); err != nil || len(game.Moves) == 0 {
		return annotated, err
	}
	for plies := range len(game.Moves) + 1 {
		before := game.Game
		before.Line = before.First(plies)
		branches, err := a.judged(ctx, before, variations[plies])
		if err != nil {
			return nil, err
		}
		for _, first := range branches {
			annotated.AddVariation(plies, first)
		}
	}
	return annotated, nil
}

func (a *annotator) judged(ctx context.Context, before engine.Game, branches []branch) (judged []pgn.Branch, err error) {
	for _, tried := range branches {
		game := before
		a.room--
		if a.room < 0 {
			return nil, badRequest("a request is limited to %d moves in variations", maxTried)
		}
		game.Line, err = before.Then(tried.Step.UCI)
		if err != nil {
			return nil, badRequest("in a variation: %w", err)
		}
		written := pgn.Branch{SAN: before.End().SAN(game.Moves[len(before.Moves)])}
		if a.lackOfEngine() == nil {
			j, err := retry.Judge(ctx, a.Reviewer, a.options, game)
			if err != nil {
				return nil, err
			}
			written.NAG, written.Comment = j.Verdict.NAG, aspgn.Remark(j.Review, j.Verdict)
		}
		written.Next, err = a.judged(ctx, game, tried.Next)
		if err != nil {
			return nil, err
		}
		judged = append(judged, written)
	}
	return judged, nil
}
