package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/internal/syntax"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// hashOf digests all that a spec means, and nothing of how it is written.
func hashOf(spec *syntax.Spec) string {
	digest := sha256.New()
	note := func(parts ...string) { fmt.Fprintf(digest, "%q\n", parts) }
	texts := func(key string, list ...*rulefile.Text) {
		for _, t := range list {
			if t != nil {
				note(key, text.OneLine(t.Value))
			}
		}
	}
	conditions := func(key string, list []rulefile.Text) {
		texts(key, lists.Map(list, func(t rulefile.Text) *rulefile.Text { return &t })...)
	}
	sentences := func(list []rulefile.Sentence) {
		for _, s := range list {
			conditions("if", s.When)
			texts("say", s.Say)
			texts("use", s.Use)
			texts("motif", s.Motif)
			texts("causes", s.Causes)
		}
	}
	shapes := func(key string, list []syntax.Shapes) {
		for _, s := range list {
			conditions(s.Color+" "+key, s.Of)
		}
	}
	for _, def := range spec.Scope.All {
		note(string(def.Kind), def.Name, def.Param.String())
		for _, argument := range def.Arguments {
			texts(argument.Name, &argument.Type)
		}
		sentences(def.Sentences)
		if def.Body != nil {
			texts("value", def.Body.Value)
			conditions("when", def.Body.When)
			for _, c := range def.Body.Cases {
				conditions("if", c.When)
				texts("then", &c.Value)
			}
		}
	}
	for _, section := range traces.Sections {
		for _, r := range spec.Rules[section] {
			head := r.RuleHead
			head.Doc = ""
			note(fmt.Sprintf("%#v", head))
			conditions("episode", r.Episode)
			conditions("when", r.When)
			sentences(r.Reason)
			texts("tactic", r.Tactic)
			texts("line", r.Line)
			texts("share", r.Proof.Share)
			sentences(r.Proof.Text)
			conditions("lines", r.Proof.Lines)
			conditions("squares", r.Squares)
			shapes("arrows", r.Arrows)
			shapes("marks", r.Marks)
		}
	}
	conditions("accuracy", spec.Accuracy.When)
	texts("move", spec.Accuracy.Move)
	texts("loss", spec.Accuracy.Loss)
	texts("game", spec.Accuracy.Game)
	texts("points", spec.Accuracy.Points)
	note(fmt.Sprint(spec.Bands))
	for _, id := range spec.LabelOrder {
		note(fmt.Sprintf("%#v", *spec.Labels[id]))
	}
	note(fmt.Sprintf("%q", spec.Words))
	return hex.EncodeToString(digest.Sum(nil)[:8])
}
