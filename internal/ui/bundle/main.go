// Command bundle writes the front end's dist from its src. It runs in the folder that has both.
package main

import (
	"errors"
	"log"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

func main() {
	options := pages
	options.Write = true
	if _, err := build(".", options); err != nil {
		log.Fatal(err)
	}
}

var pages = api.BuildOptions{
	EntryPointsAdvanced: []api.EntryPoint{
		{InputPath: "src/report/main.tsx", OutputPath: "report"},
		{InputPath: "src/workbench/main.tsx", OutputPath: "workbench"},
	},
	Outdir: "dist", Format: api.FormatIIFE, Target: api.ES2022,
	MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	Banner: map[string]string{"js": banner, "css": banner},
}

const banner = "/* Code generated from internal/ui/src by go generate. DO NOT EDIT. */"

// build bundles in a folder. A warning fails it as an error does.
func build(folder string, options api.BuildOptions) (_ []api.OutputFile, err error) {
	if options.AbsWorkingDir, err = filepath.Abs(folder); err != nil {
		return nil, err
	}
	options.Bundle = true
	result := api.Build(options)
	if faults := append(result.Errors, result.Warnings...); len(faults) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles, nil
}
