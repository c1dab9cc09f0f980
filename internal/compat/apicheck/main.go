// Apicheck runs apidiff on two checkouts of the module, and fails if the newer one
// breaks the exported API of the older.
//
//	apicheck RELEASED_DIR CURRENT_DIR
//
// The apidiff command cannot be used as it is. It exits with 0 whatever it finds, and
// takes a type that has moved behind an alias for a changed one without looking inside.
package main

import (
	"errors"
	"fmt"
	"go/types"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: apicheck RELEASED_DIR CURRENT_DIR")
	}
	broken, err := check(os.Args[1], os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	if len(broken) > 0 {
		log.Fatal("The released API is broken:\n" + strings.Join(broken, "\n"))
	}
	fmt.Println("apidiff: the released API is intact")
}

// check lists the incompatible changes between the modules in two folders.
func check(releasedDir, currentDir string) (broken []string, err error) {
	released, releasedErr := load(releasedDir)
	current, currentErr := load(currentDir)
	if err := errors.Join(releasedErr, currentErr); err != nil {
		return nil, err
	}
	for path, old := range released {
		if current[path] == nil {
			broken = append(broken, path+": removed")
			continue
		}
		for _, message := range breaks(old, current[path]) {
			broken = append(broken, path+": "+message)
		}
	}
	slices.Sort(broken)
	return slices.Compact(broken), nil
}

// load returns the packages that other modules can import, by path.
func load(dir string) (map[string]*types.Package, error) {
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedTypes | packages.NeedImports | packages.NeedDeps}, "./...")
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 || len(loaded) == 0 {
		return nil, fmt.Errorf("%s holds no module that builds", dir)
	}
	public := map[string]*types.Package{}
	for _, p := range loaded {
		if p.Name != "main" && !slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
			public[p.PkgPath] = p.Types
		}
	}
	return public, nil
}

// breaks compares a package with its new self, and each type that is now an alias
// with what it stands for.
func breaks(old, current *types.Package) []string {
	messages := incompatible(old, current)
	for _, name := range old.Scope().Names() {
		alias, ok := current.Scope().Lookup(name).(*types.TypeName)
		if !ok || !alias.IsAlias() || !alias.Exported() {
			continue
		}
		if moved, ok := types.Unalias(alias.Type()).(*types.Named); ok {
			aboutIt := regexp.MustCompile(`^\(?\*?` + name + `\b`)
			messages = append(messages, slices.DeleteFunc(incompatible(old, moved.Obj().Pkg()), func(m string) bool { return !aboutIt.MatchString(m) })...)
		}
	}
	return messages
}

var (
	typeChange = regexp.MustCompile(`: changed from (.*) to (.*)$`)
	qualifier  = regexp.MustCompile(`(?:[\w.-]+/)+\w+\.`)
)

// incompatible leaves out the changes in which types differ only in their package.
func incompatible(old, current *types.Package) (messages []string) {
	for _, change := range apidiff.Changes(old, current).Changes {
		sides := typeChange.FindStringSubmatch(qualifier.ReplaceAllString(change.Message, ""))
		if !change.Compatible && (sides == nil || sides[1] != sides[2]) {
			messages = append(messages, change.Message)
		}
	}
	return messages
}
