package workbench

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/manual"
	"github.com/kibitz/kibitz/internal/author/tune"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// maxSettings bounds a request, since each setting costs two compilations.
const maxSettings = 200

// The editor's text is the one truth. A control's change is a setting, which the
// server writes into that text.
type draftRequest struct {
	Base     string     `json:"base"`
	RuleFile *string    `json:"ruleFile"` // nil asks for a new one
	Packs    tune.Packs `json:"packs"`
	Set      []string   `json:"set"`
}

// A draftView describes a rule file. A faulty one is an ordinary state of an editor, and no
// failed request: it has no name, notes or words, and only the params that can be read.
type draftView struct {
	RuleFile    string           `json:"ruleFile"`
	Waiting     []string         `json:"waiting,omitempty"` // the settings to send again, once the faults are mended
	Refused     []string         `json:"refused,omitempty"` // why each of the other unwritten ones is wrong
	Faults      engine.Faults    `json:"faults,omitempty"`
	Notes       engine.Faults    `json:"notes,omitempty"`
	Name        string           `json:"name,omitempty"`
	Base        string           `json:"base"` // the philosophy that it is compared with
	Words       []manual.Chapter `json:"words,omitempty"`
	Params      []engine.Param   `json:"params,omitempty"`
	Definitions []engine.Entry   `json:"definitions,omitempty"`
}

// baseRules returns the built-in rule set that a request names.
func baseRules(name string) (*engine.Rules, error) {
	set, err := ruleset.Builtin(name)
	if err != nil {
		return nil, badRequest("%w", err)
	}
	return set, nil
}

// editDraft judges nothing, so that it can answer every key and every step of a slider.
func (s *server) editDraft(ctx context.Context, w http.ResponseWriter, request draftRequest) error {
	base, err := baseRules(request.Base)
	if err != nil {
		return err
	} else if len(request.Set) > maxSettings {
		return badRequest("a request is limited to %d settings", maxSettings)
	}
	if request.RuleFile == nil {
		request.RuleFile = new(tune.Scaffold("my-"+request.Base, base))
	}
	var view draftView
	draft := tune.Read(*request.RuleFile, request.Packs, base)
	for _, setting := range request.Set {
		if err := ctx.Err(); err != nil {
			return err
		}
		draft, err = draft.With(setting)
		if errors.Is(err, tune.ErrNoPlace) {
			view.Waiting = append(view.Waiting, setting)
		} else if err != nil {
			view.Refused = append(view.Refused, setting+": "+err.Error())
		}
	}
	view.RuleFile, view.Faults, view.Params, view.Definitions = draft.Text, draft.Faults, draft.Rules.Params(), draft.Rules.Definitions()
	view.Base = cmp.Or(draft.Rules.Builtin(), request.Base)
	if draft.Faults == nil {
		view.Name, view.Notes, view.Words = draft.Rules.Name(), draft.Rules.Notes(), manual.Chapters(draft.Rules)
	}
	return answer(w, view)
}

func listGlossary() tune.Glossary { return tune.NewGlossary(engine.Reference()) }

// decodeFile answers with a file's text as the command line would read it.
func decodeFile(_ context.Context, w http.ResponseWriter, body []byte) error {
	return answer(w, text.UnixLines(text.Decode(body)))
}
