// Package retry prepares the errors of a game to be tried again on a page that has no chess
// engine. It finds the moves that the rules would have called good, and a reply to every other.
package retry

import (
	"cmp"
	"context"
	"slices"

	"github.com/notnil/chess"
	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/play"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

const (
	// mostErrors bounds the work for one review. Later errors get no tries.
	mostErrors = 40
	// Every legal move is ranked at rankDepth. They are then judged at judgeDepth, the strongest
	// first, until so many in a row are errors. In four amateur games that found 95 of the 100 good
	// moves that judging them all did, in two fifths of the time.
	rankDepth, judgeDepth, errorsInARow = 9, 11, 4
	// replyPlies is how much of a reply is kept.
	replyPlies = 5
)

// Prepare gives the errors in a game's record their tries. After a failure, some have none.
func Prepare(ctx context.Context, reviewer *kibitz.Reviewer, game *kibitz.Game, written *record.Game) error {
	if len(game.Reviews) == 0 || game.Engine == "" {
		return nil
	}
	_, evidence, err := reviewer.Evidence(ctx)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	for n, review := range game.Reviews {
		for i, errors := 0, 0; i < len(game.Moves) && errors < mostErrors; i++ {
			if j := written.At(n, i); j.Review.HasBetter(j.Move, j.Verdict) {
				errors++
				s := setting{reviewer, evidence, review.Rules, game.Game, &review.Verdicts[i]}
				group.Go(func() (err error) {
					j.Verdict.Tries, err = s.tries(ctx)
					return err
				})
			}
		}
	}
	return group.Wait()
}

// A setting is the position in which an error was made.
type setting struct {
	reviewer *kibitz.Reviewer
	evidence engine.Evidence
	rules    *engine.Rules
	game     engine.Game
	played   *engine.Verdict
}

// with returns the game with another move in place of the error.
func (s setting) with(move predicates.Move) engine.Game {
	game := s.game
	game.Moves = append(slices.Clone(game.Moves[:s.played.Ply-1]), move)
	return game
}

func (s setting) judge(ctx context.Context, move predicates.Move, depth int) (record.Try, error) {
	verdicts, err := s.reviewer.ClassifyLast(ctx, kibitz.Options{Rules: []*engine.Rules{s.rules}, Depth: depth}, s.with(move))
	if err != nil {
		return record.Try{}, err
	}
	j := record.JudgedOf(s.rules, verdicts[0])
	j.Verdict.Best, j.Verdict.Reply = record.Line{}, j.Verdict.Reply.First(replyPlies)
	return record.Try{Step: j.Move.Step, IsGood: !j.Review.IsError(j.Verdict), Verdict: *j.Verdict}, nil
}

// A candidate is a legal move, with the mover's score after a quick search.
type candidate struct {
	move  predicates.Move
	score engine.Score
	reply predicates.Line
}

func (s setting) ranked(ctx context.Context) (all []candidate, err error) {
	for _, move := range s.played.Board.LegalMoves() {
		if move == s.played.Move || move == s.played.Best.Moves[0] { // the review speaks of both
			continue
		}
		after, err := play.Glance(ctx, s.evidence, s.game.First(s.played.Ply-1), move, min(rankDepth, s.played.Depth))
		if err != nil {
			return nil, err
		}
		all = append(all, candidate{move, after.Score, predicates.Line{Start: s.played.Board.Play(move), Moves: after.Moves}})
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return all, nil
}

func (s setting) tries(ctx context.Context) ([]record.Try, error) {
	candidates, err := s.ranked(ctx)
	if err != nil {
		return nil, err
	}
	depth := min(judgeDepth, s.played.Depth)
	again, err := s.judge(ctx, s.played.Move, depth)
	if err != nil {
		return nil, err
	} else if again.IsGood { // it takes the review's depth to see what is at stake
		depth = s.played.Depth
	}
	tries, errors := make([]record.Try, len(candidates)), 0
	for i, c := range candidates {
		if errors == errorsInARow {
			tries[i] = record.Try{Step: record.StepOf(s.played.Board, c.move), Verdict: record.Verdict{
				Eval: new(record.Eval(c.score.ForWhite(s.played.Board.Turn()).For(chess.White))), Reply: record.LineOf(c.reply.First(replyPlies)),
			}}
			continue
		}
		if tries[i], err = s.judge(ctx, c.move, depth); err != nil {
			return nil, err
		}
		if errors++; tries[i].IsGood {
			errors = 0
		}
	}
	return tries, nil
}
