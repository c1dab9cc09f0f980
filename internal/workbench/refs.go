package workbench

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/player/library"
)

// A ref names a game in a page's address. It is the game's id in the library or else, after
// packedMark, its whole text.
type ref string

const packedMark = "z"

func packed(text []byte) ref {
	var compressed bytes.Buffer
	w, _ := flate.NewWriter(&compressed, flate.BestCompression) // the level is valid
	_, _ = w.Write(text)                                        // a Buffer cannot fail
	_ = w.Close()
	return ref(packedMark + base64.RawURLEncoding.EncodeToString(compressed.Bytes()))
}

func refTo(id int) ref { return ref(strconv.Itoa(id)) }

// id is the game's in the library, or 0.
func (r ref) id() int {
	id, _ := strconv.Atoi(string(r))
	return id
}

var errNoLibrary = statusError(http.StatusConflict, "this server has no library: start it with kibitz serve --library")

// textOf returns the PGN of a game.
func (s *server) textOf(ctx context.Context, game ref) (string, error) {
	if encoded, isPacked := strings.CutPrefix(string(game), packedMark); isPacked {
		text, err := io.ReadAll(io.LimitReader(flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(encoded))),
			maxRequestBytes+1))
		switch {
		case err != nil:
			return "", badRequest("the game in this address is damaged, as when a link is cut short")
		case len(text) > maxRequestBytes:
			return "", overLimit(maxRequestBytes)
		}
		return string(text), nil
	}
	if game.id() < 1 {
		return "", badRequest("%.20q names no game", game)
	} else if s.Library == nil {
		return "", errNoLibrary
	}
	kept, err := s.Library.Text(ctx, game.id())
	if errors.Is(err, library.ErrNoGame) {
		return "", statusError(http.StatusNotFound, "the library has no game %s: it may have been removed", game)
	} else if err != nil {
		return "", err
	}
	return kept.PGN, nil
}

// gameOf reads the game that a ref names.
func (s *server) gameOf(ctx context.Context, name ref) (*kibitz.Game, string, error) {
	text, err := s.textOf(ctx, name)
	if err != nil {
		return nil, "", err
	}
	var games []*kibitz.Game
	for game, err := range kibitz.Games(kibitz.TextInput(text)) {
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
