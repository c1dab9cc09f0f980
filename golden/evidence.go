package golden

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
)

// Evidence holds a move's searches by probe.
type Evidence map[engine.Probe]Search

// A Search is a score for the mover, and the line that goes with it in SAN.
type Search struct {
	CP   *int   `yaml:"cp,omitempty"`
	Mate *int   `yaml:"mate,omitempty"`
	Line string `yaml:"line,omitempty"`
	// None says that there is no such line, where leaving the search out says nothing.
	None bool `yaml:"none,omitempty"`
}

// record is nil if there is no such line.
func (s Search) record() *engine.Record {
	switch {
	case s.None:
		return nil
	case s.Mate != nil:
		return &engine.Record{Score: engine.MateIn(*s.Mate), Moves: strings.Fields(s.Line)}
	default:
		return &engine.Record{Score: engine.Centipawns(*s.CP), Moves: strings.Fields(s.Line)}
	}
}

// answer reads the one search that a query asks for.
func (e Evidence) answer(ctx context.Context, q engine.Query) (engine.Reading, error) {
	recorded := engine.Recorded{}
	if search, ok := e[q.Probe]; ok {
		recorded[q.Probe] = search.record()
	}
	return recorded.Search(ctx, q)
}

func (e Evidence) check() error {
	for _, probe := range slices.Sorted(maps.Keys(e)) {
		if !slices.Contains(engine.Probes(), probe) {
			var names []string
			for _, valid := range engine.Probes() {
				names = append(names, string(valid))
			}
			return fmt.Errorf("unknown search %q%s", probe, text.Suggest(string(probe), names))
		}
		if err := e[probe].check(probe); err != nil {
			return err
		}
	}
	return nil
}

func (s Search) check(probe engine.Probe) error {
	if (s.CP == nil) == (s.Mate == nil) && !s.None {
		return fmt.Errorf("the %q search needs either cp or mate", probe)
	}
	return nil
}

// at returns the evidence for a query. A glance is the same at every depth.
func (m Move) at(q engine.Query) Evidence {
	if shallower, ok := m.Shallower[q.Depth]; ok && !q.Probe.IsGlance() {
		return shallower
	}
	return m.Evidence
}

// A replay is the recorded evidence of a game's last moves.
type replay struct {
	lead, deepest int
	moves         []Move
}

func (f *Fixture) replay(moves []Move) replay { return replay{f.lead(), f.depthOr(0), moves} }

func (r replay) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	if q.Ply < r.lead {
		return engine.Reading{}, engine.ErrUnknown
	}
	if q.Probe.IsExperiment() {
		return r.moves[q.Ply-r.lead].experiment(ctx, q, r.deepest)
	}
	return r.moves[q.Ply-r.lead].at(q).answer(ctx, q)
}
