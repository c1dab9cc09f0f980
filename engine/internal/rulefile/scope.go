package rulefile

import (
	"math"
	"slices"

	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Scope holds the definitions of a rule set.
type Scope struct {
	All    []*Definition // in file order
	byName map[scopeKey][]*Definition
}

type scopeKey struct {
	kind Kind
	name string
}

func keyOf(kind Kind, name string) scopeKey {
	if kind == KindParam {
		kind = KindLet
	}
	return scopeKey{kind, name}
}

// Add brings in a definition, which shadows any of its name from its layer on.
func (s *Scope) Add(d *Definition) {
	if s.byName == nil {
		s.byName = map[scopeKey][]*Definition{}
	}
	key := keyOf(d.Kind, d.Name)
	s.All, s.byName[key] = append(s.All, d), append(s.byName[key], d)
}

// TopLayer sees every definition.
const TopLayer = math.MaxInt

// Find returns the definition that a layer sees, or nil.
func (s *Scope) Find(kind Kind, name string, layer int) *Definition {
	for _, d := range slices.Backward(s.byName[keyOf(kind, name)]) {
		if d.Since <= layer {
			return d
		}
	}
	return nil
}

// Visible lists the definitions of some kinds that nothing shadows.
func (s *Scope) Visible(kinds ...Kind) []*Definition {
	return slices.DeleteFunc(slices.Clone(s.All), func(d *Definition) bool {
		return !slices.Contains(kinds, d.Kind) || s.Find(d.Kind, d.Name, TopLayer) != d
	})
}

// Names lists the names of some kinds.
func (s *Scope) Names(kinds ...Kind) []string {
	return lists.Map(s.Visible(kinds...), func(d *Definition) string { return d.Name })
}
