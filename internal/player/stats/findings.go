package stats

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

// A Finding is a weakness, in plain words.
type Finding struct {
	Text string `json:"text"`
	// Label is the cause or motif that it is about, and Tactic the tactic. Either may be "".
	Label    string    `json:"label,omitempty"`
	Tactic   string    `json:"tactic,omitempty"`
	Count    int       `json:"count"`
	Cost     float64   `json:"cost"` // in expected points
	Examples []Example `json:"examples"`
}

// What a sample must hold to carry a finding.
const (
	LeastGames = 5
	// leastRecurrences is in how many games a habit must show.
	leastRecurrences = 3
	// leastErrors is how many errors a part of the moves needs, and partErrors by how many
	// standard errors their rate must exceed the rest's. Dozens of parts are tried.
	leastErrors = 10
	partErrors  = 3
)

const mostFindings = 5

// findingsOf speaks of a player as subject: a name, or "you".
func findingsOf(p *Player, subject string, rules *record.Review, all []recurrence) []Finding {
	findings := []Finding{}
	if p.Games < LeastGames {
		return findings
	}
	opener := subject
	if subject == "you" {
		opener = "You"
	}
	for _, r := range all {
		if r.games >= leastRecurrences && !r.isAlsoInGoodMoves(all) {
			said := fmt.Sprintf("%s %s %d times in %d games%s.", opener, r.deed(rules), r.count, p.Games, r.usualPiece())
			findings = append(findings, Finding{said, r.label, r.tactic, r.count, r.cost, append([]Example{}, r.worst...)})
		}
	}
	for _, d := range p.Divisions() {
		if f, ok := weakestPart(d, subject); ok {
			findings = append(findings, f)
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(b.Cost, a.Cost) })
	return findings[:min(len(findings), mostFindings)]
}

// isAlsoInGoodMoves reports whether a motif of errors is as common in other moves, and so no fault.
func (r *recurrence) isAlsoInGoodMoves(all []recurrence) bool {
	return r.kind == motifHabit && slices.ContainsFunc(all, func(other recurrence) bool {
		return other.theme == theme{kind: motifOfGoodMove, label: r.label} && other.count >= r.count
	})
}

// deed says what the player did.
func (r *recurrence) deed(rules *record.Review) string {
	label := labelOf(rules, r.label)
	habit := cmp.Or(label.Habit, `had "`+nameOf(label)+`"`)
	return strings.ReplaceAll(habit, tacticPlaceholder, TacticWithArticle(cmp.Or(r.tactic, "tactic")))
}

// TacticWithArticle is a tactic's name for a sentence, such as "an x-ray".
func TacticWithArticle(tactic string) string {
	if strings.ContainsAny(tactic[:1], "aeioux") {
		return "an " + record.TacticName(tactic)
	}
	return "a " + record.TacticName(tactic)
}

// usualPiece names the kind of piece that played more than half of a tactic's cases, or is "".
func (r *recurrence) usualPiece() string {
	for piece, n := range r.pieces {
		if n == r.count {
			return ", each time by a " + piece
		} else if n >= leastRecurrences && 2*n > r.count {
			return fmt.Sprintf(", %d of them by a %s", n, piece)
		}
	}
	return ""
}

// weakestPart finds the part whose errors cost most beyond those of the other parts, of those
// in which they are clearly more frequent.
func weakestPart(d Division, subject string) (weakest Finding, found bool) {
	var all Sums
	for _, name := range d.Names {
		all.Moves, all.Errors, all.Cost = all.Moves+d.Parts[name].Moves, all.Errors+d.Parts[name].Errors, all.Cost+d.Parts[name].Cost
	}
	for _, name := range d.Names {
		in := d.Parts[name]
		moves, others := float64(in.Moves), float64(all.Moves-in.Moves)
		if in.Games < LeastGames || in.Errors < leastErrors || others == 0 {
			continue
		}
		rate, elsewhere, pooled := float64(in.Errors)/moves, float64(all.Errors-in.Errors)/others, float64(all.Errors)/float64(all.Moves)
		excess := in.Cost - moves*(all.Cost-in.Cost)/others
		if rate-elsewhere > partErrors*math.Sqrt(pooled*(1-pooled)*(1/moves+1/others)) && excess > weakest.Cost {
			said := fmt.Sprintf("%s %s erred on %.0f moves in 100, against %.0f otherwise: %s in %s.", fmt.Sprintf(d.setting, name), subject,
				100*rate, 100*elsewhere, text.Count(in.Errors, "error"), text.Count(in.Games, "game"))
			weakest, found = Finding{Text: said, Count: in.Errors, Cost: excess, Examples: []Example{}}, true
		}
	}
	return weakest, found
}
