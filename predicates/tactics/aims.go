package tactics

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// An Aim is something that a move plainly does, such as defending a pawn. It goes by the
// board alone, so it does not say that the move is good.
type Aim struct {
	Name string
	// Piece is the man that it is about, where it stands after the move or was taken.
	Piece predicates.Piece
}

// aims run from the most telling to the least. Each returns its man, or none.
var aims = []struct {
	name string
	find func(*ply) piece
}{
	{"promotes", ofMover((*ply).promotes)},
	{"recaptures", ofTaken((*ply).isRecapture)},
	{"captures", ofTaken(func(p *ply) bool { return !p.isRecapture() && p.netGain() > 0 })},
	{"trades", ofTaken(func(p *ply) bool { return !p.isRecapture() && p.netGain() == 0 })},
	{"stops-mate", ofMover(func(p *ply) bool { return p.isCalm() && p.before.Pass().HasMateInOne() && !p.after.HasMateInOne() })},
	{"castles", ofMover(castlesFromCentre)},
	{"escapes", ofMover(func(p *ply) bool { return isOfficer(p.mover) && p.settles() && canBeWon(p.before, p.From) })},
	{"develops", ofMover(develops)},
	{"threatens-mate", ofMover(func(p *ply) bool { return !p.checks && p.after.Pass().HasMateInOne() && !p.before.HasMateInOne() })},
	{"forks", forked},
	{"pins", pinned},
	{"defends", defended},
	{"attacks", attacked},
	{"opposition", ofMover(takesOpposition)},
	{"passed-pawn", ofMover(func(p *ply) bool {
		return p.settles() && slices.Contains(predicates.PassedPawns(p.after, p.us), p.mover)
	})},
	{"outpost", ofMover(func(p *ply) bool {
		return p.mover.Type == chess.Knight && p.settles() && predicates.IsOutpost(p.after, p.To, p.us)
	})},
	{"seventh-rank", ofMover(func(p *ply) bool {
		return p.mover.Type == chess.Rook && p.settles() && p.From.Rank() != p.To.Rank() && predicates.RelativeRank(p.us, p.To) == 7
	})},
	{"open-file", ofMover(func(p *ply) bool { return takesFile(p, predicates.OpenFiles(p.after)) })},
	{"half-open-file", ofMover(func(p *ply) bool { return !isEnding(p) && takesFile(p, predicates.HalfOpenFiles(p.after, p.us)) })},
	{"challenges", challenged},
	{"centre", ofMover(func(p *ply) bool {
		return p.mover.Type == chess.Pawn && p.settles() && fromCentre(p.To) == 0 && !isEnding(p)
	})},
	{"active-king", ofMover(func(p *ply) bool {
		return p.mover.Type == chess.King && p.settles() && isEnding(p) && fromCentre(p.To) < fromCentre(p.From) &&
			!p.before.IsCastling(p.Move)
	})},
}

// AimNames lists what [Aims] can find, the most telling first.
func AimNames() (names []string) {
	for _, aim := range aims {
		names = append(names, aim.name)
	}
	return names
}

// Aims lists what a move does, in the order of [AimNames]. history is as for [Find].
func Aims(history predicates.Line, b *predicates.Board, m predicates.Move) (found []Aim) {
	p := &pliesOf(history, predicates.Line{Start: b, Moves: []predicates.Move{m}})[0]
	for _, aim := range aims {
		if man := aim.find(p); man.Type != chess.NoPieceType {
			found = append(found, Aim{aim.name, man})
		}
	}
	return found
}

func ofMover(holds func(*ply) bool) func(*ply) piece {
	return func(p *ply) piece {
		if holds(p) {
			return p.mover
		}
		return piece{}
	}
}

func ofTaken(holds func(*ply) bool) func(*ply) piece {
	return func(p *ply) piece {
		if p.captures() && holds(p) {
			return p.taken
		}
		return piece{}
	}
}

// firstOf is the first of some men for which something holds, or none.
func firstOf(men []piece, holds func(piece) bool) piece {
	if at := slices.IndexFunc(men, holds); at >= 0 {
		return men[at]
	}
	return piece{}
}

