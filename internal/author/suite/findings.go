package suite

import (
	"context"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/mutation"
)

// Findings say how well the gallery holds a rule set. Each is nil unless it was asked for.
type Findings struct {
	Cover   *Share[mutation.Blind]
	Mutants *Share[mutation.Mutant]
	Margins []mutation.Margin
	Strict  bool
}

// A Share is the gaps among so many clauses or mutants.
type Share[Gap any] struct {
	Gaps []Gap
	All  int
}

// HasGaps reports whether a clause is blind or a mutant unnoticed.
func (f Findings) HasGaps() bool {
	return f.Cover != nil && len(f.Cover.Gaps) > 0 || f.Mutants != nil && len(f.Mutants.Gaps) > 0
}

func (s *Suite) inspects() bool { return s.Cover || s.Mutate || s.Margins || s.Strict }

func (s *Suite) inspect(ctx context.Context, set *engine.Rules) (Findings, error) {
	f := Findings{Strict: s.Strict}
	study, err := mutation.New(ctx, s.Gallery, set)
	if err != nil {
		return f, err
	}
	if s.Cover || s.Strict && !s.Mutate {
		f.Cover = &Share[mutation.Blind]{}
		f.Cover.Gaps, f.Cover.All = study.Cover()
	}
	if s.Mutate {
		f.Mutants = &Share[mutation.Mutant]{}
		f.Mutants.Gaps, f.Mutants.All, err = study.Mutate(ctx)
	}
	if s.Margins && err == nil {
		f.Margins, err = study.Margins(ctx)
	}
	return f, err
}
