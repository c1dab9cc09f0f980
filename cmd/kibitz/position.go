package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/selection"
	"github.com/kibitz/kibitz/predicates"
)

// A position is the flags that name one move.
type position struct {
	fen, history, move       string
	game                     int
	whiteRating, blackRating int
	clocks, timeControl      string
	tags                     []string
	input                    inputFormat
}

func (p *position) register(cmd *cobra.Command, moveHelp string) {
	flags := cmd.Flags()
	flags.StringVar(&p.fen, "fen", "", "the position, as a `FEN` (default the start of a game)")
	flags.StringVar(&p.history, "history", "", "`MOVES` played from the FEN before the one to judge, separated by spaces")
	flags.StringVar(&p.move, "move", "", moveHelp)
	flags.IntVar(&p.whiteRating, "white-rating", 0, "White's `RATING`, for rules that read it")
	flags.IntVar(&p.blackRating, "black-rating", 0, "Black's `RATING`")
	flags.StringVar(&p.clocks, "clocks", "", "the `TIMES` left after the last plies, ending with the move, as in \"2:55 2:58 4\"")
	flags.StringVar(&p.timeControl, "time-control", "", "the time `CONTROL` in seconds, as in 180+2")
	flags.StringArrayVar(&p.tags, "tag", nil, "a PGN tag, as `name=value` (repeatable)")
}

// registerWithFile is for commands that take the move from a FEN or from a PGN.
func (p *position) registerWithFile(cmd *cobra.Command) {
	p.register(cmd, "the `MOVE`: its number in the FILE, as 17w or 17b, or else SAN or UCI")
	cmd.Flags().IntVar(&p.game, "game", 1, "which game of the FILE, counted from 1")
	p.input.register(cmd)
	cmd.PreRunE = func(*cobra.Command, []string) error { return p.requireMove() }
}

func (p *position) requireMove() error {
	if strings.TrimSpace(p.move) == "" {
		return errors.New("name the move with --move")
	}
	return nil
}

// isDescribed reports whether the flags say anything that a FILE would.
func (p *position) isDescribed() bool {
	return p.fen+p.history+p.clocks+p.timeControl != "" || p.whiteRating != 0 || p.blackRating != 0 || p.tags != nil
}

// described is the position as a row of a batch would give it.
func (p *position) described() (batch.Position, error) {
	at := batch.Position{FEN: p.fen, WhiteRating: p.whiteRating, BlackRating: p.blackRating, TimeControl: p.timeControl}
	at.History = strings.Fields(p.history + " " + p.move)
	if last := len(at.History) - 1; strings.TrimSpace(p.move) != "" {
		at.History, at.Move = at.History[:last], at.History[last]
	}
	for written := range strings.FieldsSeq(p.clocks) {
		left, ok := pgn.ParseClock(written)
		if !ok {
			return at, fmt.Errorf("--clocks: %.20q is neither seconds nor a time such as 2:55", written)
		}
		at.Clocks = append(at.Clocks, new(left.Seconds()))
	}
	for _, tag := range p.tags {
		name, value, ok := strings.Cut(tag, "=")
		if !ok {
			return at, fmt.Errorf("--tag %.40s: write name=value", tag)
		}
		if at.Tags == nil {
			at.Tags = map[string]string{}
		}
		at.Tags[name] = value
	}
	noteDroppedRights(at)
	return at, nil
}

// noteDroppedRights says so if a FEN claims a right to castle that is not granted.
func noteDroppedRights(at batch.Position) {
	game, err := batch.Position{FEN: at.FEN, Tags: at.Tags}.Game()
	if err != nil || at.FEN == "" {
		return // a fault is reported when the game is set up
	}
	claimed, granted := strings.Fields(at.FEN)[2], strings.Fields(game.Start.FEN())[2]
	if len(strings.Trim(granted, "-")) == len(strings.Trim(claimed, "-")) {
		return
	}
	note := fmt.Sprintf("--fen: its kings and rooks do not allow the castling rights %s, so they are read as %s", claimed, granted)
	if shuffled, err := predicates.Chess960.ParseFEN(at.FEN); err == nil && !shuffled.Repeats(game.Start) {
		note += ". If the game is Chess960, add --tag Variant=Chess960"
	}
	notify(note)
}

// toMove returns the game that the flags describe, which ends with the move.
func (p *position) toMove() (engine.Game, error) {
	at, err := p.described()
	if err != nil {
		return engine.Game{}, err
	}
	return at.Game()
}

// inFile reads the chosen game of a command's argument, and finds the move's index in it.
func (p *position) inFile(ctx context.Context, arg string) (*kibitz.Game, int, error) {
	if p.isDescribed() {
		return nil, 0, errors.New("give a FILE, or --fen and the flags that go with it, not both")
	}
	inputs, err := openInputs(ctx, []string{arg}, p.input)
	if err != nil {
		return nil, 0, err
	}
	return selection.Move(inputs[0], p.game, p.move)
}
