package stats

import "slices"

// A Class is the players of some games who have enough of them to be set side by side. Their opponents mostly do not.
type Class struct {
	Pupils  []Player
	LeftOut int
	// Shared are the findings that two of them or more have, the most widely shared first.
	Shared []Shared
}

// A Shared weakness is a finding in brief, with those who have it.
type Shared struct {
	Brief string
	Names []string
}

// mostPupils is how long the table of a class gets.
const mostPupils = 60

// Class returns nil unless there are two such players.
func (s *Players) Class() *Class {
	var c Class
	for p := range s.All() {
		if float64(p.Games) < s.Rules.Thresholds.ClassGames || len(c.Pupils) == mostPupils {
			break
		}
		c.Pupils = append(c.Pupils, p)
	}
	if len(c.Pupils) < 2 {
		return nil
	}
	c.LeftOut = len(s.byPlace) - len(c.Pupils)
	places := map[string]int{}
	for _, p := range c.Pupils {
		for _, f := range p.Findings {
			at, isKnown := places[f.subject]
			if !isKnown {
				at, c.Shared = len(c.Shared), append(c.Shared, Shared{Brief: f.Brief})
			}
			places[f.subject], c.Shared[at].Names = at, append(c.Shared[at].Names, p.Player)
		}
	}
	c.Shared = slices.DeleteFunc(c.Shared, func(s Shared) bool { return len(s.Names) < 2 })
	slices.SortStableFunc(c.Shared, func(a, b Shared) int { return len(b.Names) - len(a.Names) })
	return &c
}
