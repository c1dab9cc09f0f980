package testenv

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/predicates"
)

// Chess960Starts lists the start positions of Chess960, by their numbers.
func Chess960Starts() []*predicates.Board {
	knights := [...]string{"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"}
	starts := make([]*predicates.Board, 960)
	for n := range starts {
		light, dark := n%4*2+1, n/4%4*2
		rank := slices.Insert([]byte(knights[n/96]), n/16%6, 'Q')
		rank = slices.Insert(slices.Insert(rank, min(light, dark), 'B'), max(light, dark), 'B')
		starts[n], _ = predicates.Chess960.ParseFEN(strings.ToLower(string(rank)) + "/pppppppp/8/8/8/8/PPPPPPPP/" + string(rank) +
			" w KQkq -")
	}
	return starts
}

// Thinned takes most of the pawns, knights, bishops and queens from a start position, so that
// castling is soon possible, or just prevented.
func Thinned(random *rand.Rand, start *predicates.Board) *predicates.Board {
	placement, rest, _ := strings.Cut(start.FEN(), " ")
	for {
		thinned := strings.Map(func(man rune) rune {
			if strings.ContainsRune("PNBQpnbq", man) && random.IntN(4) > 0 {
				return '1'
			}
			return man
		}, placement)
		if b, err := predicates.Chess960.ParseFEN(thinned + " " + rest); err == nil {
			return b
		}
	}
}
