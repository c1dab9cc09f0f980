package prose

import (
	"regexp"
	"slices"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// An Account tells a player how one rule gives its label.
//
// The doc of a built-in rule speaks for its built-in conditions. All else that decides is spelt out: any other condition, a let
// that another file has changed, and each threshold that no doc names.
type Account struct {
	Section    traces.Section
	ID, Label  string
	Doc        string
	Conditions []string
	Thresholds []rulefile.Param
}

var placeholder = regexp.MustCompile(`\{\{\s*(\w+)\s*\}\}`)

func (s *RuleSet) param(name string) *rulefile.Definition {
	if def := s.Scope.Find(rulefile.KindParam, name, rulefile.TopLayer); def != nil && def.Kind == rulefile.KindParam {
		return def
	}
	return nil
}

// filled gives a doc the current values of the params that it names.
func (s *RuleSet) filled(doc string) string {
	return placeholder.ReplaceAllStringFunc(doc, func(written string) string {
		if def := s.param(placeholder.FindStringSubmatch(written)[1]); def != nil {
			return def.Param.String()
		}
		return written
	})
}

// Accounts tells of some rules. Each threshold stands with the first that reads it.
func (s *RuleSet) Accounts(rules []*Rule) []Account {
	accounts, told := make([]Account, len(rules)), map[string]bool{}
	for i, r := range rules {
		accounts[i] = Account{Section: r.Section, ID: r.ID, Label: r.Label, Doc: r.Doc}
		if r.IsDocStale {
			accounts[i].Doc = ""
		}
		for _, named := range placeholder.FindAllStringSubmatch(accounts[i].Doc, -1) {
			told[named[1]] = true
		}
	}
	for i, r := range rules {
		a, conditions := &accounts[i], slices.Concat(r.Episode, r.When)
		a.Doc = s.filled(a.Doc)
		for _, e := range conditions {
			if a.Doc == "" || !e.IsBuiltin() {
				a.Conditions = append(a.Conditions, PlainPhrase(e))
				for _, sym := range e.Reads {
					told[sym.Name] = told[sym.Name] || sym.Constant != nil
				}
			}
		}
		_, names := lang.Behind(conditions...)
		for _, sym := range names {
			_, isNumber := sym.Constant.(float64)
			switch def := s.param(sym.Name); {
			case told[sym.Name]:
			case isNumber && def != nil:
				a.Thresholds = append(a.Thresholds, def.Param)
			case sym.Body != nil && !sym.Body.IsBuiltin() && slices.ContainsFunc(conditions, (*lang.Expression).IsBuiltin):
				a.Conditions = append(a.Conditions, changed(sym)...)
			}
			told[sym.Name] = true
		}
	}
	return accounts
}

// changed words what a user's file has made of a let. Its parts are symbols of their own.
func changed(let *lang.Symbol) []string {
	switch {
	case let.Body.Cases != nil:
		return nil
	case let.Name == let.Body.Source():
		return []string{PlainPhrase(let.Body)}
	default:
		return []string{wording{isPlain: true}.named(let) + " here means: " + PlainPhrase(let.Body)}
	}
}
