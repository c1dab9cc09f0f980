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

// gaps counts the clauses that are blind, and the mutants that are unnoticed.
func (f Findings) gaps() (n int) {
	if f.Cover != nil {
		n += len(f.Cover.Gaps)
	}
	if f.Mutants != nil {
		n += len(f.Mutants.Gaps)
	}
	return n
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
