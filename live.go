package kibitz

import (
	"context"
	"errors"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/analysis"
	"github.com/kibitz/kibitz/internal/pgn"
	"github.com/kibitz/kibitz/predicates"
)

// Classify judges one move at the effort's full depth. The position is a FEN, or
// "" for the start of a game. The moves are in SAN or UCI notation: the last is
// judged, and any before it lead up to it.
func (r *Reviewer) Classify(ctx context.Context, options Options, fen string, moves ...string) (*engine.Verdict, error) {
	line, err := predicates.ParseLine(fen, moves...)
	if err != nil {
		return nil, err
	}
	live, err := r.follow(ctx, options, line)
	if err != nil {
		return nil, err
	}
	judging := live.plan.judging
	judging.Depths = judging.Depths[len(judging.Depths)-1:]
	return live.plan.Rules[0].Judge(ctx, engine.Game{Line: line}, len(moves)-1, live.session, judging)
}

// A Live is a game that is being played. It serves one goroutine at a time.
type Live struct {
	// Tags are the game's PGN tags. WhiteElo and BlackElo matter to rules that
	// read ratings.
	Tags map[string]string

	plan    plan
	session *analysis.Session
	line    predicates.Line
}

// Follow starts following a game from a FEN, or "" for the start of a game, and
// any moves played so far.
func (r *Reviewer) Follow(ctx context.Context, options Options, fen string, moves ...string) (*Live, error) {
	line, err := predicates.ParseLine(fen, moves...)
	if err != nil {
		return nil, err
	}
	return r.follow(ctx, options, line)
}

func (r *Reviewer) follow(ctx context.Context, options Options, line predicates.Line) (*Live, error) {
	if options.NoEngine {
		return nil, errors.New("a move without a game has no [%eval] comments, so it needs a chess engine")
	}
	p, err := options.plan()
	if err != nil {
		return nil, err
	}
	session, err := r.newSession(ctx)
	if err != nil {
		return nil, err
	}
	return &Live{Tags: map[string]string{}, plan: p, session: session, line: line}, nil
}

// Play adds a move in SAN or UCI notation, and returns its live verdict. After
// an error the game is as it was.
func (l *Live) Play(ctx context.Context, move string) (*engine.Verdict, error) {
	line, err := l.line.Then(move)
	if err != nil {
		return nil, err
	}
	game := engine.Game{Line: line, WhiteRating: pgn.Rating(l.Tags["WhiteElo"]), BlackRating: pgn.Rating(l.Tags["BlackElo"])}
	verdict, err := l.plan.Rules[0].Judge(ctx, game, len(line.Moves)-1, l.session, l.plan.judging)
	if err == nil {
		l.line = line
	}
	return verdict, err
}

// Review reviews the game so far, with the whole-game pass. It reuses the
// evidence of the live verdicts.
func (l *Live) Review(ctx context.Context) (*Game, error) {
	source := pgn.FromLine(l.line)
	if err := source.SetHeader(l.Tags, ""); err != nil {
		return nil, err
	}
	game := newGame("", 1, source)
	if err := game.judge(ctx, l.plan, l.session); err != nil {
		return nil, err
	}
	game.Engine, game.Nodes = l.session.EngineName(), l.session.Nodes()
	return game, nil
}
