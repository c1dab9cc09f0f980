package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/report"
	"github.com/kibitz/kibitz/internal/text"
	"github.com/kibitz/kibitz/internal/yamltree"
	"github.com/kibitz/kibitz/predicates"
)

// The editor's text is the one truth. A control's change is a setting, which the
// server writes into that text.
type tuneRequest struct {
	reviewRequest
	Base string   `json:"base"`
	Set  []string `json:"set"`
	Game int      `json:"game"` // which game of the PGN is open
}

type tuneAnswer struct {
	RuleFile string           `json:"ruleFile"`
	Faults   engine.Faults    `json:"faults,omitempty"`
	Name     string           `json:"name"`
	Params   []engine.Param   `json:"params"`
	Words    string           `json:"words"`
	Gallery  []moved          `json:"gallery"`
	InGame   []moved          `json:"inGame"`
	Game     *report.GameView `json:"game,omitempty"`
}

type moved struct {
	Title string   `json:"title"`
	Ply   int      `json:"ply"`
	Old   string   `json:"old"`
	New   string   `json:"new"`
	Why   []string `json:"why"`
}

func (s *server) tune(ctx context.Context, w http.ResponseWriter, request tuneRequest) error {
	base := s.builtins[request.Base]
	if base == nil {
		return badRequest("there is no built-in rule set %.40q%s", request.Base, text.Suggest(request.Base, loader.Names()))
	}
	a := &tuneAnswer{RuleFile: cmp.Or(request.RuleFile, report.Scaffold("my-"+request.Base, base.Rules))}
	// A faulty file is an ordinary state of an editor, and no failed request.
	err := s.rejudge(ctx, a, request, base)
	if faults, ok := errors.AsType[engine.Faults](err); ok {
		a.Faults = faults
	} else if err != nil {
		return err
	}
	return answer(w, a)
}

func (s *server) rejudge(ctx context.Context, a *tuneAnswer, request tuneRequest, base *golden.Run) error {
	tuned, err := loader.Parse(ruleFileName, []byte(a.RuleFile), request.Set...)
	if err != nil {
		return err
	}
	for _, param := range tuned.Params() {
		if slices.ContainsFunc(request.Set, func(setting string) bool { return strings.HasPrefix(setting, param.Name+"=") }) {
			if a.RuleFile, err = withParam(a.RuleFile, param); err != nil {
				return err
			}
		}
	}
	run, err := s.gallery.Run(ctx, tuned)
	if err != nil {
		return err
	}
	for _, c := range run.MovedFrom(base) {
		a.Gallery = append(a.Gallery, moved{Title: cmp.Or(c.Fixture.Title, c.Name), Old: c.Old.Labels, New: c.New.Labels, Why: c.Why})
	}
	var words strings.Builder
	if err := report.Philosophy(&words, report.Style{}, tuned, 1); err != nil {
		return err
	}
	a.Name, a.Params, a.Words = tuned.Name(), tuned.Params(), words.String()
	if request.PGN == "" {
		return nil
	}
	return s.rejudgeGame(ctx, a, request, base.Rules, tuned)
}

func (s *server) rejudgeGame(ctx context.Context, a *tuneAnswer, request tuneRequest, base, tuned *engine.Rules) error {
	request.RuleFile = ""
	options, _, err := s.prepare(request.reviewRequest)
	if err != nil {
		return err
	}
	options.Rules, options.Trace = []*engine.Rules{tuned, base}, true
	options.Select = func(index int, _ map[string]string) bool { return index == request.Game }
	return s.eachGame(ctx, options, request.PGN, func(game *kibitz.Game) error {
		if game.Err != nil {
			return badRequest("%w", game.Err)
		}
		for ply := range game.Moves {
			now, was := &game.Reviews[0].Verdicts[ply], &game.Reviews[1].Verdicts[ply]
			if c, differs := golden.Compare(was, now); differs {
				a.InGame = append(a.InGame, moved{predicates.Numbered(now.Board, now.Move), now.Ply, c.Old.Labels, c.New.Labels, c.Why})
			}
		}
		game.Reviews = game.Reviews[:1]
		a.Game = report.ViewOf(game)
		return nil
	})
}

// withParam returns a valid rule file with one param's value changed. It edits
// the param's own line, commented out or not, so that the author's layout stays.
// A file with no such line is written out anew.
func withParam(file string, param engine.Param) (string, error) {
	var value yaml.Node
	if err := value.Encode(param.Value); err != nil {
		return "", err
	}
	line := regexp.MustCompile(`(?m)^( +)(?:# )?(` + regexp.QuoteMeta(param.Name) + `: +)[\w.+-]+`)
	if at := line.FindStringSubmatchIndex(file); at != nil {
		edited := file[:at[3]] + file[at[4]:at[5]] + value.Value + file[at[1]:]
		if set, err := loader.Parse(ruleFileName, []byte(edited)); err == nil &&
			slices.ContainsFunc(set.Params(), func(p engine.Param) bool { return p.Name == param.Name && p.Value == param.Value }) {
			return edited, nil
		}
	}
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(file), &root); err != nil {
		return "", err
	}
	target := yamltree.Field(yamltree.Field(root.Content[0], "params"), param.Name)
	if target.Kind == yaml.MappingNode {
		target = yamltree.Field(target, "value")
	}
	value.LineComment = target.LineComment
	*target = value
	edited, err := yamltree.Marshal(&root)
	return string(edited), err
}
