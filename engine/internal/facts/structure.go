package facts

import (
	"sort"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/predicates"
)

func structureFunctions() []Declaration {
	return []Declaration{
		pure2("passedPawns",
			"A side's pawns that no enemy pawn can block or take on their way. Of two on one file, only the front one counts.",
			predicates.PassedPawns),
		pure2("isolatedPawns", "A side's pawns that have none of their own on a neighbouring file.", predicates.IsolatedPawns),
		pure2("doubledPawns", "A side's pawns that share their file with another of its pawns.", predicates.DoubledPawns),
		pure2("backwardPawns", "A side's pawns whose neighbours have all gone ahead, and whose next square an enemy pawn guards.",
			predicates.BackwardPawns),
		pure1("openFiles", "The files that have no pawn.", predicates.OpenFiles),
		pure2("halfOpenFiles", "The files on which a side has no pawn, and its opponent has one.", predicates.HalfOpenFiles),
		pure3("isOutpost", "Whether a square is on a side's fourth to sixth rank, is guarded by one of its pawns, and can never be "+
			"attacked by an enemy pawn that keeps to its file.", predicates.IsOutpost),
		pure2("undeveloped", "A side's knights and bishops that stand on its first rank.", predicates.Undeveloped),
		pure2("canCastle", "Whether a side still has the right to castle.", predicates.CanCastle),
		Function1("hasCastled", "Whether a side has castled before this move. It is unknown if the moves do not show it, since the "+
			"game starts from a later position.", hasCastled),
		pure2("kingShelter", "A side's pawns one or two ranks in front of its king, on its file or a neighbouring one.",
			predicates.KingShelter),
		pure2("kingAttackers", "The enemy knights, bishops, rooks and queens that bear on a side's king, or on a square next to it.",
			predicates.KingAttackers),
	}
}

func hasCastled(m *Moment, side chess.Color) (bool, error) {
	if !predicates.CanCastle(m.Start, side) {
		return false, lang.Inapplicable("the right to castle was gone before the game's first move")
	}
	// The move that ended the right is the only one that can have castled.
	ended := sort.Search(m.Ply, func(ply int) bool { return !predicates.CanCastle(m.steps[ply].after, side) })
	return ended < m.Ply && m.steps[ended].before.IsCastling(m.Moves[ended]), nil
}
