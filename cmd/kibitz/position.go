package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/notnil/chess"
	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// A position is the flags that name one move.
type position struct {
	fen, history, move string
	game               int
}

func (p *position) register(cmd *cobra.Command, moveHelp string) {
	cmd.Flags().StringVar(&p.fen, "fen", "", "the position, as a `FEN` (default the start of a game)")
	cmd.Flags().StringVar(&p.history, "history", "", "`MOVES` played from the FEN before the one to judge, separated by spaces")
	cmd.Flags().StringVar(&p.move, "move", "", moveHelp)
}

// registerWithFile is for commands that take the move from a FEN or from a PGN.
func (p *position) registerWithFile(cmd *cobra.Command) {
	p.register(cmd, "the `MOVE`: its number in the FILE, as 17w or 17b, or else SAN or UCI")
	cmd.Flags().IntVar(&p.game, "game", 1, "which game of the FILE, counted from 1")
	cmd.PreRunE = func(*cobra.Command, []string) error { return p.requireMove() }
}

func (p *position) requireMove() error {
	if p.move == "" {
		return errors.New("name the move with --move")
	}
	return nil
}

// moves are the history and then the move, if there is one.
func (p *position) moves() []string { return strings.Fields(p.history + " " + p.move) }

var moveNumber = regexp.MustCompile(`^(\d+)(?:[wW.]?|([bB]|\.\.\.|…))$`)

// ply finds the move with the given number in a game.
func (p *position) ply(game predicates.Line) (int, error) {
	match := moveNumber.FindStringSubmatch(p.move)
	if match == nil {
		return 0, fmt.Errorf("--move %s: name a move of the game by its number and side, as 17w or 17b", p.move)
	}
	number, _ := strconv.Atoi(match[1]) // too large a number is in no game
	ply, last := 0, ""
	for board, m := range game.Plies() {
		if board.MoveNumber() == number && (board.Turn() == chess.Black) == (match[2] != "") {
			return ply, nil
		}
		ply, last = ply+1, predicates.Numbered(board, m)
	}
	return 0, fmt.Errorf("--move %s: the game has no such move, and ends with %s", p.move, last)
}

// inFile reads the chosen game of a file, and finds the move in it.
func (p *position) inFile(input kibitz.Input) (source *pgn.Game, ply int, err error) {
	for reader := pgn.NewReader(input.Reader); source == nil || source.Number != p.game; {
		if source, err = reader.Next(); errors.Is(err, io.EOF) {
			return nil, 0, fmt.Errorf("%s has no game %d", input.Name, p.game)
		} else if err != nil {
			return nil, 0, fmt.Errorf("%s: %w", input.Name, err)
		}
	}
	if source.Err != nil {
		return nil, 0, fmt.Errorf("%s: %w", input.Name, source.Err)
	}
	ply, err = p.ply(source.MainLine())
	return source, ply, err
}

// open is inFile for a command's argument.
func (p *position) open(ctx context.Context, arg string) (*pgn.Game, int, error) {
	if p.fen != "" || p.history != "" {
		return nil, 0, errors.New("give a FILE or --fen, not both")
	}
	inputs, err := openInputs(ctx, []string{arg})
	if err != nil {
		return nil, 0, err
	}
	return p.inFile(inputs[0])
}
