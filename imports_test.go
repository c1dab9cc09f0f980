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

// layers is the order of docs/architecture.md. A package may import those of later lines,
// and none of its own line.
var layers = [][]string{
	{"internal/dev/bench", "internal/dev/testenv/reviewed", "cmd/kibitz", "predicates/human/internal/train", "internal/ui/bundle"},
	{"internal/workbench"},
	{"internal/report", "internal/author/fit"},
	{"internal/player/library"},
	{"internal/player/puzzle", "internal/player/retry"},
	{"internal/player/stats", "internal/game/selection", "internal/player/play", "internal/game/batch", "internal/author/tune", "internal/author/suite", "internal/record/story"},
	{"."},
	{"internal/record", "internal/dev/corpus"},
	{"internal/game/pgn", "internal/search/analysis", "internal/game/sites", "internal/ruleset"},
	{"internal/search/uci"},
	{"internal/author/mutation"},
	{"golden"},
	{"engine"},
	{"engine/internal/syntax", "engine/internal/facts", "engine/internal/prose"},
	{"engine/internal/lang"},
	{"internal/dev/testenv"},
	{"predicates/tactics", "predicates/human"},
	{"predicates/human/internal/network"},
	{"predicates/human/internal/features"},
	{"predicates", "predicates/internal/reach"},
	{"rules", "fixtures"},
	{"internal/movejson"},
	{"internal/core", "internal/game/header"},
	{"internal/base/text", "internal/base/yamltree", "internal/base/outfile", "internal/ui"},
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

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, folder) })
}

func knowsChess(imports map[string][]string, folder string) bool {
	return folder == "predicates" || slices.ContainsFunc(imports[folder], func(imported string) bool {
		other, isOurs := folderOf(imported)
		return strings.HasPrefix(imported, "github.com/notnil/chess") || isOurs && knowsChess(imports, other)
	})
}

func breaches(imports map[string][]string) (found []string) {
	for _, folder := range slices.Sorted(maps.Keys(imports)) {
		if layerOf(folder) < 0 {
			found = append(found, folder+" has no place in the order: add it to layers, and to docs/architecture.md")
			continue
		}
		for _, imported := range imports[folder] {
			switch other, isOurs := folderOf(imported); {
			case !isOurs || layerOf(other) < 0:
			case layerOf(other) <= layerOf(folder):
				found = append(found, fmt.Sprintf("%s imports %s, which is not below it", folder, other))
			case strings.HasPrefix(other, "internal/dev/testenv") && !strings.HasPrefix(folder, "internal/dev/testenv"):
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
	imports := importsOf(t, os.DirFS("."))
	assert.Empty(t, breaches(imports))

	page, err := os.ReadFile("docs/architecture.md")
	require.NoError(t, err)
	for _, folder := range slices.Concat(layers...) {
		_, exists := imports[folder]
		assert.True(t, exists, "layers names %s, which is no package", folder)
		assert.True(t, folder == "." || strings.Contains(string(page), "`"+folder+"`"), "docs/architecture.md leaves out %s", folder)
	}
}

func TestABreachOfTheOrderIsFound(t *testing.T) {
	importing := func(imported string) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil, "package p\nimport %q", imported)}
	}
	assert.Equal(t, []string{
		"engine imports golden, which is not below it",
		"engine/internal/lang must know no chess",
		"golden imports internal/dev/testenv, which is for tests",
		"internal/new has no place in the order: add it to layers, and to docs/architecture.md",
		"internal/record imports ., which is not below it",
		"internal/player/stats imports internal/player/play, which is not below it",
	}, breaches(importsOf(t, fstest.MapFS{
		"engine/up_windows.go":       importing(module + "/golden"),
		"engine/internal/lang/a.go":  importing(module + "/internal/core"),
		"golden/a.go":                importing(module + "/internal/dev/testenv"),
		"internal/core/a.go":         importing("github.com/notnil/chess"),
		"internal/new/a.go":          importing("fmt"),
		"internal/record/a.go":       importing(module),
		"internal/player/stats/a.go": importing(module + "/internal/player/play"),
		"internal/report/down.go":    importing(module),
		"predicates/a_test.go":       importing(module),
	})))
}
