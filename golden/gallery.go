package golden

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/base/yamltree"
)

// A Gallery is a set of fixtures, with a golden file for each rule set.
type Gallery struct {
	Fixtures []*Fixture
	files    fs.FS    // holds the golden files
	ruleSets []string // the names of the rule files among the fixtures
}

//go:embed verdicts
var builtinVerdicts embed.FS

var builtin = sync.OnceValues(func() (*Gallery, error) {
	gallery, err := Open(fixtures.Gallery)
	if err == nil {
		gallery.files = builtinVerdicts
	}
	return gallery, err
})

// Builtin returns the gallery that kibitz carries.
func Builtin() (*Gallery, error) { return builtin() }

// ErrEmpty is the error of a folder that is no gallery yet.
var ErrEmpty = errors.New("the folder holds no fixture")

// Open reads every fixture in a folder and below. Rule files may live there too.
// The error names every fixture that is faulty.
func Open(folder fs.FS) (*Gallery, error) {
	gallery := &Gallery{files: folder}
	var faults []error
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if extension := strings.ToLower(path.Ext(name)); entry.IsDir() || extension != ".yaml" && extension != ".yml" {
			return nil
		}
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		if source := text.Decode(data); !ruleFileKey.MatchString(source) {
			fixture, err := parseFixture(name, source)
			if err != nil {
				faults = append(faults, fmt.Errorf("%s: %w", name, err))
			}
			gallery.Fixtures = append(gallery.Fixtures, fixture)
		} else {
			var head struct{ Name string }
			_ = yaml.Unmarshal([]byte(source), &head) // its faults are reported when it is loaded
			gallery.ruleSets = append(gallery.ruleSets, cmp.Or(head.Name, strings.TrimSuffix(entry.Name(), path.Ext(name))))
		}
		return nil
	})
	if err = errors.Join(append(faults, err)...); err != nil {
		return nil, err
	}
	if len(gallery.Fixtures) == 0 {
		return nil, ErrEmpty
	}
	return gallery, nil
}

var (
	ruleFileKey  = regexp.MustCompile(`(?m)^(extends|use|params|let|functions|sentences|labels|words|grades|badges|motifs):`)
	goTypeInYAML = regexp.MustCompile(`field (\S+) not found in type \S+`)
	commaScore   = regexp.MustCompile(`\b(?:cp|mate): *(-?\d+[,.]\d+)`)
)

func parseFixture(name, source string) (*Fixture, error) {
	var head struct{ Format int }
	if yaml.Unmarshal([]byte(source), &head) != nil {
		if line, complaint := yamltree.SyntaxFault(source); line > 0 {
			return nil, fmt.Errorf("line %d: not valid YAML: %s", line, complaint)
		}
	} else if head.Format > Format {
		return nil, fmt.Errorf("the fixture has format %d, and this kibitz reads format %d", head.Format, Format)
	}
	if at := commaScore.FindStringSubmatchIndex(source); at != nil {
		return nil, fmt.Errorf("line %d: %s has a decimal comma or point, but a score is in whole centipawns",
			1+strings.Count(source[:at[0]], "\n"), source[at[2]:at[3]])
	}
	fixture := &Fixture{ID: strings.TrimSuffix(name, path.Ext(name)), file: name}
	decoder := yaml.NewDecoder(strings.NewReader(source))
	decoder.KnownFields(true)
	if err := decoder.Decode(fixture); err != nil {
		if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
			return nil, errors.New(goTypeInYAML.ReplaceAllString(strings.Join(typeErr.Errors, "; "), `unknown key "$1"`))
		}
		return nil, fmt.Errorf("not a fixture: %w", err)
	}
	return fixture, fixture.prepare()
}
