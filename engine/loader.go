package engine

import (
	"io/fs"
	"sync"

	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/internal/syntax"
	"github.com/kibitz/kibitz/rules"
)

// A Loader reads rule files. A faulty file is refused with a [Faults] error that
// holds all its faults.
type Loader struct {
	// Builtins holds the rule sets that go by name, each as NAME.yaml, and the packs, each
	// as packs/NAME.yaml.
	Builtins fs.FS
	// Vocabulary is what the rules can read and call. The zero value is the standard one.
	Vocabulary Vocabulary
	// Beside holds the texts that a file given to [Loader.Parse] can extend or use, by file name without any folder.
	Beside map[string]string
}

func (l Loader) files() syntax.Loader {
	return syntax.Loader{Builtins: l.Builtins, Beside: l.Beside, Params: facts.SettingParams()}
}

// Names lists the built-in rule sets.
func (l Loader) Names() []string { return l.files().Names() }

// Packs lists the built-in packs.
func (l Loader) Packs() []string { return l.files().Packs() }

// LoadUsing is [Loader.Load] with a built-in pack laid over the rule set, unless that uses it itself.
func (l Loader) LoadUsing(pack, nameOrPath string, settings ...string) (*Rules, error) {
	var faults rulefile.Log
	files := l.files()
	files.Use = []string{pack}
	return l.compile(files.Load(nameOrPath, &faults), settings, &faults)
}

// Load reads a built-in rule set, or else a file. Each setting has the form
// param=value.
func (l Loader) Load(nameOrPath string, settings ...string) (*Rules, error) {
	var faults rulefile.Log
	return l.compile(l.files().Load(nameOrPath, &faults), settings, &faults)
}

// Parse reads a rule file from memory. It may name built-in rule sets and packs, and those
// of Beside: nothing is read from disk. The name is used in messages.
func (l Loader) Parse(name string, data []byte, settings ...string) (*Rules, error) {
	var faults rulefile.Log
	return l.compile(l.files().Parse(name, data, &faults), settings, &faults)
}

func (l Loader) compile(spec *syntax.Spec, settings []string, faults *rulefile.Log) (*Rules, error) {
	if spec == nil {
		return nil, faults.Err()
	}
	spec, vocabulary := spec.With(settings, faults), l.Vocabulary.get()
	if !spec.IsAllBuiltin || len(settings) > 0 || l.Builtins != fs.FS(rules.FS) || l.Vocabulary.own != nil {
		return compile(spec, vocabulary, faults).result()
	}
	// Tests have found our own rule sets to be sound as they come.
	c := compileWith(spec, vocabulary, faults, func(c *lang.Compiler) { c.Defers = true })
	c.rules.whole = sync.OnceValue(func() *Rules { return compile(spec, vocabulary, &rulefile.Log{}).rules })
	return c.result()
}

// With returns the rule set with further settings, each of the form param=value. No file
// is read again.
func (r *Rules) With(settings ...string) (*Rules, error) {
	var faults rulefile.Log
	return Loader{Vocabulary: Vocabulary{r.manner.Vocabulary}}.compile(r.spec, settings, &faults)
}
