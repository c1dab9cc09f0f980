package workbench

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/mutation"
	"github.com/kibitz/kibitz/internal/author/tune"
)

type marginsRequest struct {
	RuleFile string     `json:"ruleFile"`
	Packs    tune.Packs `json:"packs"`
	Params   []string   `json:"params"`
}

// A marginLine holds one margin, whose edges name their fixtures by title, or an error.
type marginLine struct {
	Margin *mutation.Margin `json:"margin,omitempty"`
	Error  string           `json:"error,omitempty"`
}

// streamMargins answers with a line for each numeric param that is asked for, in that order.
// Each can take seconds.
func (s *server) streamMargins(ctx context.Context, w http.ResponseWriter, request marginsRequest) error {
	rules, err := tune.Parse(request.RuleFile, request.Packs)
	if err != nil {
		return err
	}
	study, err := mutation.New(ctx, s.gallery, rules)
	if err != nil {
		return err
	}
	lines, params := streamTo[marginLine](w), rules.Params()
	for _, name := range request.Params {
		at := slices.IndexFunc(params, func(p engine.Param) bool { return p.Name == name })
		if at < 0 || !mutation.HasMargin(params[at]) {
			continue
		}
		margin, err := study.MarginOf(ctx, params[at])
		if err != nil { // the status may have been sent
			lines.send(marginLine{Error: err.Error()})
			break
		}
		margin.Low.Fixture, margin.High.Fixture = s.titleOf(margin.Low.Fixture), s.titleOf(margin.High.Fixture)
		lines.send(marginLine{Margin: &margin})
	}
	return nil
}

func (s *server) titleOf(id string) string {
	if at := slices.IndexFunc(s.gallery.Fixtures, func(f *golden.Fixture) bool { return f.ID == id }); at >= 0 {
		return cmp.Or(s.gallery.Fixtures[at].Title, id)
	}
	return id
}
