package engine

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/text"
)

// A Loader reads rule files. A faulty file is refused with a [Faults] error that
// holds all its faults.
type Loader struct {
	// Builtins holds the rule sets that go by name, each as NAME.yaml.
	Builtins fs.FS
}

// Names lists the built-in rule sets.
func (l Loader) Names() []string {
	if l.Builtins == nil {
		return nil
	}
	files, _ := fs.Glob(l.Builtins, "*.yaml") // the pattern is well formed
	return each(files, func(file string) string { return strings.TrimSuffix(file, ".yaml") })
}

// Load reads a built-in rule set, or else a file. Each setting has the form
// param=value.
func (l Loader) Load(nameOrPath string, settings ...string) (*Rules, error) {
	src, ok := l.builtin(nameOrPath)
	if !ok {
		var err error
		if src, err = readSource(nameOrPath); errors.Is(err, fs.ErrNotExist) {
			message := "there is no such file or built-in rule set" + text.Suggest(nameOrPath, l.Names())
			return nil, Faults{{File: nameOrPath, Message: message}}
		} else if err != nil {
			return nil, Faults{{File: nameOrPath, Message: err.Error()}}
		}
	}
	return l.load(src, settings)
}

// Parse reads a rule file from memory. It may extend a built-in rule set, but no
// file: nothing is read from disk. The name is used in messages.
func (l Loader) Parse(name string, data []byte, settings ...string) (*Rules, error) {
	return l.load(source{name: name, data: data}, settings)
}

// A source is the text of one rule file.
type source struct {
	name    string
	data    []byte
	builtin string      // its name, if it is built in
	file    fs.FileInfo // if it is on disk
}

func (l Loader) builtin(name string) (source, bool) {
	if !slices.Contains(l.Names(), name) {
		return source{}, false
	}
	data, err := fs.ReadFile(l.Builtins, name+".yaml")
	return source{name: name + ".yaml", data: data, builtin: name}, err == nil
}

func readSource(path string) (source, error) {
	file, err := os.Open(path)
	if err != nil {
		return source{}, err
	}
	defer file.Close()
	src := source{name: path}
	if src.file, err = file.Stat(); err != nil {
		return source{}, err
	}
	src.data, err = io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	return src, err
}

func (l Loader) load(src source, settings []string) (*Rules, error) {
	var faults Faults
	s := &spec{rules: map[Section][]*ruleSpec{}, everGiven: map[domain][]string{}}
	// Without its base, a file would seem full of unknown names.
	if l.layer(s, []source{src}, &faults) {
		s.applySettings(settings, &faults)
		if c := compileSpec(s, &faults); len(faults) == 0 {
			return c.rules, nil
		}
	}
	return nil, faults.sorted()
}

// layer applies the last file of a chain, after whatever that file extends. It
// reports whether every file could be read.
func (l Loader) layer(s *spec, chain []source, faults *Faults) bool {
	src := chain[len(chain)-1]
	d, root := parseDocument(src.name, src.data, faults)
	if root == nil {
		return false
	}
	top, whole := d.entries(root, "the rule file", topKeys...), true
	for _, e := range top {
		if e.key.Value == "format" && e.value.Value != strconv.Itoa(Format) {
			d.fail(e.value, "this kibitz reads rule format %d, not %q", Format, text.Clip(e.value.Value, 20))
			return false
		}
	}
	for _, e := range top {
		if e.key.Value == "extends" {
			base, ok := l.resolve(d, e.value, chain)
			whole = ok && l.layer(s, append(chain, base), faults)
		}
	}
	if !whole {
		top = slices.DeleteFunc(top, func(e entry) bool { return ruleKeys[Section(e.key.Value)] != nil })
	}
	s.name, s.description = strings.TrimSuffix(filepath.Base(src.name), filepath.Ext(src.name)), ""
	if src.builtin != "" {
		s.bases = slices.Insert(s.bases, 0, src.builtin)
	}
	if src.file != nil {
		s.files = append(s.files, src.name)
	}
	s.apply(d, top)
	if whole && len(chain) == 1 && len(*faults) == 0 &&
		len(s.rules[SectionGrades])+len(s.rules[SectionBadges])+len(s.rules[SectionMotifs]) == 0 {
		d.fail(root, "the rule set has no grades, badges or motifs")
	}
	return whole
}

// resolve finds the file that an extends key names.
func (l Loader) resolve(d *document, n *yaml.Node, chain []source) (source, bool) {
	ref, ok := d.scalar(n, "extends")
	if !ok {
		return source{}, false
	}
	base, ok := l.builtin(ref.text)
	if !ok {
		var err error
		if base, err = l.sibling(chain[len(chain)-1], ref.text); err != nil {
			d.fail(n, "cannot extend %q: %v", text.Clip(ref.text, 80), err)
			return source{}, false
		}
	}
	const longestChain = 16
	repeats := slices.ContainsFunc(chain, func(src source) bool { return src.file != nil && base.file != nil && os.SameFile(src.file, base.file) })
	switch names := each(append(chain, base), func(src source) string { return src.name }); {
	case repeats:
		d.fail(n, "extends forms a cycle: %s", strings.Join(names, " -> "))
	case len(names) > longestChain:
		d.fail(n, "the extends chain is over the limit of %d files", longestChain)
	default:
		return base, true
	}
	return source{}, false
}

// sibling reads a rule file by its path from another. A stranger's file must not
// be able to have just any file read and quoted back in a message.
func (l Loader) sibling(from source, ref string) (source, error) {
	switch extension := strings.ToLower(filepath.Ext(ref)); {
	case extension != ".yaml" && extension != ".yml":
		return source{}, fmt.Errorf("it is neither a built-in rule set nor a .yaml file%s", text.Suggest(ref, l.Names()))
	case from.file == nil:
		return source{}, fmt.Errorf("only a built-in rule set can be extended here%s", text.Suggest(ref, l.Names()))
	case filepath.IsAbs(ref):
		return source{}, errors.New("the path must be relative to this file")
	}
	path := filepath.Join(filepath.Dir(from.name), filepath.FromSlash(strings.ReplaceAll(ref, `\`, "/")))
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return source{}, fmt.Errorf("there is no file %s", path)
	} else if err == nil && !info.Mode().IsRegular() {
		return source{}, fmt.Errorf("%s is not an ordinary file", path)
	}
	return readSource(path)
}
