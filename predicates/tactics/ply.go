package tactics

import (
	"cmp"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A ply is a move in its line, with what every detector asks of it.
type ply struct {
	predicates.Move
	To            chess.Square // where the man lands, which is not Move.To for castling in Chess960
	index         int          // negative for a move that led to the line
	before, after *predicates.Board
	us, them      chess.Color // the mover and the opponent
	mover         piece       // as it stands after the move
	taken         piece
	checks, mates bool
	// previous and next are nil where the moves run out.
	previous, next *ply
}

// lastCaptures is the run of captures that ends a line. No earlier move bears on a tactic.
func lastCaptures(l predicates.Line) (run predicates.Line) {
	for b, m := range l.Plies() {
		if b.Captured(m).Type == chess.NoPieceType {
			run = predicates.Line{}
			continue
		}
		run.Start, run.Moves = cmp.Or(run.Start, b), append(run.Moves, m)
	}
	return run
}

// pliesOf links the moves of a line to each other, and the first to its history.
func pliesOf(history, line predicates.Line) []ply {
	recent := lastCaptures(history)
	plies := make([]ply, 0, len(recent.Moves)+len(line.Moves))
	for _, part := range []predicates.Line{recent, line} {
		b := cmp.Or(part.Start, predicates.Start())
		for _, m := range part.Moves {
			after := b.Play(m)
			plies = append(plies, ply{
				Move: m, To: b.Landing(m), index: len(plies) - len(recent.Moves), before: b, after: after, us: b.Turn(), them: after.Turn(),
				mover: after.At(b.Landing(m)), taken: b.Captured(m), checks: after.InCheck(), mates: after.IsCheckmate(),
			})
			b = after
		}
	}
	for i := 1; i < len(plies); i++ {
		plies[i-1].next, plies[i].previous = &plies[i], &plies[i-1]
	}
	return plies[len(recent.Moves):]
}

// followUp is the mover's next move, or nil.
func (p *ply) followUp() *ply {
	if p.next == nil {
		return nil
	}
	return p.next.next
}

func (p *ply) captures() bool { return p.taken.Type != chess.NoPieceType }
func (p *ply) promotes() bool { return p.Promotion != chess.NoPieceType }

// collects reports whether the move takes, promotes or mates.
func (p *ply) collects() bool { return p.captures() || p.promotes() || p.mates }

func (p *ply) isRecapture() bool {
	return p.previous != nil && p.previous.captures() && p.previous.To == p.To
}

// isHarvest reports whether the move is a capture that ends a longer line. It collects what
// went before, whatever else it happens to attack.
func (p *ply) isHarvest() bool { return p.next == nil && p.index > 0 && p.captures() }

// isOpenEnded reports whether the line stops before a threat of the move could be carried out.
func (p *ply) isOpenEnded() bool {
	return p.followUp() == nil && !p.mates && !p.isHarvest() && !p.isTaken()
}

// isTaken reports whether the reply captures the man that moved.
func (p *ply) isTaken() bool { return p.next != nil && p.next.taken == p.mover }

// isSafe reports whether the opponent gains nothing by taking the man that moved.
func (p *ply) isSafe() bool { return !canBeWon(p.after, p.To) }

// forces reports whether the move calls for an answer: it checks, captures, is taken, or
// attacks a man that it would win.
func (p *ply) forces() bool {
	return p.checks || p.captures() || p.isTaken() || len(predicates.Targets(p.after, p.mover)) > 0
}

// captureOf follows a man from the board after p, and returns the move that takes it,
// if that comes within so many whole moves. Otherwise it returns nil.
func (p *ply) captureOf(man piece, moves int) *ply {
	for q := p.next; q != nil && q.index <= p.index+2*moves; q = q.next {
		var stands bool
		man, stands = q.before.Follow(q.Move, man.Square)
		if !stands {
			return q
		}
	}
	return nil
}
