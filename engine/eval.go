package engine

import (
	"context"
	"encoding/json"
	"strings"

	"gopkg.in/yaml.v3"
)

// Eval returns the value of an expression as JSON. It can read the rule set's
// params and lets. It is about the game's last move or, if there is none, about
// its start position. A value that is unknown comes back as null, with why.
func (r *Rules) Eval(ctx context.Context, source string, game Game, evidence Evidence, options Options) (value json.RawMessage, why string, err error) {
	var faults Faults
	c := compileSpec(r.spec, &faults)
	available := needs(0)
	if len(game.Moves) > 0 {
		available = needVerdict
	}
	d := &document{"expression", each(strings.Split(source, "\n"), func(line string) []rune { return []rune(line) }), &faults}
	e := c.expression(whole(scalar{text: source, doc: d, node: &yaml.Node{Line: 1, Column: 1}}, ""), available, wantAnything)
	if e == nil {
		return nil, "", faults.sorted()
	}
	s, err := newSession(ctx, c.rules, game, evidence, options)
	if err != nil {
		return nil, "", err
	}
	result, err := e.runAsLet(s.newFrame(max(len(game.Moves)-1, 0), s.Depths[len(s.Depths)-1]))
	if isUnknown(err) {
		return json.RawMessage("null"), err.Error(), nil
	} else if err != nil {
		return nil, "", cause(err)
	}
	value, err = json.Marshal(forJSON(result))
	return value, "", err
}
