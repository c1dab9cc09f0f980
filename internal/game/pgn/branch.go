package pgn

import "strconv"

// A Branch is a move of a variation, with the ways in which play goes on after it.
type Branch struct {
	SAN     string
	NAG     int // 0 for none
	Comment string
	Next    []Branch // the first is the variation's own
}

// AddVariation adds one that leaves the main line after so many plies, beside any that are
// there. One that goes on from the end opens with the game's last move, as PGN requires.
func (g *Game) AddVariation(plies int, first Branch) {
	if plies == len(g.Main.Plies) {
		plies--
		first = Branch{SAN: g.MainLine().First(plies).End().SAN(g.Main.Plies[plies].Move), Next: []Branch{first}}
	}
	g.Main.Plies[plies].asides.addVariation(first)
}

func (t *tape) addVariation(first Branch) {
	t.add(openToken, "")
	for choices := []Branch{first}; len(choices) > 0; choices = choices[0].Next {
		move := choices[0]
		t.add(sanToken, move.SAN)
		if move.NAG != 0 {
			t.add(nagToken, strconv.Itoa(move.NAG))
		}
		if move.Comment != "" {
			t.add(commentToken, Inert(move.Comment))
		}
		for _, other := range choices[1:] {
			t.addVariation(other)
		}
	}
	t.add(closeToken, "")
}
