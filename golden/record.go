package golden

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/base/yamltree"
	"github.com/kibitz/kibitz/internal/game/header"
)

// defaultDepth is for a fixture that names none.
const defaultDepth = 16

func (f *Fixture) depthOr(depth int) int { return cmp.Or(depth, f.Depth, defaultDepth) }

// A Judge asks for experiments as it reviews a game. [engine.Rules] is one.
type Judge interface {
	Review(context.Context, engine.Game, engine.Evidence, engine.Options) (*engine.Review, error)
}

// RecordFrom returns the file of a new fixture for a game's moves from options.From on, at each of options.Depths
// if there are any. Of draft it uses the title, the chess engine's name, the depth, the notes and its moves' documented verdicts.
// It holds every probe, and the experiments that the judges ask for.
func RecordFrom(
	ctx context.Context, draft Fixture, game engine.Game, evidence engine.Evidence, options engine.Options, judges ...Judge,
) ([]byte, error) {
	if err := game.Check(); err != nil || options.From < 0 || options.From >= len(game.Moves) {
		return nil, cmp.Or(err, errors.New("a fixture needs a move"))
	}
	lead, shallower := game.First(options.From), map[int]Evidence{}
	for i, depth := range options.Depths {
		draft.Depth = depth
		if i+1 < len(options.Depths) {
			shallower[depth] = nil
		}
	}
	draft.Format, draft.Depth, draft.FEN = Format, draft.depthOr(0), lead.End().FEN()
	draft.describe(game)
	draft.Moves = append(slices.Clone(draft.Moves), make([]Move, len(game.Moves))...)[:len(game.Moves)-options.From]
	for i, san := range game.SAN()[options.From:] {
		draft.Moves[i] = Move{Move: san, NAG: game.NAGs[options.From+i], Documented: draft.Moves[i].Documented, Shallower: shallower}
	}
	if options.From > 0 {
		draft.Previous = &Previous{lead.Start.FEN(), lead.String()}
	}
	if err := draft.prepare(); err != nil {
		return nil, err
	}
	var file yaml.Node
	if err := file.Encode(draft); err != nil {
		return nil, err
	}
	data, _, err := draft.complete(ctx, &file, evidence, judges)
	return data, err
}

// describe keeps what rules can know of a game besides its moves.
func (f *Fixture) describe(game engine.Game) {
	f.WhiteRating, f.BlackRating = game.WhiteRating, game.BlackRating
	f.TimeControl, f.Tags = game.Tags[header.TimeControlTag], maps.Clone(game.Tags)
	delete(f.Tags, header.TimeControlTag)
	f.Clocks, f.Spent = header.SecondsOf(game.Clocks, len(game.Moves)), header.SecondsOf(game.Spent, len(game.Moves))
}

// Complete records the searches and continuations that a fixture of this gallery
// lacks, and the experiments that the judges ask for. It changes no score that is there.
// It returns the fixture's path and its new content, which is nil if nothing was lacking.
func (g *Gallery) Complete(
	ctx context.Context, f *Fixture, evidence engine.Evidence, judges ...Judge,
) (path string, content []byte, err error) {
	data, err := fs.ReadFile(g.files, f.file)
	if err != nil {
		return "", nil, err
	}
	var file yaml.Node // edited in place, to keep the author's comments
	if err := yaml.Unmarshal([]byte(text.Decode(data)), &file); err != nil {
		return "", nil, err
	}
	content, changed, err := f.complete(ctx, &file, evidence, judges)
	if !changed {
		content = nil
	}
	return f.file, content, err
}

