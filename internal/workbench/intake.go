package workbench

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/player/library"
)

// An intakeRequest has a text that was pasted, or files.
type intakeRequest struct {
	PGN   string   `json:"pgn"`
	Files []upload `json:"files"`
}

// An upload is a file that has been decoded.
type upload struct {
	Name     string        `json:"name,omitempty"`
	PGN      string        `json:"pgn"`
	Encoding text.Encoding `json:"encoding"`
}

type intakeAnswer struct {
	Games []ref `json:"games"`
	// Notes say which games are damaged, and why the others are not in the library.
	Notes []string `json:"notes"`
}

// takeIn gives each game a name for the address, and a place in the library.
func (s *server) takeIn(ctx context.Context, w http.ResponseWriter, request intakeRequest) error {
	files := request.Files
	if len(files) == 0 {
		files = []upload{{PGN: request.PGN}}
	}
	if err := checkSize(strings.Join(lists.Map(files, func(f upload) string { return f.PGN }), "\n\n")); err != nil {
		return err
	}
	a := intakeAnswer{Games: []ref{}, Notes: []string{}}
	for _, file := range files {
		if err := s.takeFile(ctx, file, &a); err != nil {
			return err
		}
	}
	return answer(w, a)
}

func (s *server) takeFile(ctx context.Context, file upload, a *intakeAnswer) error {
	place := ""
	if file.Name != "" {
		place = file.Name + ": "
	}
	for reader := pgn.NewReader(strings.NewReader(file.PGN)); ; {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return badRequest("%s%w", place, err)
		}
		if game.Err != nil {
			a.Notes = append(a.Notes, "Not reviewed: "+place+game.Err.Error())
			continue
		}
		game.Encoding = file.Encoding
		name, err := s.shelve(ctx, game)
		if note := "The library could not keep the games: " + messageOf(err); err != nil && !slices.Contains(a.Notes, note) {
			a.Notes = append(a.Notes, note)
		}
		if !slices.Contains(a.Games, name) {
			a.Games = append(a.Games, name)
		}
	}
}

// shelve keeps a game in the library. It goes by its id if the library gives this very text for
// that, and otherwise carries its own, even after an error.
func (s *server) shelve(ctx context.Context, game *pgn.Game) (ref, error) {
	text, err := game.MarshalText()
	if err != nil || s.Library == nil {
		return packed(text), err
	}
	var intake library.Intake
	if err := s.Library.Add(ctx, []*pgn.Game{game}, &intake); err != nil {
		return packed(text), err
	}
	id := refTo(intake.IDs[0])
	if standing, err := s.textOf(ctx, id); err != nil || standing != string(text) {
		return packed(text), err
	}
	return id, nil
}

// gameOf reads the game that a ref names.
func (s *server) gameOf(ctx context.Context, name ref) (*kibitz.Game, string, error) {
	text, err := s.textOf(ctx, name)
	if err != nil {
		return nil, "", err
	}
	var games []*kibitz.Game
	for game, err := range kibitz.Games(inputOf(text)) {
		if err == nil {
			err = game.Err
		}
		games = append(games, game)
		if err != nil {
			return nil, "", badRequest("%w", err)
		}
	}
	if len(games) != 1 {
		return nil, "", badRequest("the address holds %d games in the place of one", len(games))
	}
	return games[0], text, nil
}
