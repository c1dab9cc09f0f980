package facts

import (
	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/predicates"
)

func squareFunctions() []Declaration {
	return []Declaration{
		ofPiece("pieceAt", "The man on a square. It is unknown if there is none.", (*predicates.Board).At),
		pure2("isEmpty", "Whether no man stands on a square.",
			func(b *predicates.Board, sq chess.Square) bool { return b.At(sq).Type == chess.NoPieceType }),
		pure3("controllers", "The men of a side that bear on a square, empty or not. Pinned men count, and one behind another does not.",
			predicates.Controllers),
		pure2("kingOf", "A side's king.", (*predicates.Board).King),
		pure1("fileOf", `A square's file, from "a" to "h".`, chess.Square.File),
		pure2("rankOf", "A square's rank, from 1 to 8, counted from a side's own end. The default is White's.",
			func(sq chess.Square, side chess.Color) int {
				return predicates.RelativeRank(side, sq)
			}).withDefaults("white"),
		Function3("shifted",
			"The square so many files toward the h-file, and so many ranks toward the eighth. It is unknown off the board.", shifted).
			named("", "files", "ranks"),
		pure1("isDark", "Whether a square is a dark one.", predicates.IsDark),
		pure2("distance", "The king's steps between two squares.", predicates.Distance).named("from", "to"),
		pure2("fileDistance", "The files between two squares: 0 on the same file.", predicates.FileDistance).named("from", "to"),
		pure2("rankDistance", "The ranks between two squares: 0 on the same rank.", predicates.RankDistance).named("from", "to"),
	}
}

func shifted(_ *Moment, sq chess.Square, files, ranks int) (chess.Square, error) {
	file, rank := int(sq.File())+files, int(sq.Rank())+ranks
	if min(file, rank) < 0 || max(file, rank) > int(chess.Rank8) {
		return chess.NoSquare, lang.Inapplicable("that is off the board")
	}
	return chess.NewSquare(chess.File(file), chess.Rank(rank)), nil
}
