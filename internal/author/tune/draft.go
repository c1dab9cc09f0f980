package tune

import (
	"errors"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// A Draft is a rule file as its author has it just now, which may be half written.
type Draft struct {
	Text   string
	Faults engine.Faults
	// Rules are the file's. While it has faults they are only what it extends and uses, with
	// those of its params that can be read.
	Rules *engine.Rules

	packs Packs
	base  *engine.Rules
}

// Read returns the draft of a text. The base is a built-in rule set, which stands in for
// whatever a faulty file fails to extend.
func Read(text string, packs Packs, base *engine.Rules) Draft {
	rules, err := Parse(text, packs)
	faults, _ := errors.AsType[engine.Faults](err) // a text can fail in no other way
	if err != nil {
		rules = salvage(text, packs, base)
	}
	return Draft{text, faults, rules, packs, base}
}

// salvage reads the parts of a faulty file that decide its params, less each line at fault.
func salvage(text string, packs Packs, base *engine.Rules) *engine.Rules {
	const attempts = 8 // a fault of YAML hides those after it
	file := linesOf(text)
	kept := slices.Concat(file.section("extends"), file.section("use"), file.section("params"))
	for range attempts {
		if kept.section("extends") == nil {
			kept = append(kept, "extends: "+base.Name())
		}
		rules, err := Parse(kept.String(), packs)
		if err == nil {
			return rules
		}
		faults, _ := errors.AsType[engine.Faults](err)
		for _, fault := range faults {
			if fault.File == FileName && fault.Line >= 1 && fault.Line <= len(kept) {
				kept[fault.Line-1] = ""
			}
		}
	}
	return base
}

// ErrNoPlace means that a setting is sound, but cannot be written until the file is YAML again.
var ErrNoPlace = errors.New("the params cannot be edited until the file's faults are mended")

// With returns the draft with a setting, of the form param=value, written into its text.
func (d Draft) With(setting string) (Draft, error) {
	changed, err := d.Rules.With(setting)
	if faults, isFaulty := errors.AsType[engine.Faults](err); isFaulty {
		return d, errors.New(strings.Join(lists.Map(faults, func(f engine.Fault) string { return f.Message }), "; "))
	} else if err != nil {
		return d, err
	}
	name, _, _ := text.CutSetting(setting)
	params := changed.Params()
	text, err := withParam(d.Text, params[slices.IndexFunc(params, func(p engine.Param) bool { return p.Name == name })])
	if err != nil {
		return d, err
	}
	return Read(text, d.packs, d.base), nil
}
