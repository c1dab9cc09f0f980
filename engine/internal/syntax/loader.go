package syntax

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A Loader reads rule files.
type Loader struct {
	// Builtins holds each rule set that goes by name as NAME.yaml, and each pack as
	// packs/NAME.yaml. The parts of either are packs/NAME/*.yaml. It may be nil.
	Builtins fs.FS
	// Use names built-in packs to lay over the rule set, unless it uses them itself.
	Use []string
	// Beside holds the files that one in memory can name, by their names without any folder.
	Beside map[string]string
	// Params are there in every rule set, without being declared.
	Params []rulefile.Param
}

// A shelf is one of the two kinds of file that another can name.
type shelf struct{ folder, noun, verb, key string }

var (
	ruleSets = shelf{"", "rule set", "extend", "extends"}
	packs    = shelf{"packs/", "pack", "use", "use"}
)

// Names lists the built-in rule sets.
func (l Loader) Names() []string { return l.names(ruleSets) }

// Packs lists the built-in packs.
func (l Loader) Packs() []string { return l.names(packs) }

func (l Loader) names(from shelf) []string {
	if l.Builtins == nil {
		return nil
	}
	files, _ := fs.Glob(l.Builtins, from.folder+"*.yaml") // the pattern is well formed
	return lists.Map(files, func(file string) string { return strings.TrimSuffix(path.Base(file), ".yaml") })
}

// Load reads a built-in rule set, or else a file. The result is nil if the faults leave
// nothing to compile: without its base, a file would seem full of unknown names.
func (l Loader) Load(nameOrPath string, faults *rulefile.Log) *Spec {
	src, ok := l.builtin(ruleSets, nameOrPath)
	if !ok {
		var err error
		src, err = readSource(nameOrPath)
		if errors.Is(err, fs.ErrNotExist) {
			faults.Add(rulefile.Place{File: nameOrPath}, "there is no such file or built-in rule set%s",
				text.Suggest(nameOrPath, l.Names()))
			return nil
		} else if err != nil {
			faults.Add(rulefile.Place{File: nameOrPath}, "%v", err)
			return nil
		}
	}
	return l.load(src, faults)
}

// Parse is [Loader.Load] for a file in memory, which can name no file on disk.
func (l Loader) Parse(name string, data []byte, faults *rulefile.Log) *Spec {
	return l.load(source{name: name, data: data}, faults)
}

// A source is the text of one rule file.
type source struct {
	name    string
	data    []byte
	builtin string      // its name, if it is built in
	file    fs.FileInfo // if it is on disk
	isPack  bool
}

func (a source) is(b source) bool {
	if a.file != nil || b.file != nil {
		return os.SameFile(a.file, b.file)
	}
	return a.name == b.name && a.builtin == b.builtin
}

// pack names what the file is a part of, or else the file.
func (a source) pack() string {
	if a.builtin == "" {
		return "./" + a.name
	}
	name, _, _ := strings.Cut(a.builtin, "/")
	return name
}

func (l Loader) builtin(from shelf, name string) (source, bool) {
	if l.Builtins == nil || from == ruleSets && strings.Contains(name, "/") {
		return source{}, false
	}
	file := from.folder + name + ".yaml"
	data, err := fs.ReadFile(l.Builtins, file)
	return source{name: file, data: data, builtin: name, isPack: from == packs}, err == nil
}

func readSource(path string) (source, error) {
	file, err := os.Open(path)
	if err != nil {
		return source{}, err
	}
	defer file.Close()
	src := source{name: path}
	src.file, err = file.Stat()
	if err != nil {
		return source{}, err
	}
	src.data, err = io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	return src, err
}

// A loading is one rule set being read.
type loading struct {
	Loader
	spec   *Spec
	faults *rulefile.Log
	files  int
}

func (l Loader) load(src source, faults *rulefile.Log) *Spec {
	run := &loading{Loader: l, spec: newSpec(l.Params), faults: faults}
	run.spec.IsAllBuiltin = src.builtin != ""
	run.layCommon()
	if !run.layer([]source{src}) {
		return nil
	}
	for _, name := range l.Use {
		pack, ok := l.builtin(packs, name)
		if !ok {
			faults.Add(rulefile.Place{File: name}, "there is no such built-in pack%s", text.Suggest(name, l.Packs()))
			return nil
		}
		name, description := run.spec.Name, run.spec.Description
		if !run.layer([]source{src, pack}) {
			return nil
		}
		run.spec.Name, run.spec.Description = name, description
	}
	for section, rules := range run.spec.Rules {
		run.spec.Rules[section] = slices.DeleteFunc(rules, func(r *Rule) bool { return r.isPlace })
	}
	return run.spec
}

