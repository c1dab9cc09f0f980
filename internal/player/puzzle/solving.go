package puzzle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/player/retry"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/tactics"
)

// A Solving is a puzzle under way.
type Solving struct {
	// Played is the opponent's move, and then the moves found so far, each with its reply.
	Played predicates.Line
	// Instead is the rest of the puzzle's own solution, if another move has solved it.
	Instead string
	rest    []predicates.Move // of the solution
}

// Start sets the puzzle.
func (p *Puzzle) Start() (*Solving, error) {
	line, err := p.Line()
	if err != nil {
		return nil, fmt.Errorf("puzzle %s: %w", p.ID, err)
	} else if len(line.Moves) < 2 {
		return nil, fmt.Errorf("puzzle %s has no solution", p.ID)
	}
	return &Solving{Played: line.First(1), rest: line.Moves[1:]}, nil
}

// IsSolved reports whether nothing is left to find.
func (s *Solving) IsSolved() bool { return len(s.rest) == 0 }

// A Judge gives the verdict on the last move of a line.
type Judge func(predicates.Line) (*record.Verdict, error)

// JudgeBy returns the judge of retries, with some options.
func JudgeBy(ctx context.Context, reviewer *kibitz.Reviewer, options kibitz.Options) Judge {
	return func(line predicates.Line) (*record.Verdict, error) {
		j, err := retry.Judge(ctx, reviewer, options, engine.Game{Line: line})
		return j.Verdict, err
	}
}

// Try plays a legal move if it is right: the solution's with its reply, or else one that mates or that the
// judge finds no error, which ends the puzzle. For any other it returns the verdict, which has the refutation.
func (s *Solving) Try(move predicates.Move, judge Judge) (wrong *record.Verdict, err error) {
	if s.IsSolved() {
		return nil, errors.New("the puzzle is solved already")
	} else if move == s.rest[0] {
		plies := min(2, len(s.rest))
		s.Played.Moves, s.rest = slices.Concat(s.Played.Moves, s.rest[:plies]), s.rest[plies:]
		return nil, nil //nolint:nilnil // nothing is wrong
	}
	tried := predicates.Line{Start: s.Played.Start, Moves: append(slices.Clone(s.Played.Moves), move)}
	if !tried.End().IsCheckmate() {
		verdict, err := judge(tried)
		if err != nil {
			return nil, fmt.Errorf("%s is not the puzzle's own move, and does not count since it cannot be judged: %w",
				s.Played.End().SAN(move), err)
		} else if verdict.IsError {
			return verdict, nil
		}
	}
	s.Instead, s.Played, s.rest = predicates.Line{Start: s.Played.End(), Moves: s.rest}.Numbered(), tried, nil
	return nil, nil //nolint:nilnil // likewise
}

// Whole is what has been played, and the rest of the solution.
func (s *Solving) Whole() predicates.Line {
	return predicates.Line{Start: s.Played.Start, Moves: slices.Concat(s.Played.Moves, s.rest)}
}

// A Hint helps to find one move.
type Hint struct {
	Text   string         `json:"text"`
	Marks  []engine.Mark  `json:"marks,omitempty"`
	Arrows []engine.Arrow `json:"arrows,omitempty"`
}

// Hints give the next move away in steps: the idea if it has a name, the piece, and the move.
func (s *Solving) Hints() []Hint {
	hints := []Hint{}
	if s.IsSolved() {
		return hints
	}
	board, move := s.Played.End(), s.rest[0]
	if idea := ideaOf(s.Played, predicates.Line{Start: board, Moves: s.rest}); idea != "" {
		hints = append(hints, Hint{Text: "Look for " + idea + "."})
	}
	from, to := move.From.String(), move.To.String()
	return append(hints,
		Hint{Text: fmt.Sprintf("Move the %s on %s.", predicates.Name(board.At(move.From).Type), from), Marks: []engine.Mark{
			{Color: "green", Square: from},
		}},
		Hint{Text: "Play " + predicates.Numbered(board, move) + ".", Arrows: []engine.Arrow{{Color: "green", From: from, To: to}}},
	)
}

// ideaOf names what a line wins by, or is "".
func ideaOf(past, line predicates.Line) string {
	if line.End().IsCheckmate() {
		return fmt.Sprint("a mate in ", (len(line.Moves)+1)/2)
	}
	found := slices.DeleteFunc(tactics.Find(past, line), func(f tactics.Finding) bool { return !f.Decisive })
	if len(found) == 0 {
		return ""
	}
	first := slices.MinFunc(found, func(a, b tactics.Finding) int { return a.Ply - b.Ply })
	return speech.English().Tactic(string(first.Name), true)
}
