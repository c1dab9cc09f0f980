// Command bundle writes the front end's src/record.ts, and then its dist from its src. It runs in the folder that has both.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

func main() {
	types, err := recordModule()
	if err == nil {
		err = os.WriteFile(recordPath, types, 0o600)
	}
	if err == nil {
		_, err = bundle(".", true)
	}
	if err != nil {
		log.Fatal(err)
	}
}

const recordPath = "src/record.ts"

// bundle builds the pages. Their scripts start with the licence of the library that they hold.
func bundle(folder string, write bool) ([]api.OutputFile, error) {
	licence, err := os.ReadFile(filepath.Join(folder, "node_modules/preact/LICENSE"))
	if err != nil {
		return nil, fmt.Errorf("%w: run make generate", err)
	}
	options := pages
	options.Write = write
	options.Banner = map[string]string{"css": banner, "js": fmt.Sprintf("%s\n/*! Preact. %s*/", banner, licence)}
	return build(folder, options)
}

var pages = api.BuildOptions{
	EntryPointsAdvanced: []api.EntryPoint{
		{InputPath: "src/report/main.tsx", OutputPath: "report"},
		{InputPath: "src/workbench/main.tsx", OutputPath: "workbench"},
	},
	Outdir: "dist", Format: api.FormatIIFE, Target: api.ES2022,
	MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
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
