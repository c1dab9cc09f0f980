package web

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/mutation"
	"github.com/kibitz/kibitz/internal/tune"
)

type marginsRequest struct {
	RuleFile string `json:"ruleFile"`
	Near     string `json:"near"` // the param that the user is looking at
}

// A marginLine holds one margin, whose edges name their fixtures by title, or an error.
type marginLine struct {
	Margin *mutation.Margin `json:"margin,omitempty"`
	Error  string           `json:"error,omitempty"`
}

// streamMargins answers with a line for each numeric param. All of them take some seconds, so
// it works outward from the one that is wanted first.
func (s *server) streamMargins(ctx context.Context, w http.ResponseWriter, request marginsRequest) error {
	rules, err := tune.Parse(request.RuleFile)
	if err != nil {
		return err
	}
	study, err := mutation.New(ctx, s.gallery, rules)
	if err != nil {
		return err
	}
	lines := streamTo[marginLine](w)
	for _, param := range outwardFrom(request.Near, rules.Params()) {
		if !mutation.HasMargin(param) {
			continue
		}
		margin, err := study.MarginOf(ctx, param)
		if err != nil { // the status may have been sent
			lines.send(marginLine{Error: err.Error()})
			break
		}
		margin.Low.Fixture, margin.High.Fixture = s.titleOf(margin.Low.Fixture), s.titleOf(margin.High.Fixture)
		lines.send(marginLine{Margin: &margin})
	}
	return nil
}

// outwardFrom orders params by their distance from one of them, or else from the first.
func outwardFrom(name string, params []engine.Param) []engine.Param {
	centre := max(slices.IndexFunc(params, func(p engine.Param) bool { return p.Name == name }), 0)
	ordered := make([]engine.Param, 0, len(params))
	for distance := range params {
		if below := centre + distance; below < len(params) {
			ordered = append(ordered, params[below])
		}
		if above := centre - distance - 1; above >= 0 {
			ordered = append(ordered, params[above])
		}
	}
	return ordered
}

func (s *server) titleOf(id string) string {
	if at := slices.IndexFunc(s.gallery.Fixtures, func(f *golden.Fixture) bool { return f.ID == id }); at >= 0 {
		return cmp.Or(s.gallery.Fixtures[at].Title, id)
	}
	return id
}
