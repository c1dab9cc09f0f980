package main

import (
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/kibitz/kibitz/internal/ui"
)

//go:embed manifest.json
var manifest string

const program = "github.com/kibitz/kibitz/cmd/kibitz-wasm"

// A packing is the npm package as it is put together in a folder.
type packing struct {
	folder string
	goRoot string
}

// pack writes kibitz-VERSION.tgz into a folder.
func pack(ctx context.Context, version, into string) error {
	folder, err := os.MkdirTemp("", "kibitz-npm")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	goRoot, err := run(ctx, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	p := packing{folder, strings.TrimSpace(goRoot)}
	err = errors.Join(p.modules(), p.program(ctx), p.types(ctx), p.notices(ctx),
		p.write("package.json", strings.Replace(manifest, "VERSION", semantic(version), 1)),
		p.copy("../../LICENSE", "LICENSE"), p.copy("../../docs/npm.md", "README.md"), os.MkdirAll(into, 0o750))
	if err != nil {
		return err
	}
	name, err := run(ctx, "npm", "pack", "--silent", "--pack-destination", into, folder)
	if err == nil {
		_, err = fmt.Fprintln(os.Stdout, filepath.Join(into, strings.TrimSpace(name)))
	}
	return err
}

// semantic makes a version that npm takes of what git describe says.
func semantic(version string) string {
	if regexp.MustCompile(`^v?\d+\.\d+\.\d+`).MatchString(version) {
		return strings.TrimPrefix(version, "v")
	}
	return "0.0.0-g" + version
}

// run returns what a command prints. A Go command builds for the browser.
func run(ctx context.Context, name string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOFLAGS="), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", name, err, out)
	}
	return string(out), nil
}

func (p packing) write(name, content string) error {
	return os.WriteFile(filepath.Join(p.folder, name), []byte(content), 0o600)
}

func (p packing) copy(path, name string) error {
	data, err := os.ReadFile(path)
	return errors.Join(err, p.write(name, string(data)))
}

func (p packing) modules() error {
	// In an element, a narrow layout goes by its own width, and nothing is inherited from the page.
	style := ":host{all:initial;display:block;container-type:inline-size}" +
		regexp.MustCompile(`@media ?\(max-width: ?(\d+px)\)\{`).ReplaceAllString(ui.Report().Style, "@container(max-width:$1){")
	for _, entry := range []string{"index.ts", "node.ts", "element.tsx"} {
		options := api.BuildOptions{
			EntryPoints: []string{"src/package/" + entry}, Outdir: p.folder, Format: api.FormatESModule, Target: api.ES2022,
			External: []string{"node:*", "./program.js"},
			Define:   map[string]string{"STYLE": strconv.Quote(style), "PIECE_AUTHOR": strconv.Quote(ui.PieceAuthor)},
		}
		files, err := build(".", options)
		if err != nil {
			return err
		}
		notices, err := licences(".", files[0].Contents)
		if err != nil {
			return err
		}
		options.Write, options.Banner = true, map[string]string{"js": notices}
		options.MinifyWhitespace, options.MinifyIdentifiers = notices != "", notices != ""
		if _, err := build(".", options); err != nil {
			return err
		}
	}
	return nil
}

// program writes the module that holds the worker's script and the Go program. As part of a module, they need nothing of a
// bundler or a server.
func (p packing) program(ctx context.Context) error {
	path := filepath.Join(p.folder, "kibitz.wasm")
	// Inlining adds a tenth to the download, so it is left to the code that runs most.
	_, err := run(ctx, "go", "build", "-trimpath", "-ldflags=-s -w",
		"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/runtime/...=",
		"-gcflags=github.com/kibitz/kibitz/predicates/...=", "-o", path, program)
	if err != nil {
		return err
	}
	wasm, err := os.ReadFile(path)
	glue, glueErr := os.ReadFile(filepath.Join(p.goRoot, "lib", "wasm", "wasm_exec.js"))
	worker, workerErr := build(".", api.BuildOptions{EntryPoints: []string{"src/package/worker.ts"}, Format: api.FormatIIFE})
	if err = errors.Join(err, glueErr, workerErr, os.Remove(path)); err != nil {
		return err
	}
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // that is a level
	_, err = zipper.Write(wasm)
	return errors.Join(err, zipper.Close(), p.write("program.js", fmt.Sprintf("export const script = %q;\nexport const wasm = %q;\n",
		append(glue, worker[0].Contents...), base64.StdEncoding.EncodeToString(packed.Bytes()))))
}

// types keeps the declarations that the package's own lead to, with the extensions that Node's way of finding them needs.
func (p packing) types(ctx context.Context) error {
	all := filepath.Join(p.folder, "all")
	if _, err := run(ctx, "npx", "tsc", "--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--stripInternal",
		"--rootDir", "src", "--outDir", all); err != nil {
		return err
	}
	imported := regexp.MustCompile(`from "(\.[^"]*)"`)
	err := os.MkdirAll(filepath.Join(p.folder, "types", "package"), 0o750)
	for wanted, i := []string{"package/index", "package/element"}, 0; err == nil && i < len(wanted); i++ {
		var source []byte
		source, err = os.ReadFile(filepath.Join(all, wanted[i]+".d.ts"))
		for _, match := range imported.FindAllSubmatch(source, -1) {
			if name := filepath.Join(filepath.Dir(wanted[i]), string(match[1])); !slices.Contains(wanted, name) {
				wanted = append(wanted, name)
			}
		}
		resolvable := imported.ReplaceAllString(string(source), `from "$1.js"`)
		err = errors.Join(err, p.write(filepath.Join("types", wanted[i]+".d.ts"), resolvable))
	}
	return errors.Join(err, os.RemoveAll(all))
}

// notices gathers the licences of Go and of the modules in the program.
func (p packing) notices(ctx context.Context) error {
	listed, err := run(ctx, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return err
	}
	var notices strings.Builder
	for _, line := range slices.Compact(slices.Sorted(strings.Lines("Go\t" + p.goRoot + "\n" + listed))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		files, _ := filepath.Glob(filepath.Join(folder, "[Ll][Ii][Cc][Ee][Nn]*")) // the pattern is well formed
		for _, file := range files {
			licence, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			fmt.Fprintf(&notices, "# %s\n\n%s\n", name, licence)
		}
	}
	return p.write("NOTICES", notices.String())
}
