// Package tactics names what the side that moves first does in a line: a fork, a
// deflection, a back-rank mate.
//
// It runs no search. It reads the moves it is given and takes them for best play, so it
// does not know whether a better defence was there, and sees no threat that the line leaves
// unplayed.
package tactics

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A Name is what a tactic is called, such as "fork" or "back-rank".
type Name string

// A Tactic is an idea that [Find] knows.
type Tactic struct {
	Name Name
	// Doc defines it in a sentence or two, and says who is in a finding's Pieces.
	Doc string

	theme string // Lichess's name for it
	rank  int    // lower for a more particular tactic
	// detect looks for the tactic in one move of the side that starts the line.
	detect func(*ply) *sighting
}

// catalogue runs from the most particular tactic to the most general.
var catalogue []Tactic

// register lets a tactic's own file add it to the catalogue.
func register(t Tactic) struct{} { //nolint:unparam // the result lets a declaration call it
	catalogue = append(catalogue, t)
	slices.SortStableFunc(catalogue, func(a, b Tactic) int { return a.rank - b.rank })
	return struct{}{}
}

// Theme returns Lichess's name for the tactic, or "" if it has none.
func (n Name) Theme() string {
	if at := slices.IndexFunc(catalogue, func(t Tactic) bool { return t.Name == n }); at >= 0 {
		return catalogue[at].theme
	}
	return ""
}

// All lists the tactics, the most particular first.
func All() []Tactic { return slices.Clone(catalogue) }

// A Finding is a tactic at one move of a line.
type Finding struct {
	Name Name
	// Ply is the index of Move in the line, from 0.
	Ply  int
	Move predicates.Move
	// Pieces are the men that take part, in the order of the tactic's doc. Each is where it
	// stands once Move is played or, if Move takes it, where it stood.
	Pieces []predicates.Piece
	// Squares are those of Pieces, and then any other that the tactic is about. None is
	// listed twice.
	Squares []chess.Square
	// Gain is the material that the line wins by it, in pawns, net of what was given for it
	// and of what is lost later. It is 0 if the line does not show it collected.
	Gain int
	// Decisive is set if the tactic is what wins the line's material, or is part of its mate.
	Decisive bool
}

// Find lists the tactics of the side that moves first in a line, in the order of [All], and
// then of play. history holds moves that end where the line starts, of which only the final
// run of captures matters. It may be empty, but then a recapture looks like the win of a piece.
func Find(history, line predicates.Line) []Finding {
	plies := pliesOf(history, line)
	if len(plies) == 0 {
		return nil
	}
	result := outcomeOf(plies)
	var findings []Finding
	for _, tactic := range catalogue {
		for p := &plies[0]; p != nil; p = p.followUp() {
			seen := tactic.detect(p)
			if seen == nil {
				continue
			}
			gain, decisive := result.credit(p, seen)
			findings = append(findings, Finding{tactic.Name, p.index, p.Move, seen.pieces, seen.squares(), gain, decisive})
		}
	}
	return findings
}

// A sighting is what a detector reports.
type sighting struct {
	pieces []piece
	// about holds squares that matter, beyond those of the pieces.
	about []chess.Square
	// payoff is the move that collects, or nil if the line does not show one.
	payoff *ply
	// onlyWinsMaterial marks a tactic that is beside the point in a mating attack.
	onlyWinsMaterial bool
}

func sighted(payoff *ply, pieces ...piece) *sighting {
	return &sighting{pieces: pieces, payoff: payoff}
}

func (s *sighting) on(squares ...chess.Square) *sighting { s.about = squares; return s }
func (s *sighting) forMaterial() *sighting               { s.onlyWinsMaterial = true; return s }

func (s *sighting) squares() []chess.Square {
	var squares []chess.Square
	add := func(sq chess.Square) {
		if !slices.Contains(squares, sq) {
			squares = append(squares, sq)
		}
	}
	for _, man := range s.pieces {
		add(man.Square)
	}
	for _, sq := range s.about {
		add(sq)
	}
	return squares
}
