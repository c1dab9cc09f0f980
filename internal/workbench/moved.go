package workbench

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/tune"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// A movedRequest sets a rule file beside the built-in rule set that it extends, or else Base, on a game or else on the gallery.
type movedRequest struct {
	Base     string        `json:"base"`
	RuleFile string        `json:"ruleFile"`
	Packs    tune.Packs    `json:"packs"`
	Game     ref           `json:"game"`
	Effort   kibitz.Effort `json:"effort"`
	NoEngine bool          `json:"noEngine"`
}

// A comparison is the verdicts of two rule sets on the same moves.
type comparison struct {
	base, tuned *engine.Rules
	pairs       []pair
}

type pair struct {
	id       string // a ply of the game, or the name of a case of the gallery
	source   string // the fixture's title
	was, now *engine.Verdict
}

// players is the source without the move, with which many titles end.
func (p pair) players() string {
	return strings.TrimRight(strings.TrimSuffix(p.source, predicates.Numbered(p.now.Board, p.now.Move)), ", ")
}

func (s *server) compare(ctx context.Context, request movedRequest) (c comparison, err error) {
	c.tuned, err = tune.Parse(request.RuleFile, request.Packs)
	if err != nil {
		return c, err
	}
	c.base, err = baseRules(cmp.Or(c.tuned.Builtin(), request.Base))
	if err != nil {
		return c, err
	}
	if request.Game != "" {
		c.pairs, err = s.pairsInGame(ctx, request, c.base, c.tuned)
		return c, err
	}
	base, err := builtinRuns[c.base.Name()]()
	if err != nil {
		return c, err
	}
	run, err := s.gallery.Run(ctx, c.tuned)
	if err != nil {
		return c, err
	}
	for i, now := range run.Cases {
		c.pairs = append(c.pairs, pair{now.Name, now.Fixture.Title, base.Cases[i].Verdict, now.Verdict})
	}
	return c, nil
}

func (s *server) pairsInGame(ctx context.Context, request movedRequest, base, tuned *engine.Rules) (pairs []pair, err error) {
	source, err := s.textOf(ctx, request.Game)
	if err != nil {
		return nil, err
	}
	options, err := s.prepare(reviewRequest{judging: judging{Effort: request.Effort, NoEngine: request.NoEngine}, PGN: source})
	if err != nil {
		return nil, err
	}
	options.Rules, options.Trace = []*engine.Rules{base, tuned}, true
	options.Select = func(game *kibitz.Game) bool { return game.Index == 1 }
	err = s.eachGame(ctx, options, source, func(game *kibitz.Game) error {
		if game.Err != nil {
			return badRequest("%w", game.Err)
		}
		for i := range game.Moves {
			pairs = append(pairs, pair{id: strconv.Itoa(i + 1), was: &game.Reviews[0].Verdicts[i], now: &game.Reviews[1].Verdicts[i]})
		}
		return nil
	})
	return pairs, err
}

// A change is a move with its labels by each rule set.
type change struct {
	Case   string    `json:"case"`
	Move   string    `json:"move"`
	Source string    `json:"source,omitempty"`
	Old    labelling `json:"old"`
	New    labelling `json:"new"`
}

// A labelling is a verdict's grade and badge, and in words what else differs.
type labelling struct {
	Labels []engine.Label `json:"labels"`
	Also   string         `json:"also,omitempty"`
}

// labeller returns what words the verdicts of a rule set.
func labeller(rules *engine.Rules) func(*engine.Verdict, engine.Difference) labelling {
	review := rules.Record(engine.Review{})
	return func(v *engine.Verdict, differs engine.Difference) labelling {
		var also []string
		if differs.Detail && v.Detail != "" {
			also = append(also, v.Detail)
		}
		if differs.LiveBadge && v.LiveBadge != v.Badge {
			also = append(also, "live: "+cmp.Or(review.Label(v.LiveBadge).Name, "no badge"))
		}
		if differs.Motifs {
			also = append(also, cmp.Or(strings.Join(v.MotifNames, ", "), "no motif"))
		}
		if differs.Causes {
			also = append(also, cmp.Or(strings.Join(lists.Map(v.Causes, func(c engine.Cause) string { return c.Name }), ", "), "no cause"))
		}
		if differs == (engine.Difference{Reason: true}) {
			also = append(also, cmp.Or(v.Reason, "no reason"))
		}
		return labelling{append([]engine.Label{}, review.LabelsOf(&v.Verdict)...), strings.Join(also, "; ")}
	}
}

// changes describes some of the pairs.
func (c comparison) changes(pairs []pair) []change {
	was, now := labeller(c.base), labeller(c.tuned)
	changes := make([]change, len(pairs))
	for i, p := range pairs {
		move, differs := predicates.Numbered(p.now.Board, p.now.Move), engine.Compare(p.was, p.now)
		changes[i] = change{p.id, move, p.players(), was(p.was, differs), now(p.now, differs)}
	}
	return changes
}

type movedAnswer struct {
	Judged  int      `json:"judged"`
	Changes []change `json:"changes"`
}

// listMoved answers with the verdicts that the rule file changes, first those whose source has a name, and
// last those that it only rewords.
func (s *server) listMoved(ctx context.Context, w http.ResponseWriter, request movedRequest) error {
	c, err := s.compare(ctx, request)
	if err != nil {
		return err
	}
	moved := slices.DeleteFunc(slices.Clone(c.pairs), func(p pair) bool { return !engine.Compare(p.was, p.now).Any() })
	rank := func(p pair) int {
		if engine.Compare(p.was, p.now) == (engine.Difference{Reason: true}) {
			return 2
		}
		return 1 - min(len(p.players()), 1)
	}
	slices.SortStableFunc(moved, func(a, b pair) int { return rank(a) - rank(b) })
	return answer(w, movedAnswer{len(c.pairs), c.changes(moved)})
}

type caseRequest struct {
	movedRequest
	Case string `json:"case"`
}

// A caseView is what it takes to show a change on a board.
type caseView struct {
	change
	FEN   string         `json:"fen"`
	Step  record.Step    `json:"step"`
	Was   record.Verdict `json:"was"`
	Now   record.Verdict `json:"now"`
	Moved bool           `json:"moved"`
	Why   []string       `json:"why,omitempty"`
}

// showCase answers with both verdicts on one move, whether or not they still differ.
func (s *server) showCase(ctx context.Context, w http.ResponseWriter, request caseRequest) error {
	c, err := s.compare(ctx, request.movedRequest)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(c.pairs, func(p pair) bool { return p.id == request.Case })
	if at < 0 {
		return statusError(http.StatusNotFound, "there is no move %.80q to show", request.Case)
	}
	p := c.pairs[at]
	difference, moved := golden.Compare(p.was, p.now)
	return answer(w, caseView{
		c.changes([]pair{p})[0], p.now.Board.FEN(), steps.Of(p.now.Board, p.now.Move),
		p.was.Verdict, p.now.Verdict, moved, difference.Why,
	})
}
