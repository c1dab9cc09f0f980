package workbench

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A practiceRequest says how far a puzzle has got, and what the user does next. Without Move
// and IsHelped it changes nothing, so an address can be opened any number of times.
type practiceRequest struct {
	Puzzle string   `json:"puzzle"` // "" for the one to practise next
	Found  []string `json:"found"`  // the user's right moves so far
	Move   string   `json:"move"`   // as it was typed
	// IsHelped is set once the user asks for a hint or the solution.
	IsHelped bool `json:"isHelped"`
}

type practiceAnswer struct {
	Puzzles int `json:"puzzles"`
	Due     int `json:"due"`
	// Soonest is the puzzle that comes back first, if none is due.
	Soonest *comeback   `json:"soonest,omitempty"`
	Puzzle  *PuzzleView `json:"puzzle,omitempty"`
	HasGame bool        `json:"hasGame"` // the library still has the puzzle's
	Wrong   *wrongMove  `json:"wrong,omitempty"`
}

// A wrongMove is the request's, if that is an error.
type wrongMove struct {
	Step  record.Step   `json:"step"`
	Reply []record.Step `json:"reply"` // which refutes it
}

type comeback struct {
	ID  string    `json:"id"`
	Due time.Time `json:"due"`
}

func (s *server) practise(ctx context.Context, w http.ResponseWriter, request practiceRequest) error {
	cards, err := s.Library.Cards(ctx)
	if err != nil {
		return err
	}
	now := time.Now()
	a := practiceAnswer{Puzzles: len(cards)}
	at := slices.IndexFunc(cards, func(c puzzle.Card) bool { return c.ID == request.Puzzle })
	if request.Puzzle == "" {
		at = puzzle.Next(cards, now)
	} else if at < 0 {
		return statusError(http.StatusNotFound, "the library has no puzzle %.20q", request.Puzzle)
	}
	if at >= 0 {
		if err := s.attempt(ctx, &cards[at], request, now, &a); err != nil {
			return err
		}
	}
	for i := range cards {
		if cards[i].IsDue(now) {
			a.Due++
		}
	}
	if a.Due == 0 && len(cards) > 0 {
		soonest := puzzle.Soonest(cards)
		a.Soonest = &comeback{soonest.ID, soonest.Due()}
	}
	return answer(w, a)
}

// attempt does what a request asks of one puzzle, and puts that in the answer.
func (s *server) attempt(ctx context.Context, card *puzzle.Card, request practiceRequest, now time.Time, a *practiceAnswer) error {
	solving, err := card.Start()
	if err != nil {
		return err
	}
	judge, err := s.puzzleJudge(ctx)
	if err != nil {
		return err
	}
	for _, found := range request.Found {
		if wrong, err := try(solving, found, judge); err != nil || wrong != nil {
			return badRequest("%.20q in this address is no move of the puzzle's solution", found)
		}
	}
	hasMoved := request.Move != "" && !solving.IsSolved()
	if hasMoved {
		a.Wrong, err = try(solving, request.Move, judge)
		if err != nil {
			return statusError(http.StatusUnprocessableEntity, "%w", err)
		}
	}
	// Only a puzzle that is due counts. So a failure counts once, and a reload does not undo it.
	if hasFailed := request.IsHelped || a.Wrong != nil; card.IsDue(now) && (hasFailed || hasMoved && solving.IsSolved()) {
		attempt := puzzle.Attempt{At: now, Solved: !hasFailed}
		if err := s.Library.KeepAttempt(ctx, card.ID, attempt); err != nil {
			return err
		}
		card.History = append(card.History, attempt)
	}
	names, err := s.Library.Names(ctx)
	if err != nil {
		return err
	}
	a.Puzzle = new(puzzleViewOf(card, solving, names))
	_, err = s.Library.Text(ctx, card.Game)
	a.HasGame = err == nil
	if errors.Is(err, library.ErrNoGame) {
		return nil
	}
	return err
}

// puzzleJudge judges as Review does by default.
func (s *server) puzzleJudge(ctx context.Context) (puzzle.Judge, error) {
	options, err := s.options(s.waysToJudge(judging{})[0])
	judge := puzzle.JudgeBy(ctx, s.Reviewer, options)
	return func(line predicates.Line) (*record.Verdict, error) {
		if err := s.lackOfEngine(); err != nil {
			return nil, err
		}
		return judge(line)
	}, err
}

// try makes a move in a puzzle, and returns nil if that is right.
func try(solving *puzzle.Solving, typed string, judge puzzle.Judge) (*wrongMove, error) {
	const refutationPlies = 5
	board := solving.Played.End()
	move, err := pgn.ParseMove(board, typed)
	if err != nil {
		return nil, err
	}
	verdict, err := solving.Try(move, judge)
	if verdict == nil {
		return nil, err
	}
	return &wrongMove{steps.Of(board, move), append([]record.Step{}, verdict.Reply.First(refutationPlies).Moves...)}, nil
}

type puzzleRemoval struct {
	Puzzle    string `json:"puzzle"`
	IsRemoved bool   `json:"isRemoved"` // or else it is put back
}

func (s *server) removePuzzle(ctx context.Context, w http.ResponseWriter, request puzzleRemoval) error {
	if err := s.Library.SetRemoved(ctx, []string{request.Puzzle}, request.IsRemoved); errors.Is(err, library.ErrNoPuzzle) {
		return statusError(http.StatusNotFound, "the library has no puzzle %.20q", request.Puzzle)
	} else if err != nil {
		return err
	}
	return answer(w, struct{}{})
}

type makeRequest struct {
	Effort kibitz.Effort `json:"effort"`
}

// makePuzzles goes through the user's games that have given none yet, the newest first.
func (s *server) makePuzzles(ctx context.Context, w http.ResponseWriter, request makeRequest) error {
	options, err := s.options(judging{Effort: request.Effort})
	if err != nil {
		return err
	} else if lack := s.lackOfEngine(); lack != nil {
		return statusError(http.StatusConflict, "puzzles need a chess engine: %w", lack)
	}
	rules, err := s.PuzzleRules()
	if err != nil {
		return err
	}
	options.Rules = []*engine.Rules{rules}
	maker, err := puzzle.NewMaker(s.Reviewer, options)
	if err != nil {
		return err
	}
	p, err := s.pick(ctx, gameFilter{})
	if err != nil {
		return err
	} else if len(p.Names) == 0 {
		return statusError(http.StatusConflict, "puzzles come from your own errors, so first say which player you are")
	}
	games, err := s.Library.WithoutPuzzles(ctx, p.played())
	if err != nil {
		return err
	}
	s.sweep(ctx, w, options, games, func(ctx context.Context, game *kibitz.Game) error {
		puzzles, err := maker.From(ctx, game, p.Sides(game.Tags)...)
		if err != nil {
			return err
		}
		return s.Library.KeepPuzzles(context.WithoutCancel(ctx), puzzles)
	})
	return nil
}

// sheet answers with the costliest puzzles, to print.
func (s *server) sheet(ctx context.Context, w http.ResponseWriter, _ struct{}) error {
	const most = 24
	cards, err := s.Library.Cards(ctx)
	if err != nil {
		return err
	}
	slices.SortStableFunc(cards, func(a, b puzzle.Card) int { return cmp.Compare(b.Cost, a.Cost) })
	w.Header().Set("Content-Type", contentTypes["html"])
	return puzzle.WriteSheet(w, s.ruleSets[0].Words(), lists.Map(cards[:min(len(cards), most)], func(c puzzle.Card) puzzle.Puzzle {
		return c.Puzzle
	}))
}