// netGain is what the move wins once the captures on its square are over.
func (p *ply) netGain() int {
	return p.before.MaterialWon(p.Move) - max(0, predicates.ExchangeOn(p.after, p.To).Gain)
}

// isCalm reports whether no king is in check, before the move or after it.
func (p *ply) isCalm() bool { return !p.checks && !p.before.InCheck() }

// settles reports whether the move freely puts a man on a safe square, and takes nothing.
func (p *ply) settles() bool {
	return !p.before.InCheck() && !p.captures() && !p.promotes() && p.isSafe()
}

func isEnding(p *ply) bool { return predicates.PhaseOf(p.before) == predicates.Endgame }

// fromCentre counts the files and ranks between a square and the four in the middle.
func fromCentre(sq chess.Square) int {
	file, rank := int(sq.File()), int(sq.Rank())
	return max(3-file, file-4) + max(3-rank, rank-4)
}

// castlesFromCentre leaves out a king that starts on a wing, as in Chess960 it may.
func castlesFromCentre(p *ply) bool {
	return p.before.IsCastling(p.Move) && (p.From.File() == chess.FileD || p.From.File() == chess.FileE)
}

func develops(p *ply) bool {
	origin := p.before.At(p.From)
	return p.settles() && predicates.PhaseOf(p.before) == predicates.Opening &&
		slices.Contains(predicates.Undeveloped(p.before, p.us), origin) && predicates.RelativeRank(p.us, p.To) > 1
}

// defended is a man that could have been won, and that the mover now guards well enough.
func defended(p *ply) piece {
	if !p.isCalm() || p.captures() {
		return piece{}
	}
	for _, threat := range predicates.Hanging(p.before, p.us) {
		if man := threat.Victim(); p.after.At(man.Square) == man && bearsOn(p.after, p.mover, man.Square) &&
			!canBeWon(p.after, man.Square) {
			return man
		}
	}
	return piece{}
}

// attacked is the most valuable man that the mover newly threatens to win, other than by a
// fork or a pin.
func attacked(p *ply) piece {
	if p.checks || p.netGain() < p.before.MaterialWon(p.Move) || forked(p).Type != chess.NoPieceType {
		return piece{}
	}
	men := p.after.Pieces(p.them)
	slices.SortStableFunc(men, byWorth)
	return firstOf(men, func(man piece) bool {
		return bearsOn(p.after, p.mover, man.Square) && canBeWon(p.after, man.Square) && !canBeWon(p.before, man.Square) && man != pinned(p)
	})
}

func forked(p *ply) piece {
	if men := predicates.Forked(p.before, p.Move); len(men) > 0 {
		return slices.MinFunc(men, byWorth)
	}
	return piece{}
}

func pinned(p *ply) piece {
	for _, row := range predicates.Pins(p.before, p.Move) {
		return row.Front
	}
	return piece{}
}

// challenged is an enemy pawn that a pawn steps up to, and could trade itself for.
func challenged(p *ply) piece {
	if p.mover.Type != chess.Pawn || !p.settles() {
		return piece{}
	}
	return firstOf(p.after.Pieces(p.them), func(man piece) bool {
		return man.Type == chess.Pawn && bearsOn(p.after, p.mover, man.Square) && !canBeWon(p.after, man.Square)
	})
}

func takesFile(p *ply, files []chess.File) bool {
	return p.mover.Type == chess.Rook && p.settles() && !p.checks && p.From.File() != p.To.File() && slices.Contains(files, p.To.File())
}

// takesOpposition reports whether, in a pawn ending, the king steps up to face the other
// across one square.
func takesOpposition(p *ply) bool {
	other := p.after.King(p.them).Square
	files, ranks := predicates.FileDistance(p.To, other), predicates.RankDistance(p.To, other)
	return p.mover.Type == chess.King && files+ranks == 2 && files*ranks == 0 &&
		!slices.ContainsFunc(slices.Concat(p.after.Pieces(p.us), p.after.Pieces(p.them)), isOfficer)
}
