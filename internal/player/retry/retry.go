// Package retry judges the moves that a player tries in place of an error.
//
// For a page that has no chess engine it prepares the answers. That can afford a fraction of the review's
// searches, so it answers only where a quick search is sure. A move that it leaves open is not held against the player.
package retry

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/player/play"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human"
)

const (
	// depth is that of the searches. One for the reply to a move that is known to be bad has replyDepth.
	depth, replyDepth = 10, 6
	// strongest is how many moves are looked for in the order of their strength, and likeliest how many
	// are then looked at in the order in which a player of the rating would think of them.
	strongest, likeliest, rating = 4, 6, 1500
	// doubt is how many centipawns better than a quick search finds it a move must still be an error.
	doubt = 70
	// replyPlies is how much of a reply is kept.
	replyPlies = 5
)

// Prepare gives the errors in a game's record their tries. If the evidence lacks a search, the other
// errors get theirs, and the error is [engine.ErrUnknown].
func Prepare(ctx context.Context, reviewer *kibitz.Reviewer, game *kibitz.Game, written *record.Game) error {
	if len(game.Reviews) == 0 || game.Engine == "" {
		return nil
	}
	_, evidence, err := reviewer.Evidence(ctx)
	if err != nil {
		return err
	}
	var group errgroup.Group
	for n, review := range game.Reviews {
		for i := range game.Moves {
			played := &review.Verdicts[i]
			if j := written.At(n, i); j.HasBetter() && played.Before != nil {
				s := &setting{Judged: j, evidence: evidence, rules: review.Rules, game: game.Game, played: played}
				group.Go(func() error { return s.prepare(ctx) })
			}
		}
	}
	return group.Wait()
}

// A setting is the position in which an error was made.
type setting struct {
	record.Judged
	evidence engine.Evidence
	rules    *engine.Rules
	game     engine.Game
	played   *engine.Verdict

	best      predicates.Move   // the first choice
	open      []predicates.Move // the legal moves that nothing is known of yet
	quickBest engine.Score      // what a quick search makes of the position
}

func (s *setting) past() predicates.Line { return s.game.First(s.played.Ply - 1) }

func (s *setting) close(move predicates.Move) {
	s.open = slices.DeleteFunc(slices.Clone(s.open), func(m predicates.Move) bool { return m == move })
}

func (s *setting) prepare(ctx context.Context) error {
	s.open, s.quickBest = s.played.Board.LegalMoves(), -engine.Checkmate
	best, err := s.played.Board.ParseMove(s.played.Best.Opener().UCI)
	if err != nil {
		return err
	}
	s.best, s.Verdict.Retry = best, &record.Retry{}
	s.close(s.played.Move)
	if err := s.tryStrongest(ctx); err != nil {
		return err
	}
	s.close(s.best)
	return s.tryLikeliest(ctx)
}

// tryStrongest goes down the moves until one is surely an error, and so all the rest.
func (s *setting) tryStrongest(ctx context.Context) error {
	for len(s.open) > 0 && len(s.Verdict.Retry.Tries) < strongest && !s.Verdict.Retry.RestAreBad {
		best, err := s.evidence.Search(ctx, engine.Query{
			Probe: engine.ProbeSecond, Board: s.played.Board, History: s.past().Repeatable(), Only: s.open,
			Depth: min(depth, s.played.Depth),
		})
		if err != nil {
			return err
		}
		s.quickBest = max(s.quickBest, best.Score)
		if best.Moves[0] == s.best {
			s.close(best.Moves[0])
			continue
		}
		try, err := s.judge(ctx, best.Moves[0], engine.Reading{Score: best.Score, Moves: best.Moves[1:]})
		if err != nil {
			return err
		}
		s.Verdict.Retry.RestAreBad = try.Verdict.IsError && !try.IsClose
	}
	return nil
}

// tryLikeliest gives the moves that a player is likely to try a verdict, or at least their reply.
func (s *setting) tryLikeliest(ctx context.Context) error {
	likely := slices.DeleteFunc(human.LikelyMoves(s.past(), rating), func(c human.Choice) bool { return !slices.Contains(s.open, c.Move) })
	plies := depth - 1
	if s.Verdict.Retry.RestAreBad {
		plies = replyDepth
	}
	for _, choice := range likely[:min(len(likely), likeliest)] {
		after, err := play.Glance(ctx, s.evidence, s.past(), choice.Move, min(plies, s.played.Depth))
		if err != nil {
			return err
		}
		if _, err := s.judge(ctx, choice.Move, after); err != nil {
			return err
		}
	}
	return nil
}

// judge keeps a try, given the mover's score after it and the best reply. It is good if it comes
// near enough to the review's first choice. It is bad only if it falls well short of what the same
// quick search finds, which may be blind to the point of both.
func (s *setting) judge(ctx context.Context, move predicates.Move, after engine.Reading) (record.Try, error) {
	board, retry := s.played.Board, s.Verdict.Retry
	before := s.played.Before.For(board.Turn())
	v, err := s.grade(ctx, move, before, after.Score)
	if err != nil {
		return record.Try{}, err
	}
	try := record.Try{
		UCI: move.String(), Verdict: record.Verdict{Grade: v.Grade, IsError: v.IsError || v.Grade == "", Eval: v.Eval, Points: v.Points},
	}
	try.Verdict.Reply = steps.Line(predicates.Line{Start: board.Play(move), Moves: after.Moves}.First(replyPlies))
	if retry.RestAreBad { // its search was too shallow for a grade
		try.Verdict.Grade, try.Verdict.IsError = "", true
	} else if try.Verdict.IsError {
		hopeful := after.Score
		if _, isMate := hopeful.Mate(); !isMate {
			hopeful += doubt
		}
		mildest, err := s.grade(ctx, move, min(before, s.quickBest), hopeful)
		if err != nil {
			return try, err
		}
		try.IsClose = !mildest.IsError
	}
	retry.Tries = append(retry.Tries, try)
	s.close(move)
	return try, nil
}

// grade is what the rules make of a move, given the mover's scores before and after it.
func (s *setting) grade(ctx context.Context, move predicates.Move, before, after engine.Score) (*engine.Verdict, error) {
	game := s.game
	game.Moves = append(slices.Clone(s.past().Moves), move)
	return s.rules.Grade(ctx, game, len(game.Moves)-1, engine.Recorded{
		engine.ProbeTop:   {Score: before, Moves: []string{s.best.String()}},
		engine.ProbeAfter: {Score: after},
	}, engine.Options{})
}
