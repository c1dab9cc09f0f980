package rulefile

import (
	"cmp"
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

// A Viewpoint is where a name is read. The files of a rule set are laid over one another, and what
// a name means depends on who says it.
type Viewpoint struct {
	Layer int    // numbers the file
	Pack  string // that the file is, or is a part of
	// Hosts are the packs that have written the rule or definition which the text replaces or amends.
	Hosts []string
}

// Find returns the definition that a layer inherits or shares with later ones, or nil.
func (s *Scope) Find(kind Kind, name string, layer int) *Definition {
	for _, d := range slices.Backward(s.byName[keyOf(kind, name)]) {
		if d.Since <= layer && d.isShared() {
			return d
		}
	}
	return nil
}

func (d *Definition) isShared() bool { return !d.Helper || d.Local }

// Helper returns a helper of any pack, or nil.
func (s *Scope) Helper(kind Kind, name string) *Definition {
	return s.first(kind, name, func(d *Definition) bool { return d.Helper })
}

func (s *Scope) helperOf(kind Kind, name string, packs ...string) *Definition {
	return s.first(kind, name, func(d *Definition) bool { return d.Helper && slices.Contains(packs, d.Pack) })
}

func (s *Scope) first(kind Kind, name string, fits func(*Definition) bool) *Definition {
	named := s.byName[keyOf(kind, name)]
	if at := slices.IndexFunc(named, fits); at >= 0 {
		return named[at]
	}
	return nil
}

// Resolve returns the definition that a text means by a name, or nil. In order, it means a helper of its pack,
// what its file or an earlier one defines, the vocabulary's, a helper of what it replaces, and a later file's.
func (s *Scope) Resolve(kind Kind, name string, from Viewpoint, inVocabulary bool) *Definition {
	if def := s.helperOf(kind, name, from.Pack); def != nil {
		return def
	}
	if def := s.Find(kind, name, from.Layer); def != nil || inVocabulary {
		return def
	}
	if from.Layer == TopLayer {
		return s.Helper(kind, name)
	}
	return cmp.Or(s.helperOf(kind, name, from.Hosts...), s.first(kind, name, (*Definition).isShared))
}

// Visible lists the definitions of some kinds that a further file would inherit.
func (s *Scope) Visible(kinds ...Kind) []*Definition {
	return slices.DeleteFunc(slices.Clone(s.All), func(d *Definition) bool {
		return !slices.Contains(kinds, d.Kind) || s.Find(d.Kind, d.Name, TopLayer) != d
	})
}

// Listed is [Scope.Visible] without the implicit ones.
func (s *Scope) Listed(kinds ...Kind) []*Definition {
	return slices.DeleteFunc(s.Visible(kinds...), func(d *Definition) bool { return d.Implicit })
}

// Names lists the names of some kinds.
func (s *Scope) Names(kinds ...Kind) []string {
	return lists.Map(s.Visible(kinds...), func(d *Definition) string { return d.Name })
}
