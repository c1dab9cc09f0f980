package kibitz

import (
	"context"
	"maps"
	"time"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/predicates"
)

// A Live is a game that is being played. It serves one goroutine at a time.
type Live struct {
	// Tags are the game's PGN tags. WhiteElo, BlackElo and TimeControl matter to rules that
	// read ratings and clocks.
	Tags map[string]string

	plan     plan
	evidence *source
	line     predicates.Line
	clocks   map[int]time.Duration
	depths   map[int]int // of the verdict on each move that was played here
}

// Follow starts following a game from a FEN, or "" for the start of a game, and
// any moves played so far.
func (r *Reviewer) Follow(ctx context.Context, options Options, fen string, moves ...string) (*Live, error) {
	line, err := predicates.ParseLine(fen, moves...)
	if err != nil {
		return nil, err
	}
	p, evidence, err := r.withoutPGN(ctx, options)
	if err != nil {
		return nil, err
	}
	return &Live{
		Tags: map[string]string{}, plan: p, evidence: evidence, line: line, clocks: map[int]time.Duration{}, depths: map[int]int{},
	}, nil
}

// game returns a copy, which later moves leave as it is.
func (l *Live) game() *Game {
	return &Game{Game: engine.Game{Line: l.line, Clocks: maps.Clone(l.clocks)}, Index: 1, Tags: maps.Clone(l.Tags)}
}

// Play adds a move in SAN or UCI notation, and returns its live verdict. After
// an error the game is as it was.
func (l *Live) Play(ctx context.Context, move string) (*engine.Verdict, error) {
	return l.play(ctx, move, nil)
}

// PlayTimed is [Live.Play] with the time that the mover has left after the move.
func (l *Live) PlayTimed(ctx context.Context, move string, left time.Duration) (*engine.Verdict, error) {
	return l.play(ctx, move, &left)
}

func (l *Live) play(ctx context.Context, move string, left *time.Duration) (_ *engine.Verdict, err error) {
	game, ply := l.game().known(), len(l.line.Moves)
	game.Line, err = game.Then(move)
	if err != nil {
		return nil, err
	}
	if left != nil {
		game.Clocks[ply] = *left
	}
	judging := l.plan.judging
	if depth, ok := l.depths[ply-1]; ok && len(l.line.End().LegalMoves()) == 1 {
		judging.Depths = []int{depth} // as in a review, so that a forced move leaves the score as it is
	}
	verdict, err := l.plan.Rules[0].Judge(ctx, game, ply, l.evidence, judging)
	if err == nil {
		l.line, l.clocks, l.depths[ply] = game.Line, game.Clocks, verdict.Depth
	}
	return verdict, err
}

// TakeBack undoes the last move, and reports whether there was one. Its evidence is kept.
func (l *Live) TakeBack() bool {
	last := len(l.line.Moves) - 1
	l.line = l.line.First(last)
	delete(l.clocks, last)
	return last >= 0
}

// Review reviews the game so far, with the whole-game pass. It reuses the
// evidence of the live verdicts.
func (l *Live) Review(ctx context.Context) (*Game, error) {
	game := l.game()
	if _, err := game.asPGN(); err != nil { // such as a tag that PGN cannot hold
		return nil, err
	}
	if err := game.judge(ctx, l.plan, l.evidence); err != nil {
		return nil, err
	}
	return game, nil
}
