package mutation

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Mutant is one small change to a rule set.
type Mutant struct {
	engine.Site
	Edit trials.Edit
	To   float64 // for [trials.EditSet]

	index int // of the site
}

// Change says what is done to the site.
func (m Mutant) Change() string {
	switch {
	case m.Edit == trials.EditSet:
		return number(m.Value) + " to " + number(m.To)
	case m.Edit == trials.EditFlip:
		return "flipped"
	case m.Role == trials.RoleChoice:
		return "always " + string(m.Edit)
	default:
		return "dropped"
	}
}

// String names the mutant without its place, which other edits to its file would move.
func (m Mutant) String() string { return describe(m.Site) + ", " + m.Change() }

func describe(site engine.Site) string {
	if site.Role == trials.RoleParam {
		return "param " + site.Text
	}
	return site.Owner + ": " + site.Text
}

func number(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }

func (m Mutant) trial() *engine.Trial { return &engine.Trial{Site: m.index, Edit: m.Edit, Value: m.To} }

// needs are the outcomes of which the site must have one for the mutant to have a chance.
// Dropping a clause also matters where it was unknown, so reaching it is enough.
func (m Mutant) needs() trials.Outcomes {
	if m.Edit == trials.EditFlip {
		return trials.SeenTrue | trials.SeenFalse
	}
	return trials.SeenReached
}

// mutantsOf drops and flips a clause, and doubles and halves a number.
func mutantsOf(site engine.Site, index int, params []engine.Param) []Mutant {
	var edits []trials.Edit
	switch {
	case site.Role == "":
	case !site.IsClause():
		return lists.Map(otherValues(site, params), func(to float64) Mutant { return Mutant{site, trials.EditSet, to, index} })
	case site.Role == trials.RoleChoice && !site.Switch:
		edits = []trials.Edit{trials.EditTrue, trials.EditFalse}
	case site.Switch, site.Role == trials.RoleResult:
		edits = []trials.Edit{trials.EditFlip}
	default:
		edits = []trials.Edit{map[trials.Role]trials.Edit{trials.RoleAnd: trials.EditTrue, trials.RoleOr: trials.EditFalse}[site.Role]}
		if !site.Group {
			edits = append(edits, trials.EditFlip)
		}
	}
	return lists.Map(edits, func(edit trials.Edit) Mutant { return Mutant{Site: site, Edit: edit, index: index} })
}

// otherValues keeps a whole number whole, and a param within its range. Zero has no double,
// so it becomes 1, or for a param moves a tenth of the way to each end of its range.
func otherValues(site engine.Site, params []engine.Param) []float64 {
	least, most := rangeOf(site, params)
	values := []float64{2 * site.Value, site.Value / 2}
	if site.Value == 0 {
		values = []float64{1}
		if !math.IsInf(most-least, 0) {
			values = []float64{most / 10, least / 10}
		}
	}
	for i, x := range values {
		if isCount(site) {
			x = math.Trunc(x)
		}
		values[i] = min(max(x, least), most)
	}
	return slices.DeleteFunc(values, func(x float64) bool { return x == site.Value })
}

// isCount reports whether a site is likely to count moves, pawns or centipawns.
func isCount(site engine.Site) bool {
	return site.Whole || site.Role == trials.RoleParam && site.Value != 0 && site.Value == math.Trunc(site.Value)
}

func rangeOf(site engine.Site, params []engine.Param) (least, most float64) {
	p := engine.Param{}
	if at := slices.IndexFunc(params, func(p engine.Param) bool { return p.Name == site.Text }); at >= 0 && site.Role == trials.RoleParam {
		p = params[at]
	}
	return *cmp.Or(p.Min, new(math.Inf(-1))), *cmp.Or(p.Max, new(math.Inf(1)))
}