// layer applies the last file of a chain, after what that file extends and then what it
// uses. It reports whether every file could be read.
func (l *loading) layer(chain []source) bool {
	src, s := chain[len(chain)-1], l.spec
	if src.builtin != "" && slices.ContainsFunc(s.packs, src.is) && !bytes.Contains(src.data, []byte("labels:")) {
		return true // as below, without parsing it again
	}
	d, root := parseDocument(src.name, src.data, l.faults)
	if root == nil {
		return false
	}
	d.isBuiltin, d.Pack = src.builtin != "", src.pack()
	top := d.entries(root, "the rule file", topKeys...)
	if n := fieldOf(root, "format"); n != nil && n.Value != strconv.Itoa(Format) {
		d.fail(n, "this kibitz reads rule format %d, not %q", Format, text.Clip(n.Value, 20))
		return false
	}
	if src.isPack && slices.ContainsFunc(s.packs, src.is) { // all else is in place, and may have been overridden since
		if n := fieldOf(root, "labels"); n != nil {
			s.readLabels(d, n, true)
		}
		return true
	}
	whole := l.layerNamed(d, root, chain)
	if !whole {
		top = slices.DeleteFunc(top, func(e entry) bool { return ruleKeys[traces.Section(e.key.Value)] != nil })
	}
	s.Name, s.Description = strings.TrimSuffix(filepath.Base(src.name), filepath.Ext(src.name)), ""
	if src.file != nil {
		s.Files = append(s.Files, src.name)
	}
	s.apply(d, top, src.isPack)
	switch {
	case src.isPack:
		s.packs = append(s.packs, src)
	case src.builtin != "":
		s.Bases = slices.Insert(s.Bases, 0, src.builtin)
		s.dropSpareLabels()
	}
	if whole && len(chain) == 1 && !src.isPack && l.faults.Err() == nil &&
		len(s.Rules[traces.SectionGrades])+len(s.Rules[traces.SectionBadges])+len(s.Rules[traces.SectionMotifs]) == 0 {
		d.fail(root, "the rule set has no grades, badges or motifs")
	}
	return whole
}

// layerNamed applies the files that a file names.
func (l *loading) layerNamed(d *document, root *yaml.Node, chain []source) bool {
	apply := func(from shelf, n *yaml.Node) bool {
		named, ok := l.resolve(d, from, n, chain)
		return ok && l.layer(append(chain, named))
	}
	if n := fieldOf(root, "extends"); n != nil && chain[len(chain)-1].isPack {
		d.fail(n, "a pack cannot extend a rule set: only the file that uses it can")
		return false
	} else if n != nil && !apply(ruleSets, n) {
		return false
	}
	whole := true
	if n := fieldOf(root, "use"); n != nil && !isNull(n) {
		for _, item := range oneOrMany(n) {
			whole = !l.faults.Full() && apply(packs, item) && whole
		}
	}
	return whole
}

// resolve finds the file that an extends or use key names.
func (l *loading) resolve(d *document, from shelf, n *yaml.Node, chain []source) (source, bool) {
	ref, ok := d.scalar(n, from.key)
	if !ok {
		return source{}, false
	}
	named, ok := l.builtin(from, ref.Value)
	if !ok {
		var err error
		named, err = l.sibling(from, chain[len(chain)-1], ref.Value)
		if err != nil {
			d.fail(n, "cannot %s %q: %v", from.verb, text.Clip(ref.Value, 80), err)
			return source{}, false
		}
	}
	const longestChain, mostFiles = 16, 64
	named.isPack = from == packs
	if chain[len(chain)-1].builtin == "" {
		l.files++
	}
	switch names := lists.Map(append(chain, named), func(src source) string { return src.name }); {
	case slices.ContainsFunc(chain, named.is):
		d.fail(n, "%s forms a cycle: %s", from.key, strings.Join(names, " -> "))
	case len(slices.DeleteFunc(append(slices.Clone(chain), named), func(src source) bool { return src.isPack })) > longestChain:
		d.fail(n, "the extends chain is over the limit of %d files", longestChain)
	case l.files > mostFiles:
		d.fail(n, "the rule set is over the limit of %d files", mostFiles)
	default:
		return named, true
	}
	return source{}, false
}

// sibling reads a rule file by its path from another. A stranger's file must not
// be able to have just any file read and quoted back in a message.
func (l Loader) sibling(from shelf, naming source, ref string) (source, error) {
	switch extension := strings.ToLower(filepath.Ext(ref)); {
	case extension != ".yaml" && extension != ".yml":
		return source{}, fmt.Errorf("it is neither a built-in %s nor a .yaml file%s", from.noun, text.Suggest(ref, l.names(from)))
	case naming.file == nil:
		name := path.Base(strings.ReplaceAll(ref, `\`, "/"))
		if data, isGiven := l.Beside[name]; isGiven {
			return source{name: name, data: []byte(data)}, nil
		}
		return source{}, fmt.Errorf("only a built-in %s can be named here, or a file that is given with this one%s", from.noun,
			text.Suggest(ref, l.names(from)))
	case filepath.IsAbs(ref):
		return source{}, errors.New("the path must be relative to this file")
	}
	file := filepath.Join(filepath.Dir(naming.name), filepath.FromSlash(strings.ReplaceAll(ref, `\`, "/")))
	if info, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		return source{}, fmt.Errorf("there is no file %s", file)
	} else if err == nil && !info.Mode().IsRegular() {
		return source{}, fmt.Errorf("%s is not an ordinary file", file)
	}
	return readSource(file)
}
