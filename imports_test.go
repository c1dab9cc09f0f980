package kibitz_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/kibitz/kibitz"

// layersIn reads the folders of each row of the architecture's table.
func layersIn(t *testing.T) (layers [][]string) {
	t.Helper()
	page, err := os.ReadFile("docs/architecture.md")
	require.NoError(t, err)
	_, table, _ := strings.Cut(string(page), "| Folder | Holds |\n|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	for row := range strings.Lines(table) {
		layers = append(layers, strings.Split(strings.Trim(strings.Split(row, "|")[1], " `"), "`, `"))
	}
	return layers
}

// chessFree are the packages that know no chess, even by way of another.
var chessFree = []string{"engine/internal/lang"}

// importsOf lists what each package imports outside its tests, on any platform. Our own
// packages go by their folders. It reads the files itself, so that go test's cache sees them.
func importsOf(t *testing.T, root fs.FS) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	require.NoError(t, fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name() == "node_modules" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(root, name)
		require.NoError(t, err)
		if strings.Contains(string(source), "//go:build ignore\n") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		require.NoError(t, err)
		list := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
			list = append(list, imported)
		}
		slices.Sort(list)
		imports[path.Dir(name)] = slices.Compact(list)
		return nil
	}))
	return imports
}

func folderOf(imported string) (folder string, isOurs bool) {
	rest, isOurs := strings.CutPrefix(imported+"/", module+"/")
	return path.Clean(rest), isOurs
}

// placeOf returns the row of a package, or -1, and the folder by which it is there.
func placeOf(layers [][]string, folder string) (row int, group string) {
	for group = folder; ; group = path.Dir(group) {
		row = slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, group) })
		if row >= 0 || path.Dir(group) == "." {
			return row, group
		}
	}
}

func knowsChess(imports map[string][]string, folder string) bool {
	return folder == "predicates" || slices.ContainsFunc(imports[folder], func(imported string) bool {
		other, isOurs := folderOf(imported)
		return strings.HasPrefix(imported, "github.com/notnil/chess") || isOurs && knowsChess(imports, other)
	})
}

func breaches(layers [][]string, imports map[string][]string) (found []string) {
	for _, folder := range slices.Sorted(maps.Keys(imports)) {
		row, group := placeOf(layers, folder)
		if row < 0 {
			found = append(found, folder+" has no place in docs/architecture.md")
			continue
		}
		for _, imported := range imports[folder] {
			other, isOurs := folderOf(imported)
			switch otherRow, otherGroup := placeOf(layers, other); {
			case !isOurs || otherRow < 0 || otherGroup == group:
			case otherRow <= row:
				found = append(found, fmt.Sprintf("%s imports %s, which is not below it", folder, other))
			case strings.HasPrefix(other, "internal/dev/testenv"):
				found = append(found, fmt.Sprintf("%s imports %s, which is for tests", folder, other))
			}
		}
		if slices.Contains(chessFree, folder) && knowsChess(imports, folder) {
			found = append(found, folder+" must know no chess")
		}
	}
	return found
}

func TestImportsRunDownward(t *testing.T) {
	layers := layersIn(t)
	assert.Empty(t, breaches(layers, importsOf(t, os.DirFS("."))))
	for _, folder := range slices.Concat(layers...) {
		assert.DirExists(t, folder)
	}
}

func TestABreachOfTheOrderIsFound(t *testing.T) {
	importing := func(imported string) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil, "package p\nimport %q", imported)}
	}
	assert.Equal(t, []string{
		"cmd/kibitz imports internal/dev/testenv, which is for tests",
		"engine imports golden, which is not below it",
		"engine/internal/lang must know no chess",
		"internal/new has no place in docs/architecture.md",
		"internal/record imports predicates, which is not below it",
	}, breaches(layersIn(t), importsOf(t, fstest.MapFS{
		"cmd/kibitz/a.go":            importing(module + "/internal/dev/testenv"),
		"engine/up_windows.go":       importing(module + "/golden"),
		"engine/internal/lang/a.go":  importing(module + "/internal/record"),
		"internal/new/a.go":          importing("fmt"),
		"internal/record/a.go":       importing(module + "/predicates"),
		"internal/player/stats/a.go": importing(module + "/internal/player/play"),
		"predicates/a_test.go":       importing(module),
	})))
}
