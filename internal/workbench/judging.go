package workbench

import (
	"cmp"
	"slices"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/tune"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/ruleset"
)

// judging is the part of a request that says how to judge.
type judging struct {
	Rules    []string      `json:"rules"`    // names that the server offers
	RuleFile string        `json:"ruleFile"` // the text of a further rule set
	Packs    tune.Packs    `json:"packs"`    // the files that it names
	Effort   kibitz.Effort `json:"effort"`
	NoEngine bool          `json:"noEngine"`
	Live     bool          `json:"live"`
}

var efforts = []kibitz.Effort{kibitz.Quick, kibitz.Standard, kibitz.Deep}

// allowedEfforts are those up to the one that the server was started with.
func (s *server) allowedEfforts() []kibitz.Effort {
	return efforts[:slices.Index(efforts, cmp.Or(s.Options.Effort, kibitz.Standard))+1]
}

func (s *server) ruleSet(name string) (*engine.Rules, error) {
	var names []string
	for _, set := range s.ruleSets {
		if set.Name() == name {
			return set, nil
		}
		names = append(names, set.Name())
	}
	return nil, badRequest("there is no rule set %.40q%s", name, text.Suggest(name, names))
}

func (s *server) options(j judging) (kibitz.Options, error) {
	options := s.Options
	options.Rules, options.Live, options.NoEngine = nil, j.Live, j.NoEngine || options.NoEngine
	allowed := s.allowedEfforts()
	options.Effort = cmp.Or(j.Effort, allowed[len(allowed)-1])
	if !slices.Contains(allowed, options.Effort) {
		return options, badRequest("this server's efforts are %v, not %.20q", allowed, j.Effort)
	}
	if len(j.Rules) > maxRuleSets {
		return options, badRequest("a request is limited to %d rule sets", maxRuleSets)
	}
	for _, name := range j.Rules {
		set, err := s.ruleSet(name)
		if err != nil {
			return options, err
		}
		options.Rules = append(options.Rules, set)
	}
	if j.RuleFile != "" {
		set, err := tune.Parse(j.RuleFile, j.Packs)
		if err != nil {
			return options, err
		}
		options.Rules = append(options.Rules, set)
	}
	if len(options.Rules) == 0 {
		options.Rules = s.ruleSets[:1]
	}
	return options, nil
}

type ruleSetInfo struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Builtin     bool           `json:"builtin"`
	Params      []engine.Param `json:"params"`
	Labels      []engine.Label `json:"labels"`
}

type offer struct {
	Rules   []ruleSetInfo   `json:"rules"`
	Efforts []kibitz.Effort `json:"efforts"`
}

func (s *server) listRules() offer {
	o := offer{Efforts: s.allowedEfforts()}
	for _, set := range s.ruleSets {
		o.Rules = append(o.Rules, ruleSetInfo{set.Name(), set.Description(), ruleset.IsBuiltin(set.Name()), set.Params(), set.Labels()})
	}
	return o
}
