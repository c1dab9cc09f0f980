package golden

import (
	"cmp"
	"context"
	"io/fs"
	"reflect"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/internal/yamltree"
)

// defaultDepth is for a fixture that names none.
const defaultDepth = 16

func (f *Fixture) depthOr(depth int) int { return cmp.Or(depth, f.Depth, defaultDepth) }

// Record returns the file of a new fixture for a game's last move, with the
// evidence for every probe. Of draft it uses the title, the chess engine's name,
// the depth and the notes.
func Record(ctx context.Context, draft Fixture, game engine.Game, evidence engine.Evidence) ([]byte, error) {
	last := len(game.Moves) - 1
	board := game.First(last).End()
	draft.Format, draft.Depth, draft.FEN = Format, draft.depthOr(0), board.FEN()
	draft.WhiteRating, draft.BlackRating = game.WhiteRating, game.BlackRating
	draft.Moves = []Move{{Move: board.SAN(game.Moves[last])}}
	// Rules look one move back, and repetition as far as the last capture or pawn move.
	if last > 0 {
		lead := game.First(last - 1).Repeatable()
		lead.Moves = game.Moves[last-1-len(lead.Moves) : last]
		draft.Previous = &Previous{lead.Start.FEN(), lead.String()}
	}
	if err := draft.prepare(); err != nil {
		return nil, err
	}
	var file yaml.Node
	if err := file.Encode(draft); err != nil {
		return nil, err
	}
	data, _, err := draft.complete(ctx, &file, evidence)
	return data, err
}

// Complete records the searches and continuations that a fixture of this gallery
// lacks. It changes no score that is there. It returns the fixture's path and
// its new content, which is nil if nothing was lacking.
func (g *Gallery) Complete(ctx context.Context, f *Fixture, evidence engine.Evidence) (path string, content []byte, err error) {
	data, err := fs.ReadFile(g.files, f.file)
	if err != nil {
		return "", nil, err
	}
	var file yaml.Node // edited in place, to keep the author's comments
	if err := yaml.Unmarshal([]byte(text.Decode(data)), &file); err != nil {
		return "", nil, err
	}
	content, changed, err := f.complete(ctx, &file, evidence)
	if !changed {
		content = nil
	}
	return f.file, content, err
}

func (f *Fixture) complete(ctx context.Context, file *yaml.Node, live engine.Evidence) (content []byte, changed bool, err error) {
	root := file
	if root.Kind == yaml.DocumentNode {
		root = root.Content[0]
	}
	for i, move := range f.Moves {
		recorded, err := f.game.Record(ctx, f.lead()+i, continuing{move.Evidence.recorded(), live}, f.depthOr(0))
		if err != nil {
			return nil, false, err
		}
		node := &yaml.Node{Kind: yaml.MappingNode}
		for _, probe := range engine.Probes() {
			search, given := move.Evidence[probe]
			if record := recorded[probe]; record != nil {
				search = search.completedBy(record, given)
			} else if !given {
				continue
			}
			changed = changed || !reflect.DeepEqual(search, move.Evidence[probe])
			var value yaml.Node
			if err := value.Encode(search); err != nil {
				return nil, false, err
			}
			value.Style = yaml.FlowStyle
			*yamltree.Field(node, string(probe)) = value
		}
		*yamltree.Field(yamltree.Field(root, "moves").Content[i], "evidence") = *node
	}
	content, err = yamltree.Marshal(file)
	return content, changed, err
}

func (s Search) completedBy(record *engine.Record, keepScore bool) Search {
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
	recorded engine.Recorded
	live     engine.Evidence
}

func (c continuing) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	if c.recorded[q.Probe] == nil {
		return c.live.Search(ctx, q)
	}
	given, err := c.recorded.Search(ctx, q)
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
