package workbench

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/player/library"
)

// inLibrary is post for work that needs the library.
func inLibrary[T any](s *server, work func(context.Context, http.ResponseWriter, T) error) http.HandlerFunc {
	return post(s, func(ctx context.Context, w http.ResponseWriter, request T) error {
		if s.Library == nil {
			return errNoLibrary
		}
		return work(ctx, w, request)
	})
}

// A gameFilter is the command line's, and two more. Each field may be "".
type gameFilter struct {
	Player  string `json:"player"`
	Color   string `json:"color"`
	Speed   string `json:"speed"`
	Since   string `json:"since"`
	Until   string `json:"until"`
	Games   string `json:"games"`   // ranges of ids
	Opening string `json:"opening"` // a part of its name, in any case
	Outcome string `json:"outcome"` // for the user, whoever the player is
}

var outcomes = map[string]map[string]string{
	"White": {"1-0": "won", "1/2-1/2": "drawn", "0-1": "lost"},
	"Black": {"0-1": "won", "1/2-1/2": "drawn", "1-0": "lost"},
}

// A picking is the games that a filter picks, the newest first, and whose sides of them count.
type picking struct {
	selection.Filter
	games []library.Entry
}

func (s *server) pick(ctx context.Context, f gameFilter) (p picking, err error) {
	p.Filter, err = selection.Selection{
		Player: strings.TrimSpace(f.Player), Color: f.Color, Speed: f.Speed,
		Since: strings.TrimSpace(f.Since), Until: strings.TrimSpace(f.Until), Games: strings.TrimSpace(f.Games),
	}.Filter()
	if err != nil {
		return p, badRequest("%s", strings.TrimPrefix(err.Error(), "--")) // an address has the flags' names
	} else if !slices.Contains([]string{"", "won", "drawn", "lost"}, f.Outcome) {
		return p, badRequest("outcome %.20s: write won, drawn or lost", f.Outcome)
	}
	p.games, err = s.Library.Pick(ctx, &p.Filter)
	if err == nil && f.Outcome != "" && len(p.Names) == 0 {
		return p, badRequest("an outcome is yours, so first say which player you are")
	}
	opening := strings.ToLower(strings.TrimSpace(f.Opening))
	p.games = slices.DeleteFunc(p.games, func(e library.Entry) bool {
		return !strings.Contains(strings.ToLower(e.Opening), opening) ||
			f.Outcome != "" && outcomes[p.OwnSide(e.Tags)][e.Result] != f.Outcome
	})
	sortNewestFirst(p.games)
	return p, err
}

// played leaves out the games of which no side counts.
func (p picking) played() []library.Entry {
	return slices.DeleteFunc(slices.Clone(p.games), func(e library.Entry) bool { return len(p.Sides(e.Tags)) == 0 })
}

func sortNewestFirst(games []library.Entry) {
	dates := make(map[int]time.Time, len(games))
	for _, game := range games {
		dates[game.ID] = header.DateOf(game.Tags)
	}
	slices.SortFunc(games, func(a, b library.Entry) int {
		return cmp.Or(dates[b.ID].Compare(dates[a.ID]), cmp.Compare(b.Tags["UTCTime"], a.Tags["UTCTime"]), b.ID-a.ID)
	})
}

const gamesOnPage = 25

type listRequest struct {
	Filter gameFilter `json:"filter"`
	Page   int        `json:"page"` // from 1. One beyond the ends is the nearest.
}

type listing struct {
	Games  []listedGame `json:"games"`
	Picked int          `json:"picked"`
	Page   int          `json:"page"`
	Pages  int          `json:"pages"`
	Speeds []string     `json:"speeds"` // that a filter can name
}

type listedGame struct {
	ID      int          `json:"id"`
	White   listedPlayer `json:"white"`
	Black   listedPlayer `json:"black"`
	Date    string       `json:"date"`
	Speed   string       `json:"speed"`
	Result  string       `json:"result"`
	Opening string       `json:"opening"`
	Moves   int          `json:"moves"`
	// FEN is the last position, unless the game's text cannot be had.
	FEN string `json:"fen,omitempty"`
	// Side and Outcome are the user's, where exactly one side is theirs.
	Side    string `json:"side,omitempty"`
	Outcome string `json:"outcome,omitempty"`
}

type listedPlayer struct {
	Name   string `json:"name"`
	Rating int    `json:"rating,omitempty"`
}

func (s *server) listed(ctx context.Context, entry library.Entry, side string) listedGame {
	e := entry.Listed()
	listed := listedGame{
		ID: e.ID, White: listedPlayer{e.White, pgn.Rating(e.Tags["WhiteElo"])},
		Black: listedPlayer{e.Black, pgn.Rating(e.Tags["BlackElo"])},
		Date:  e.Date, Speed: e.Speed, Result: e.Result, Opening: e.Opening, Moves: (e.Plies + 1) / 2,
		Side: side, Outcome: outcomes[side][e.Result],
	}
	if game, _, err := s.gameOf(ctx, refTo(e.ID)); err == nil {
		listed.FEN = game.End().FEN()
	}
	return listed
}

func (s *server) listGames(ctx context.Context, w http.ResponseWriter, request listRequest) error {
	p, err := s.pick(ctx, request.Filter)
	if err != nil {
		return err
	}
	l := listing{
		Games: []listedGame{}, Picked: len(p.games), Pages: max((len(p.games)+gamesOnPage-1)/gamesOnPage, 1),
		Speeds: header.Speeds,
	}
	l.Page = min(max(request.Page, 1), l.Pages)
	for _, game := range p.games[(l.Page-1)*gamesOnPage : min(l.Page*gamesOnPage, len(p.games))] {
		l.Games = append(l.Games, s.listed(ctx, game, p.OwnSide(game.Tags)))
	}
	return answer(w, l)
}

type removeRequest struct {
	Game int `json:"game"`
}

// removeGame answers with a file that brings the game back, with its puzzles.
func (s *server) removeGame(ctx context.Context, w http.ResponseWriter, request removeRequest) error {
	gone, err := s.Library.Remove(ctx, []int{request.Game})
	if errors.Is(err, library.ErrNoGame) {
		return statusError(http.StatusNotFound, "the library has no game %d: it may have been removed already", request.Game)
	} else if err != nil {
		return err
	}
	w.Header().Set("Content-Type", contentTypes["json"])
	_, err = w.Write(gone)
	return err
}

type exportRequest struct {
	Filter gameFilter `json:"filter"`
	AsJSON bool       `json:"asJSON"`
}

// export answers as the command does.
func (s *server) export(ctx context.Context, w http.ResponseWriter, request exportRequest) error {
	p, err := s.pick(ctx, request.Filter)
	if err != nil {
		return err
	}
	slices.SortFunc(p.games, func(a, b library.Entry) int { return a.ID - b.ID })
	out := &boundedBuffer{room: maxFileBytes, full: errors.New("this is too much for a download: use kibitz library export")}
	if request.AsJSON {
		err = s.Library.Export(ctx, out, p.games)
	} else {
		err = s.Library.WritePGN(ctx, out, p.games, false)
	}
	if err != nil {
		return err
	}
	return out.send(w, "application/octet-stream")
}
