package golden

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
)

// An Experiment is a search that a rule asked for, filed under its question.
type Experiment struct {
	question `yaml:",inline"`
	Search   `yaml:",inline"`
}

type question struct {
	FEN string `yaml:"fen"`
	// Among holds the first moves that are allowed, or else Without those that are not.
	Among   string `yaml:"among,omitempty"`
	Without string `yaml:"without,omitempty"`
	Depth   int    `yaml:"depth"`
	// Step marks one move of a line that is played out.
	Step bool `yaml:"step,omitempty"`
}

// questionOf takes the depth of the fixture, beyond which it has no evidence.
func questionOf(q engine.Query, deepest int) question {
	asked := question{FEN: q.Board.FEN(), Depth: min(cmp.Or(q.Depth, deepest), deepest), Step: q.Probe == engine.ProbePlayOut}
	if q.Only == nil {
		return asked
	}
	others := slices.DeleteFunc(q.Board.LegalMoves(), func(m predicates.Move) bool { return slices.Contains(q.Only, m) })
	if len(others) < len(q.Only) {
		asked.Without = strings.Join(lists.Map(others, q.Board.SAN), " ")
	} else {
		asked.Among = strings.Join(lists.Map(q.Only, q.Board.SAN), " ")
	}
	return asked
}

// experiment replays the answer to a query.
func (m Move) experiment(ctx context.Context, q engine.Query, deepest int) (engine.Reading, error) {
	asked := questionOf(q, deepest)
	for _, e := range m.Experiments {
		if e.question == asked {
			return Evidence{q.Probe: e.Search}.answer(ctx, q)
		}
	}
	return Evidence{}.answer(ctx, q)
}

// A recorder replays a fixture, and adds the experiments that it lacks from a chess engine.
type recorder struct {
	replay
	live engine.Evidence
}

func (r recorder) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	reading, err := r.replay.Search(ctx, q)
	if !q.Probe.IsExperiment() || q.Ply < r.lead || !errors.Is(err, engine.ErrUnknown) {
		return reading, err
	}
	asked := questionOf(q, r.deepest)
	q.Depth = asked.Depth
	reading, err = r.live.Search(ctx, q)
	if err != nil {
		return reading, err
	}
	line := predicates.Line{Start: q.Board, Moves: reading.Moves}
	if asked.Step {
		line = line.First(1)
	}
	found := &engine.Record{Score: reading.Score.ForWhite(q.Board.Turn()).For(q.Mover), Moves: line.SAN()}
	move := &r.moves[q.Ply-r.lead]
	move.Experiments = append(slices.Clip(move.Experiments), Experiment{asked, Search{}.completedBy(found, false)})
	return reading, nil
}

// writeExperiments gives each experiment one line.
func writeExperiments(node *yaml.Node, experiments []Experiment) error {
	err := node.Encode(experiments)
	for _, item := range node.Content {
		item.Style = yaml.FlowStyle
	}
	return err
}
