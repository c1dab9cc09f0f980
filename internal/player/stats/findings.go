package stats

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/record"
)

// A Finding is a weakness, in plain words.
type Finding struct {
	Text string `json:"text"`
	// Brief is the same in a few words, and of no one in particular.
	Brief string      `json:"brief"`
	Kind  FindingKind `json:"kind"`
	// Label is the cause or motif that it is about, and Tactic the tactic. Either may be "".
	Label    string    `json:"label,omitempty"`
	Tactic   string    `json:"tactic,omitempty"`
	Count    int       `json:"count"`
	Cost     float64   `json:"cost"` // in expected points
	Examples []Example `json:"examples"`

	subject string // the same for the same weakness of two players
}

// A FindingKind says what a finding rests on.
type FindingKind string

// The kinds. The cost of the last two is only what goes beyond the usual.
const (
	Habit        FindingKind = "habit"
	RepeatedMove FindingKind = "repeated-move"
	WeakPart     FindingKind = "part"
	BehindPeers  FindingKind = "peers"
)

func costlierFirst(a, b Finding) int { return cmp.Compare(b.Cost, a.Cost) }

// A finder words the findings of one player, who may be the reader.
type finder struct {
	*record.Review
	player *Player
	isYou  bool
}

func (f finder) findings(h *habits, divisions []Division) []Finding {
	findings, all := []Finding{}, h.all
	if float64(f.player.Games) < f.Thresholds.FindingGames {
		return findings
	}
	for _, r := range all {
		if r.games > 0 && float64(r.games) >= f.Thresholds.FindingRecurrences && !r.isAlsoInGoodMoves(all) {
			said := f.say("habit", "{deed}", f.deed(&r), "{times}", strconv.Itoa(r.count), "{games}", strconv.Itoa(f.player.Games),
				"{piece}", f.usualPiece(&r))
			findings = append(findings, Finding{
				said, f.deed(&r), Habit, r.label, r.tactic, r.count, r.cost, append([]Example{}, r.worst...), r.label + " " + r.tactic,
			})
		}
	}
	for _, d := range divisions {
		weakest, ok := f.weakestPart(d)
		if ok {
			findings = append(findings, weakest)
		}
		if behind, isBehind := f.behindPeers(d); isBehind && behind.subject != weakest.subject {
			findings = append(findings, behind)
		}
	}
	// The costliest repeated move is the easiest of all to mend, and so is told even where others cost more.
	most, slips := int(f.Thresholds.MostFindings), f.repeatedSlips(h.slips)
	sure := min(len(slips), most, 1)
	findings = append(findings, slips[sure:]...)
	slices.SortStableFunc(findings, costlierFirst)
	findings = append(findings[:min(len(findings), most-sure)], slips[:sure]...)
	slices.SortStableFunc(findings, costlierFirst)
	return findings
}

func inHundred(rate float64) string { return strconv.FormatFloat(100*rate, 'f', 0, 64) }

func (f finder) say(key string, pairs ...string) string {
	return f.Words.Either(key, f.isYou, append(pairs, "{who}", f.player.Player)...)
}

// isAlsoInGoodMoves reports whether a motif of errors comes as many times in other moves, and so no fault.
func (r *recurrence) isAlsoInGoodMoves(all []recurrence) bool {
	return r.kind == motifHabit && slices.ContainsFunc(all, func(other recurrence) bool {
		return other.theme == theme{kind: motifOfGoodMove, label: r.label} && other.count >= r.count
	})
}

// deed says what the player did.
func (f finder) deed(r *recurrence) string {
	label, tactic := labelOf(f.Review, r.label), f.Words.Say("anyTactic")
	if r.tactic != "" {
		tactic = f.Words.Tactic(r.tactic, true)
	}
	return strings.ReplaceAll(cmp.Or(label.Habit, f.Words.Say("habitOfLabel", "{label}", nameOf(label))), tacticPlaceholder, tactic)
}

// usualPiece names the kind of piece that played more than half of a tactic's cases, or is "".
func (f finder) usualPiece(r *recurrence) string {
	for piece, n := range r.pieces {
		if n == r.count {
			return f.Words.Say("alwaysByPiece", "{piece}", f.Words.Say(piece))
		} else if float64(n) >= f.Thresholds.FindingRecurrences && 2*n > r.count {
			return f.Words.Say("mostlyByPiece", "{times}", strconv.Itoa(n), "{piece}", f.Words.Say(piece))
		}
	}
	return ""
}

// weakestPart finds the part whose errors cost most beyond those of the other parts, of those
// in which they are clearly more frequent.
func (f finder) weakestPart(d Division) (weakest Finding, found bool) {
	var all Sums
	for _, name := range d.Names {
		all.Moves, all.Errors, all.Cost = all.Moves+d.Parts[name].Moves, all.Errors+d.Parts[name].Errors, all.Cost+d.Parts[name].Cost
	}
	for _, name := range d.Names {
		in := d.Parts[name]
		moves, others := float64(in.Moves), float64(all.Moves-in.Moves)
		if float64(in.Games) < f.Thresholds.FindingGames || float64(in.Errors) < f.Thresholds.FindingErrors || others == 0 {
			continue
		}
		rate, elsewhere, pooled := float64(in.Errors)/moves, float64(all.Errors-in.Errors)/others, float64(all.Errors)/float64(all.Moves)
		excess := in.Cost - moves*(all.Cost-in.Cost)/others
		if rate-elsewhere > f.Thresholds.FindingDoubt*math.Sqrt(pooled*(1-pooled)*(1/moves+1/others)) && excess > weakest.Cost {
			said := f.say("weakPart", "{setting}", d.setting(name),
				"{rate}", inHundred(rate), "{otherwise}", inHundred(elsewhere),
				"{errors}", f.Words.Count("errorCount", in.Errors), "{games}", f.Words.Count("gameCount", in.Games))
			weakest, found = d.finding(name, said, WeakPart, in.Errors, excess), true
		}
	}
	return weakest, found
}
