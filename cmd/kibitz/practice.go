package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

func newPracticeCommand(shared *sharedFlags) *cobra.Command {
	return &cobra.Command{
		Use: "practice", Short: "Solve the puzzles from your own games", Args: cobra.NoArgs,
		Long: `Practice sets the puzzles that 'kibitz puzzles --library' has kept, those on your
weaknesses first. Any move that the rules find no error is right. A failed puzzle comes
back soon, and a solved one later. Type a move, ? to give up, or q to stop.`,
		Example: "  kibitz puzzles --library > /dev/null && kibitz practice",
		RunE: changing(library.Open, func(ctx context.Context, l *library.Library, _ []string) error {
			options, err := shared.options()
			if err != nil {
				return err
			}
			reviewer := shared.reviewer()
			defer reviewer.Close()
			p := practising{Library: l, judge: puzzle.JudgeBy(ctx, reviewer, options), answers: bufio.NewScanner(os.Stdin)}
			if err := p.run(ctx); !errors.Is(err, errEnough) {
				return err
			}
			return nil
		}),
	}
}

var errEnough = errors.New("the user has had enough")

// A practising is one run of the command.
type practising struct {
	*library.Library
	judge   puzzle.Judge
	answers *bufio.Scanner
}

func (p practising) run(ctx context.Context) error {
	cards, err := p.Cards(ctx)
	if err == nil && len(cards) == 0 {
		err = errors.New("the library has no puzzles yet: make some with 'kibitz puzzles --library'")
	}
	for err == nil {
		next := puzzle.Next(cards, time.Now())
		if next < 0 {
			say("Nothing more is due until %s.", new(puzzle.Soonest(cards)).Due().Local().Format("2006-01-02 15:04"))
			return nil
		}
		err = p.set(ctx, &cards[next])
	}
	return err
}

// set has one puzzle solved, and notes how it went.
func (p practising) set(ctx context.Context, card *puzzle.Card) error {
	names, noNames := p.Names(ctx)
	solving, err := card.Start()
	if err = errors.Join(noNames, err, puzzle.WriteTask(stdout, terminalStyle(), &card.Puzzle, names)); err != nil {
		return err
	}
	solved := true
	for solved && !solving.IsSolved() {
		if last := len(solving.Played.Moves) - 1; last > 0 {
			say("Right. The reply is %s.", predicates.Numbered(solving.Played.First(last).End(), solving.Played.Moves[last]))
		}
		solved, err = p.findsMove(solving)
		if err != nil {
			return err
		}
	}
	switch {
	case !solved:
		say("Not this time.")
	case solving.Instead != "":
		say("Solved, with a move that is as sound as the puzzle's own.")
	default:
		say("Solved.")
	}
	attempt := puzzle.Attempt{At: time.Now(), Solved: solved}
	card.History = append(card.History, attempt)
	defer say("")
	return errors.Join(p.KeepAttempt(ctx, card.ID, attempt), puzzle.WriteSolution(stdout, terminalStyle(), &card.Puzzle))
}

// findsMove asks until it is given a move that can be judged.
func (p practising) findsMove(solving *puzzle.Solving) (bool, error) {
	for fmt.Fprint(stdout, "> "); p.answers.Scan(); fmt.Fprint(stdout, "> ") {
		typed := strings.TrimSpace(p.answers.Text())
		switch typed {
		case "q":
			return false, errEnough
		case "?":
			return false, nil
		}
		var wrong *record.Verdict
		move, err := pgn.ParseMove(solving.Played.End(), typed)
		if err == nil {
			wrong, err = solving.Try(move, p.judge)
		}
		if err != nil {
			say("%v", err)
			continue
		}
		if wrong != nil && len(wrong.Reply.Moves) > 0 {
			say("That is answered by %s.", wrong.Reply.Numbered())
		}
		return wrong == nil, nil
	}
	say("")
	return false, errEnough
}