func (f *Fixture) complete(
	ctx context.Context, file *yaml.Node, live engine.Evidence, judges []Judge,
) (content []byte, changed bool, err error) {
	root := file
	if root.Kind == yaml.DocumentNode {
		root = root.Content[0]
	}
	var anyChanged atomic.Bool
	group, filling := errgroup.WithContext(ctx)
	fill := func(node *yaml.Node, ply, depth int, given Evidence) {
		group.Go(func() error {
			completed, err := f.completed(filling, ply, depth, given, live)
			if err == nil && !reflect.DeepEqual(completed, given) {
				anyChanged.Store(true)
			}
			return cmp.Or(err, completed.writeInto(node))
		})
	}
	for i, move := range f.Moves {
		node := yamltree.Field(root, "moves").Content[i]
		fill(yamltree.Field(node, "evidence"), f.lead()+i, f.depthOr(0), move.Evidence)
		for depth, given := range move.Shallower {
			byDepth := yamltree.Field(node, "shallower")
			byDepth.Style = 0
			fill(yamltree.Field(byDepth, strconv.Itoa(depth)), f.lead()+i, depth, given)
		}
	}
	if err := group.Wait(); err != nil {
		return nil, false, err
	}
	added, err := f.experiment(ctx, yamltree.Field(root, "moves"), live, judges)
	if err != nil {
		return nil, false, err
	}
	content, err = yamltree.Marshal(file)
	return content, anyChanged.Load() || added, err
}

// experiment judges the moves of a file as they now stand, and writes in the experiments that were lacking.
func (f *Fixture) experiment(ctx context.Context, node *yaml.Node, live engine.Evidence, judges []Judge) (added bool, err error) {
	var moves []Move
	if err := node.Decode(&moves); err != nil {
		return false, err
	}
	_, _, options := f.Setting()
	for _, judge := range judges {
		if _, err := judge.Review(ctx, f.game, recorder{f.replay(moves), live}, options); err != nil {
			return false, err
		}
	}
	for i, move := range moves {
		if len(move.Experiments) > len(f.Moves[i].Experiments) {
			added, err = true, cmp.Or(err, writeExperiments(yamltree.Field(node.Content[i], "experiments"), move.Experiments))
		}
	}
	return added, err
}

// completed returns a move's evidence at one depth, with its gaps filled.
func (f *Fixture) completed(ctx context.Context, ply, depth int, given Evidence, live engine.Evidence) (Evidence, error) {
	recorded, err := f.game.Record(ctx, ply, continuing{given, live}, depth)
	completed := Evidence{}
	maps.Copy(completed, given)
	for probe, record := range recorded {
		if search, isGiven := given[probe]; depth == f.depthOr(0) || !probe.IsGlance() {
			completed[probe] = search.completedBy(record, isGiven)
		}
	}
	return completed, err
}

// writeInto gives each search one line, in the order of the probes.
func (e Evidence) writeInto(node *yaml.Node) error {
	*node = yaml.Node{Kind: yaml.MappingNode}
	for _, probe := range engine.Probes() {
		if search, ok := e[probe]; ok {
			value := yamltree.Field(node, string(probe))
			if err := value.Encode(search); err != nil {
				return err
			}
			value.Style = yaml.FlowStyle
		}
	}
	return nil
}

func (s Search) completedBy(record *engine.Record, keepScore bool) Search {
	if record == nil {
		return Search{None: true}
	}
	s.Line = strings.Join(record.Moves, " ")
	switch moves, isMate := record.Score.Mate(); {
	case keepScore:
	case isMate:
		s.Mate = &moves
	default:
		s.CP = new(int(record.Score))
	}
	return s
}

// continuing is recorded evidence whose gaps a chess engine fills.
type continuing struct {
	recorded Evidence
	live     engine.Evidence
}

func (c continuing) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	if _, isRecorded := c.recorded[q.Probe]; !isRecorded {
		return c.live.Search(ctx, q)
	}
	given, err := c.recorded.answer(ctx, q)
	if err != nil || len(given.Moves) > 1 {
		return given, err
	}
	if len(given.Moves) == 1 {
		q.Only = given.Moves
	}
	continued, err := c.live.Search(ctx, q)
	continued.Score = given.Score
	return continued, err
}
