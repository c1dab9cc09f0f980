package workbench

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"slices"
	"sync"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/player/library"
	"github.com/kibitz/kibitz/internal/player/openings"
	"github.com/kibitz/kibitz/internal/record"
)

// A treeKeeper holds the last tree that was asked for, until the library changes. That makes a step through it quick.
type treeKeeper struct {
	mu      sync.Mutex
	watch   *library.Watch
	version int
	filter  gameFilter
	tree    *openings.Tree
}

func (k *treeKeeper) close() {
	if k.watch != nil {
		k.watch.Close()
	}
}

// treeOf takes the reviews of the default rules, at whichever effort.
func (s *server) treeOf(ctx context.Context, filter gameFilter) (*openings.Tree, error) {
	k := &s.trees
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.watch == nil {
		watch, err := s.Library.Watch(ctx)
		if err != nil {
			return nil, err
		}
		k.watch = &watch
	}
	version, err := k.watch.Version(context.WithoutCancel(ctx)) // a cancelled query may cost the connection
	if err != nil || k.tree != nil && version == k.version && filter == k.filter {
		return k.tree, err
	}
	p, err := s.pick(ctx, filter)
	options, refusal := s.options(judging{NoEngine: true})
	if err = cmp.Or(err, refusal); err != nil {
		return nil, err
	}
	slices.Reverse(p.games) // the latest last
	judge := library.JudgeOf(ctx, s.Reviewer, options).AtAnyEffort()
	career, err := s.Library.Career(ctx, judge, new(options.Rules[0].Record(engine.Review{})), p.games, p.Filter)
	if err != nil {
		return nil, err
	}
	k.version, k.filter, k.tree = version, filter, openings.NewTree(career)
	return k.tree, nil
}

type openingsRequest struct {
	lineRequest
	Filter gameFilter `json:"filter"`
	Color  string     `json:"color"`
}

type openingsAnswer struct {
	Speeds   []string       `json:"speeds"`
	Player   string         `json:"player"` // "" if no game is picked
	Path     []record.Step  `json:"path"`
	Legal    []record.Step  `json:"legal"`
	FEN      string         `json:"fen"`
	Opening  string         `json:"opening"`
	Columns  []string       `json:"columns"`
	All      []string       `json:"all"`
	Branches []branchView   `json:"branches"`
	Notes    []string       `json:"notes"`
	Reached  int            `json:"reached"`
	Unjudged int            `json:"unjudged"`
	Games    []reachingGame `json:"games"`
}

type branchView struct {
	Step    record.Step `json:"step"`
	Cells   []string    `json:"cells"`
	Opening string      `json:"opening"`
	Advice  string      `json:"advice"`
}

type reachingGame struct {
	openings.Game
	Ply int `json:"ply"`
}

// openings answers with one position of the tree.
func (s *server) openings(ctx context.Context, w http.ResponseWriter, request openingsRequest) error {
	line, err := request.line()
	if err != nil {
		return err
	}
	tree, err := s.treeOf(ctx, request.Filter)
	if err != nil {
		return err
	}
	board := line.End()
	node := tree.At(request.Color, board)
	a := openingsAnswer{
		Speeds: header.Speeds, Player: tree.Player, Path: append([]record.Step{}, steps.Line(line).Moves...),
		Legal: append([]record.Step{}, steps.Legal(board)...), FEN: node.FEN, Opening: node.Opening, Columns: tree.Columns(),
		All: tree.Cells(node.Figures), Notes: tree.Notes(node), Reached: node.Games, Unjudged: node.Unjudged, Games: []reachingGame{},
		Branches: lists.Map(node.Moves, func(b openings.Branch) branchView {
			return branchView{b.Step, tree.Cells(b.Figures), b.Opening, tree.Advice(b)}
		}),
	}
	games, plies := tree.Reaching(request.Color, board, gamesOnPage)
	for i, game := range games {
		a.Games = append(a.Games, reachingGame{game, plies[i]})
	}
	return answer(w, a)
}

type repertoireRequest struct {
	Filter gameFilter `json:"filter"`
	Color  string     `json:"color"`
	File   []byte     `json:"file"`
}

// departures answers with where the latest games with a colour left a repertoire.
func (s *server) departures(ctx context.Context, w http.ResponseWriter, request repertoireRequest) error {
	const most = 200
	repertoire, err := openings.ReadRepertoire(bytes.NewReader(request.File))
	if err != nil {
		return badRequest("%w", err)
	}
	tree, err := s.treeOf(ctx, request.Filter)
	if err != nil {
		return err
	}
	career := tree.Career
	career.Games = slices.DeleteFunc(slices.Clone(career.Games), func(g openings.Game) bool { return g.Color != request.Color })
	slices.Reverse(career.Games)
	career.Games = career.Games[:min(len(career.Games), most)]
	return answer(w, career.Departures(repertoire))
}
