package openings

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A Repertoire holds the moves that are prepared in each position, for each colour. One where a line ends has none.
type Repertoire map[prepared][]predicates.Move

type prepared struct {
	color string
	predicates.Position
}

// ReadRepertoire takes every move of a PGN, variations included. A chapter with the tag Orientation, as Lichess gives it, is for
// that colour alone.
func ReadRepertoire(source io.Reader) (Repertoire, error) {
	r := Repertoire{}
	for reader := pgn.NewReader(source); ; {
		chapter, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF) && len(r) == 0:
			return nil, errors.New("the repertoire has no moves")
		case errors.Is(err, io.EOF):
			return r, nil
		case err != nil:
			return nil, err
		case chapter.Err != nil:
			return nil, chapter.Err
		}
		colors := []string{"white", "black"}
		if only := strings.ToLower(chapter.Tag("Orientation")); slices.Contains(colors, only) {
			colors = []string{only}
		}
		err = chapter.EveryMove(func(board *predicates.Board, move predicates.Move) {
			for _, color := range colors {
				before, after := prepared{color, board.Position()}, prepared{color, board.Play(move).Position()}
				if r[after] == nil {
					r[after] = []predicates.Move{}
				}
				if !slices.Contains(r[before], move) {
					r[before] = append(r[before], move)
				}
			}
		})
		if err != nil {
			return nil, err
		}
	}
}

// A Departure is where a game parted from a repertoire for good.
type Departure struct {
	Format int `json:"format"`
	Game
	// LeftBy is "player" or "opponent", or nil if neither did. Ply, Move and FEN are then those of the move that left, and Prepared
	// the repertoire's own. Otherwise Ply is the last that the two share.
	LeftBy   *string  `json:"leftBy"`
	Ply      int      `json:"ply"`
	Move     string   `json:"move,omitempty"`
	FEN      string   `json:"fen,omitempty"`
	Prepared []string `json:"prepared"`
	Text     string   `json:"text"`
}

// Departures has one for each of the games.
func (c Career) Departures(r Repertoire) []Departure {
	return lists.Map(c.Games, func(g Game) Departure { return c.departure(r, g) })
}

// departure goes by the last position that the two share, so a game may come back by transposition.
func (c Career) departure(r Repertoire, g Game) Departure {
	words := c.Rules.Words
	d := Departure{Format: record.Format, Game: g, Prepared: []string{}, Text: words.Say("outsideRepertoire")}
	var last *predicates.Board
	for ply, board := 0, g.Line.Start; ; ply, board = ply+1, board.Play(g.Line.Moves[ply]) {
		if _, isKnown := r[prepared{g.Color, board.Position()}]; isKnown {
			last, d.Ply = board, ply
		}
		if ply == len(g.Line.Moves) {
			break
		}
	}
	if last == nil {
		return d
	}
	switch moves := r[prepared{g.Color, last.Position()}]; {
	case d.Ply == len(g.Line.Moves):
		d.Text = words.Say("endedInRepertoire")
	case len(moves) == 0:
		d.Text = words.Say("keptRepertoire", "{move}", words.Moves(steps.Of(last, g.Line.Moves[d.Ply]).Numbered()))
	default:
		who, isOwn := words.Say("theOpponent"), g.isOwn(d.Ply)
		if d.LeftBy = new("opponent"); isOwn {
			who, d.LeftBy = cmp.Or(c.Player, g.Player.Name), new("player")
		}
		played := steps.Of(last, g.Line.Moves[d.Ply])
		d.Ply, d.Move, d.FEN, d.Prepared = d.Ply+1, played.SAN, last.FEN(), lists.Map(moves, last.SAN)
		said := lists.Map(d.Prepared, func(san string) string { return words.Moves(played.Number + san) })
		d.Text = words.Either("leftRepertoire", isOwn && c.IsYou,
			"{who}", who, "{move}", words.Moves(played.Numbered()), "{moves}", text.List(said, words.Say("orElse")))
	}
	return d
}
