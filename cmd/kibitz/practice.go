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

	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/predicates"
)

func newPracticeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "practice", Short: "Solve the puzzles from your own games", Args: cobra.NoArgs,
		Long: `Practice sets the puzzles that 'kibitz puzzles --library' has kept, those on your
weaknesses first. A failed one comes back soon, and a solved one later. Type a move,
? to give up, or q to stop.`,
		Example: "  kibitz puzzles --library > /dev/null && kibitz practice",
		RunE: changing(library.Open, func(ctx context.Context, l *library.Library, _ []string) error {
			cards, err := l.Cards(ctx)
			if err == nil && len(cards) == 0 {
				err = errors.New("the library has no puzzles yet: make some with 'kibitz puzzles --library'")
			}
			for answers := bufio.NewScanner(os.Stdin); err == nil; {
				next := puzzle.Next(cards, time.Now())
				if next < 0 {
					say("Nothing more is due until %s.", new(puzzle.Soonest(cards)).Due().Local().Format("2006-01-02 15:04"))
					return nil
				}
				err = practise(ctx, l, &cards[next], answers)
			}
			if errors.Is(err, errEnough) {
				return nil
			}
			return err
		}),
	}
}

var errEnough = errors.New("the user has had enough")

// practise sets one puzzle, and notes how it went.
func practise(ctx context.Context, l *library.Library, card *puzzle.Card, answers *bufio.Scanner) error {
	solving, err := card.Start()
	if err = errors.Join(err, puzzle.WriteTask(stdout, terminalStyle(), &card.Puzzle)); err != nil {
		return err
	}
	solved := true
	for solved && !solving.IsSolved() {
		if last := len(solving.Played.Moves) - 1; last > 0 {
			say("Right. The reply is %s.", predicates.Numbered(solving.Played.First(last).End(), solving.Played.Moves[last]))
		}
		solved, err = findsMove(answers, solving)
		if err != nil {
			return err
		}
	}
	say("%s", map[bool]string{true: "Solved.", false: "Not this time."}[solved])
	attempt := puzzle.Attempt{At: time.Now(), Solved: solved}
	card.History = append(card.History, attempt)
	defer say("")
	return errors.Join(l.KeepAttempt(ctx, card.ID, attempt), puzzle.WriteSolution(stdout, terminalStyle(), &card.Puzzle))
}

// findsMove asks until it is given a legal move.
func findsMove(answers *bufio.Scanner, solving *puzzle.Solving) (bool, error) {
	for fmt.Fprint(stdout, "> "); answers.Scan(); fmt.Fprint(stdout, "> ") {
		switch typed := strings.TrimSpace(answers.Text()); typed {
		case "q":
			return false, errEnough
		case "?":
			return false, nil
		default:
			move, err := solving.Played.End().ParseMove(typed)
			if err == nil {
				return solving.Try(move), nil
			}
			say("%v", err)
		}
	}
	say("")
	return false, errEnough
}
