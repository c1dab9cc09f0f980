package mutation

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/engine/trials"
)

// A dial is a numeric param, with the steps in which it is turned.
type dial struct {
	engine.Param
	value float64
	site  int     // -1 for one that no expression reads, such as a phase limit
	unit  float64 // every value tried is a whole number of these away
	// isThreshold tells one that a clause names from one that only goes into a formula.
	isThreshold bool
}

func dialOf(p engine.Param, sites []engine.Site) dial {
	d := dial{Param: p, unit: 1}
	d.value, _ = p.Value.(float64)
	d.site = slices.IndexFunc(sites, func(site engine.Site) bool { return site.Role == trials.RoleParam && site.Text == p.Name })
	named := regexp.MustCompile(`\b` + regexp.QuoteMeta(p.Name) + `\b`)
	d.isThreshold = slices.ContainsFunc(sites, func(site engine.Site) bool { return site.IsClause() && named.MatchString(site.Text) })
	switch isNarrow := p.Min != nil && p.Max != nil && *p.Max-*p.Min <= 2; {
	case d.value != math.Trunc(d.value): // three significant digits
		d.unit = math.Pow10(int(math.Floor(math.Log10(math.Abs(d.value)))) - 2)
	case isNarrow:
		d.unit = 0.001
	}
	return d
}

// end is that of the range on one side, or nil.
func (d dial) end(sign float64) *float64 {
	if sign < 0 {
		return d.Min
	}
	return d.Max
}

func (d dial) stepsLeft(from, sign float64) int {
	const farthest = 1 << 20 // where the range has no end
	if end := d.end(sign); end != nil {
		return int(min(math.Abs(*end-from)/d.unit+1e-6, farthest))
	}
	return farthest
}

func (d dial) turned(from, steps float64) float64 {
	x, _ := strconv.ParseFloat(strconv.FormatFloat(from+steps*d.unit, 'g', 12, 64), 64) // rounds off the sum's error
	return x
}

// sizeOf measures a change as a share of the param's own value. Zero counts as a hundred steps.
func (d dial) sizeOf(to float64) float64 {
	return math.Abs(to-d.value) / cmp.Or(math.Abs(d.value), 100*d.unit)
}
