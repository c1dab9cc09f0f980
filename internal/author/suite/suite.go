// Package suite decides what "kibitz test" compares a rule set with, and where accepted
// verdicts go. Package golden does the comparing.
package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// A Suite is a gallery, and how to test on it.
type Suite struct {
	Gallery *golden.Gallery
	dir     string // "" for the built-in gallery

	// Update accepts the verdicts as golden.
	Update bool
	// Live, if set, is searched again, at Depth or else at each fixture's own.
	Live  engine.Evidence
	Depth int
	// Cover, Mutate and Margins ask for a closer look. Strict makes a gap a failure.
	Cover, Mutate, Margins, Strict bool
	// Suggest asks for a setting that meets every documented verdict.
	Suggest bool
}

// Open reads the gallery in a folder, or the built-in one if that is "".
func Open(dir string) (*Suite, error) {
	if dir == "" {
		gallery, err := golden.Builtin()
		return &Suite{Gallery: gallery}, err
	}
	if _, err := os.Stat(dir); err != nil {
		return nil, err
	}
	gallery, err := golden.Open(os.DirFS(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return &Suite{Gallery: gallery, dir: dir}, nil
}

// OpenOrEmpty is like [Open], but takes a folder that is not there yet for an empty gallery.
func OpenOrEmpty(dir string) (*golden.Gallery, error) {
	s, err := Open(dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, golden.ErrEmpty) {
		return &golden.Gallery{}, nil
	} else if err != nil {
		return nil, err
	}
	return s.Gallery, nil
}

// RuleSets names those to test if the user names none: the built-in ones that the gallery
// has golden verdicts of. So are those that "test add" has expected something of.
func (s *Suite) RuleSets() []string {
	names := slices.DeleteFunc(ruleset.Loader.Names(), func(name string) bool {
		accepted, err := s.Gallery.Accepted(name)
		return s.dir != "" && err == nil && len(accepted) == 0
	})
	for _, f := range s.Gallery.Fixtures {
		for _, move := range f.Moves {
			for _, d := range move.Documented {
				if d.Heirs && ruleset.IsBuiltin(d.Rules) && !slices.Contains(names, d.Rules) {
					names = append(names, d.Rules)
				}
			}
		}
	}
	return names
}

// A Standard is what a run is compared with.
type Standard string

// The standards.
const (
	Nothing  Standard = "nothing"
	Golden   Standard = "golden"   // the verdicts that were last accepted
	Accepted Standard = "accepted" // those, which the run has now replaced
	Base     Standard = "base"     // the built-in rule set behind the one that is tested
	Recorded Standard = "recorded" // the same rules on the recorded evidence
)

// A Result is how one rule set did.
type Result struct {
	Run     *golden.Run // on the recorded evidence
	Against Standard
	// Other names the base, or the file into which verdicts were accepted.
	Other   string
	Changes []golden.Change
	Golden  int // how many of the cases have a golden verdict
	// Figures are the cases that differ from the base in their figures alone.
	Figures    []golden.Change
	Documented golden.Tally
	Suggestion *Suggestion // if one was asked for
	Findings
}

// Failed reports whether anything is not as it should be.
func (r Result) Failed() bool { return len(r.failures()) > 0 }

// failures says what that is.
func (r Result) failures() (all []string) {
	if moved := r.moved(); moved != "" && r.Against != Accepted {
		all = append(all, moved)
	}
	if failed := len(r.Documented.Failures); failed > 0 {
		all = append(all, fmt.Sprintf("%d of %s not met", failed, text.Count(r.Documented.Documented, "expectation")))
	}
	if gaps := r.gaps(); r.Strict && gaps > 0 {
		all = append(all, text.Count(gaps, "gap")+" in the gallery, under --strict")
	}
	return all
}

// moved counts the changes by how far they go, or is "" if there are none.
func (r Result) moved() string {
	changes, counts := slices.Concat(r.Changes, r.Figures), map[string]int{}
	if len(changes) == 0 {
		return ""
	}
	kinds := []string{"in figures alone", "in the reason", "in causes", "in labels", "not accepted yet", "gone"}
	for _, c := range changes {
		kind := kinds[c.Extent()-golden.InFigures]
		if c.Old.Labels == "" {
			kind = "not accepted yet"
		} else if c.New.Labels == "" {
			kind = "gone"
		}
		counts[kind]++
	}
	var parts []string
	for _, kind := range slices.Backward(kinds) {
		if counts[kind] > 0 {
			parts = append(parts, fmt.Sprint(counts[kind], " ", kind))
		}
	}
	verb := map[Standard]string{Recorded: "drift from the recorded evidence", Base: "moved against " + r.Other}[r.Against]
	verb = cmp.Or(verb, "differ from the golden ones")
	return fmt.Sprintf("%d of %d verdicts %s (%s)", len(changes), r.verdicts(), verb, strings.Join(parts, ", "))
}

// verdicts counts the moves, and those of the changes that are about no move: a game's players, or a fixture that is gone.
func (r Result) verdicts() int {
	gone := slices.DeleteFunc(slices.Concat(r.Changes, r.Figures), func(c golden.Change) bool { return c.Verdict != nil })
	return len(r.Run.Cases) + len(gone)
}

// CheckNames catches a verdict that is documented for a misspelt rule set.
func (s *Suite) CheckNames(tested []*engine.Rules) error {
	return s.Gallery.CheckNames(append(ruleset.Loader.Names(), lists.Map(tested, (*engine.Rules).Name)...))
}

// Check tests a rule set. tweaked says that it is not a built-in one as it comes.
func (s *Suite) Check(ctx context.Context, set *engine.Rules, tweaked bool) (Result, error) {
	result, err := s.compare(ctx, set, tweaked)
	if err == nil && s.inspects() {
		result.Findings, err = s.inspect(ctx, set)
	}
	if err == nil && s.Suggest {
		result.Suggestion, err = s.suggest(ctx, result.Run)
	}
	return result, err
}

func (s *Suite) compare(ctx context.Context, set *engine.Rules, tweaked bool) (Result, error) {
	switch run, err := s.Gallery.Run(ctx, set); {
	case err != nil:
		return Result{}, err
	case s.Live != nil:
		live, err := s.Gallery.RunLive(ctx, set, s.Live, s.Depth)
		if err != nil {
			return Result{}, err
		}
		keepsLabels := func(c golden.Change) bool { return c.Extent() < golden.InLabels }
		drift := slices.DeleteFunc(live.MovedFrom(run), keepsLabels) // lines always do
		return Result{Run: run, Against: Recorded, Changes: drift}, nil
	case s.dir == "" && tweaked:
		return s.againstBase(ctx, run)
	default:
		return s.againstGolden(ctx, run)
	}
}

func (s *Suite) againstBase(ctx context.Context, run *golden.Run) (Result, error) {
	name := run.Rules.Builtin()
	if name == "" && ruleset.IsBuiltin(run.Rules.Name()) { // an edited copy
		name = run.Rules.Name()
	}
	switch {
	case s.Update:
		return Result{}, errors.New("the built-in gallery holds verdicts of built-in rule sets only: --update needs a DIR of your own")
	case name == "" && s.inspects():
		return Result{Run: run, Against: Nothing}, nil
	case name == "":
		return Result{},
			fmt.Errorf("%s extends no built-in rule set, so there is nothing to compare with: use --cover, or a DIR of your own",
				run.Rules.Name())
	}
	set, err := ruleset.Builtin(name)
	if err != nil {
		return Result{}, err
	}
	base, err := s.Gallery.Run(ctx, set)
	if err != nil {
		return Result{}, err
	}
	return Result{Run: run, Against: Base, Other: name, Changes: run.MovedFrom(base), Figures: run.FiguresMovedFrom(base)}, nil
}

func (s *Suite) againstGolden(ctx context.Context, run *golden.Run) (Result, error) {
	accepted, err := s.Gallery.Accepted(run.Rules.Name())
	if err != nil {
		return Result{}, err
	}
	result := Result{Run: run, Against: Golden, Changes: run.Against(accepted)}
	for _, c := range run.Cases {
		if _, isAccepted := accepted[c.Name]; isAccepted {
			result.Golden++
		}
	}
	result.Documented, err = run.CheckDocumented(ctx)
	if err != nil || !s.Update {
		return result, err
	}
	// Only kibitz's own source tree holds the built-in gallery's files.
	result.Against, result.Other = Accepted, filepath.Join(cmp.Or(s.dir, "golden"), golden.FileName(run.Rules.Name()))
	if _, err := os.Stat(result.Other); s.dir == "" && err != nil {
		return Result{}, errors.New("the built-in gallery is part of the program: --update needs a DIR of your own")
	}
	return result, outfile.Replace(result.Other, run.File())
}
