package workbench

import (
	"context"
	"net/http"
	"sync/atomic"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/output/forpage"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/search/analysis"
)

type studyRequest struct {
	judging
	Games []ref `json:"games"`
}

// A studyLine is a line of the answer. The first has the Headings, and the last may have an Error.
type studyLine struct {
	Headings map[ref]*record.Game `json:"headings,omitempty"`
	Done     int64                `json:"done"`
	Total    int                  `json:"total"`
	Ref      ref                  `json:"ref,omitempty"`
	Game     *record.Game         `json:"game,omitempty"`
	Error    string               `json:"error,omitempty"`
}

// A reading is the games of a request. One that cannot be had has a heading that says why.
type reading struct {
	headings map[ref]*record.Game
	refs     []ref
	texts    []string
	plies    int
}

func (s *server) read(ctx context.Context, games []ref) (reading, error) {
	r := reading{headings: map[ref]*record.Game{}}
	if len(games) > maxGames {
		return r, errTooMuchWork
	}
	ownSide, err := s.sides(ctx)
	if err != nil {
		return r, err
	}
	for _, name := range games {
		game, text, err := s.gameOf(ctx, name)
		var written *kibitz.Record
		if err == nil {
			written, err = game.AsRecord()
		}
		if err != nil {
			r.headings[name] = forpage.Of(&record.Game{Error: err.Error()})
			continue
		}
		written.Moves, written.Reader = nil, new(ownSide(game.Tags))
		r.headings[name], r.refs, r.texts = forpage.Of(&written.Game), append(r.refs, name), append(r.texts, text)
		r.plies += len(game.Moves)
		if r.plies > maxPlies {
			return r, errTooMuchWork
		}
	}
	return r, nil
}

type headingsRequest struct {
	Games []ref `json:"games"`
}

// listHeadings answers with those of some games. Their readers change with the user's names.
func (s *server) listHeadings(ctx context.Context, w http.ResponseWriter, request headingsRequest) error {
	games, err := s.read(ctx, request.Games)
	if err != nil {
		return err
	}
	return answer(w, games.headings)
}

// study reviews games for the pages. It answers with a line as each move is judged, and as each
// game is done.
func (s *server) study(ctx context.Context, w http.ResponseWriter, request studyRequest) error {
	options, err := s.options(request.judging)
	if err != nil {
		return err
	}
	games, err := s.read(ctx, request.Games)
	if err != nil {
		return err
	}
	first := studyLine{Headings: games.headings, Total: games.plies * len(options.Rules)}
	out, done := streamTo[studyLine](w), atomic.Int64{}
	out.send(first)
	options.Explainable, options.Progress = true, func() { out.send(studyLine{Done: done.Add(1), Total: first.Total}) }
	inputs := make([]kibitz.Input, len(games.texts))
	for i, text := range games.texts {
		inputs[i] = kibitz.TextInput(text)
	}
	for game, err := range s.Reviewer.Review(analysis.InBackground(ctx), options, inputs...) {
		line := studyLine{Done: done.Load(), Total: first.Total}
		if err == nil {
			line.Ref = games.refs[game.Index-1]
			line.Game, err = s.finish(ctx, options, line.Ref, game)
		}
		line.Error = messageOf(err)
		out.send(line)
		if err != nil {
			break
		}
	}
	return nil
}

// finish returns a reviewed game's record, and gives the library its digests.
func (s *server) finish(ctx context.Context, options kibitz.Options, name ref, game *kibitz.Game) (*record.Game, error) {
	written, err := game.AsRecord()
	if err != nil {
		return nil, err
	}
	written.Index = name.id()
	if written.Index > 0 && game.Err == nil {
		// Digests are only an index, which the weaknesses make anew where it lacks a game.
		_ = s.Library.KeepDigests(ctx, library.JudgeOf(ctx, s.Reviewer, options), &written.Game)
	}
	return forpage.Of(&written.Game), nil
}

type setup struct {
	offer
	HasLibrary  bool   `json:"hasLibrary"`
	EngineFault string `json:"engineFault"`
}

func (s *server) setup() setup {
	return setup{s.listRules(), s.Library != nil, messageOf(s.lackOfEngine())}
}
