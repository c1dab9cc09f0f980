// Command bundle writes the front end's generated types, and then its dist from its src. Given a version and a folder, it
// writes the npm package there instead. It runs in the folder that has src.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

func main() {
	work := generate
	if len(os.Args) == 3 {
		work = func() error { return pack(context.Background(), os.Args[1], os.Args[2]) }
	}
	if err := work(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	for path, module := range generated {
		types, err := module()
		if err == nil {
			err = os.WriteFile(path, types, 0o600)
		}
		if err != nil {
			return err
		}
	}
	_, err := bundle(".", true)
	return err
}

var generated = map[string]func() ([]byte, error){"src/record.ts": recordModule, "src/package/report.ts": reportModule}

// bundle builds the pages. Each script starts with the licences of the libraries that it holds.
func bundle(folder string, write bool) (all []api.OutputFile, err error) {
	if _, err := os.Stat(filepath.Join(folder, "node_modules")); err != nil {
		return nil, fmt.Errorf("%w: run make generate", err)
	}
	for _, page := range []string{"report", "workbench"} {
		options := api.BuildOptions{
			EntryPointsAdvanced: []api.EntryPoint{{InputPath: "src/" + page + "/main.tsx", OutputPath: page}},
			Outdir:              "dist", Format: api.FormatIIFE, Target: api.ES2022,
		}
		files, err := build(folder, options)
		if err != nil {
			return nil, err
		}
		notices, err := licences(folder, files[0].Contents)
		if err != nil {
			return nil, err
		}
		options.Write, options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = write, true, true, true
		options.Banner = map[string]string{"css": banner, "js": banner + notices}
		files, err = build(folder, options)
		if err != nil {
			return nil, err
		}
		all = append(all, files...)
	}
	return all, nil
}

// fromPackage finds the comment that stands before each module of a script that is not minified.
var fromPackage = regexp.MustCompile(`(?m)^\s*// node_modules/((?:@[^/]+/)?[^/]+)/`)

// licences returns a comment for each licence of a script's packages.
func licences(folder string, script []byte) (string, error) {
	packages := map[string][]string{}
	for _, match := range fromPackage.FindAllSubmatch(script, -1) {
		name := string(match[1])
		licence, err := os.ReadFile(filepath.Join(folder, "node_modules", name, "LICENSE"))
		if err != nil {
			return "", err
		}
		packages[string(licence)] = slices.Compact(append(packages[string(licence)], name))
	}
	var comments strings.Builder
	for _, licence := range slices.Sorted(maps.Keys(packages)) {
		fmt.Fprintf(&comments, "\n/*! %s. %s*/", strings.Join(packages[licence], ", "), licence)
	}
	return comments.String(), nil
}

const banner = "/* Code generated from internal/ui/src by go generate. DO NOT EDIT. */"

// build bundles in a folder. A warning fails it as an error does.
func build(folder string, options api.BuildOptions) (_ []api.OutputFile, err error) {
	options.AbsWorkingDir, err = filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	options.Bundle = true
	result := api.Build(options)
	if faults := append(result.Errors, result.Warnings...); len(faults) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles, nil
}
