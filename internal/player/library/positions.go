package library

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/internal/player/openings"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// lines returns the moves of some games, by id. It reads the text only of those from a set position.
func (l *Library) lines(ctx context.Context, games []Entry) (map[int]predicates.Line, error) {
	plays := make(map[int][]byte, len(games))
	_, err := collect(ctx, l.db, func(rows *sql.Rows) (id int, err error) {
		var play []byte
		err = rows.Scan(&id, &play)
		plays[id] = play
		return id, err
	}, `SELECT id, play FROM games WHERE NOT removed`)
	if err != nil {
		return nil, l.fault(err)
	}
	lines, usualStart := make(map[int]predicates.Line, len(games)), playOf(&pgn.Game{Start: predicates.Start()})
	for _, e := range games {
		if moves, isUsual := bytes.CutPrefix(plays[e.ID], usualStart); isUsual && e.Tags["FEN"] == "" && !isChess960(e) {
			lines[e.ID] = predicates.Line{Start: predicates.Start(), Moves: movesIn(moves)}
			continue
		}
		text, err := l.Text(ctx, e.ID)
		if err != nil {
			return nil, err
		}
		game, err := text.game()
		if err != nil {
			return nil, l.fault(err)
		}
		lines[e.ID] = game.MainLine()
	}
	return lines, nil
}

func isChess960(e Entry) bool {
	variant, _ := predicates.VariantOf(e.Tags) // a game of any other variant was not added
	return variant == predicates.Chess960
}

// movesIn undoes [playOf].
func movesIn(play []byte) (moves []predicates.Move) {
	for pair := range slices.Chunk(play, 2) {
		code := binary.BigEndian.Uint16(pair)
		from, to := chess.Square(code>>6&63), chess.Square(code&63)
		moves = append(moves, predicates.Move{From: from, To: to, Promotion: chess.PieceType(code >> 12)})
	}
	return moves
}

// Reaching leaves those of some games that came to a position, by whichever way.
func (l *Library) Reaching(ctx context.Context, games []Entry, fen string) ([]Entry, error) {
	position, err := predicates.ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	lines, err := l.lines(ctx, games)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(games, func(e Entry) bool {
		for board := range lines[e.ID].Plies() {
			if board.Repeats(position) {
				return false
			}
		}
		return !lines[e.ID].End().Repeats(position)
	}), nil
}

// Career is the sides that a filter wants of some games, with what a judge has made of them so far. They are those of the user,
// under all their names, or else of the player with the most.
func (l *Library) Career(
	ctx context.Context, judge Judge, rules *record.Review, games []Entry, filter selection.Filter,
) (openings.Career, error) {
	lines, err := l.lines(ctx, games)
	if err != nil {
		return openings.Career{}, err
	}
	digests, err := l.Digests(ctx, judge, games, filter.HasSide)
	if err != nil {
		return openings.Career{}, err
	}
	var sides []openings.Game
	you := header.Player{Name: strings.Join(filter.Names, " / ")}
	for _, e := range games {
		for _, side := range filter.Sides(e.Tags) {
			g := openings.NewGame(e.ID, e.Tags, e.Result, side, lines[e.ID])
			if len(digests) > 0 && digests[0].Game == g.ID && digests[0].Color == g.Color { // they come in the same order
				g.Judge(&digests[0])
				digests = digests[1:]
			}
			if filter.IsOwn(g.Player) {
				g.Player = you
			}
			sides = append(sides, g)
		}
	}
	career := openings.OfBusiest(rules, sides)
	career.IsYou = career.Player == you.Name
	return career, nil
}

// A Watch tells whether the library has changed, by this process or any other.
type Watch struct{ conn *sql.Conn }

// Watch holds a connection until it is closed.
func (l *Library) Watch(ctx context.Context) (Watch, error) {
	conn, err := l.db.Conn(ctx)
	return Watch{conn}, l.fault(err)
}

// Version differs after any change.
func (w Watch) Version(ctx context.Context) (version int, err error) {
	err = w.conn.QueryRowContext(ctx, `PRAGMA data_version`).Scan(&version)
	return version, err
}

// Close ends the watch.
func (w Watch) Close() { _ = w.conn.Close() } // it has changed nothing
