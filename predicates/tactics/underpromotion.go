package tactics

import "github.com/notnil/chess"

var _ = register(Tactic{
	Name:  "underpromotion",
	theme: "underPromotion",
	rank:  90,
	Doc:   "A pawn becomes a knight, bishop or rook, unless that mates where a queen would too. Pieces: the new piece.",
	detect: func(p *ply) *sighting {
		if !p.promotes() || p.Promotion == chess.Queen || p.mates && p.Promotion != chess.Knight {
			return nil
		}
		return sighted(endOfChecks(p), p.mover)
	},
})
