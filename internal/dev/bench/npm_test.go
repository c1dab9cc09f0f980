package bench

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/npm"
	"github.com/kibitz/kibitz/internal/dev/testenv"
)

// releasedLoader builds what the last release has to do to load the default rules. It takes the repository's root.
const releasedLoader = `mkdir -p released/load && git -C "$0" archive 443a05f | tar -x -C released && cd released &&
echo 'package main; import ("github.com/kibitz/kibitz/engine"; "github.com/kibitz/kibitz/rules")
func main() { if _, err := (engine.Loader{Builtins: rules.FS}).Load("kibitz"); err != nil { panic(err) } }' > load/main.go &&
GOOS=js GOARCH=wasm go build -o ../released.wasm ./load && cp "$(go env GOROOT)/lib/wasm/wasm_exec.js" ../wasm_exec.cjs`

// BenchmarkPackage measures the npm package under Node.
func BenchmarkPackage(b *testing.B) {
	site := npm.Install(b)
	site.Run(b, "sh", "-c", releasedLoader, testenv.Root())
	site.Write(b, "kibitz.wasm", programOf(b, site))
	site.Write(b, "rows.jsonl", npm.RowsOf(b, every(corpus(b, "lichess.pgn"), 4, 128), 12))
	measure := func(name string) float64 {
		x, err := strconv.ParseFloat(strings.TrimSpace(site.Run(b, "node", "--expose-gc", "bench.js", name)), 64)
		require.NoError(b, err)
		return x
	}
	tarball, err := os.Stat(site.Tarball)
	require.NoError(b, err)
	b.ReportMetric(float64(tarball.Size())/1e6, "MB")
	b.ReportMetric(median(7, func() float64 { return measure("load") / measure("old-load") }), "x-released-load")
	b.ReportMetric(median(7, func() float64 { return measure("start") / measure("old-load") }), "x-released-to-start")
	b.ReportMetric(measure("judge"), "x-searching")
	b.ReportMetric(measure("memory"), "x-memory")
}

func programOf(b *testing.B, site npm.Site) []byte {
	b.Helper()
	module, err := os.ReadFile(filepath.Join(site.Folder, "node_modules", "kibitz", "program.js"))
	require.NoError(b, err)
	_, packed, _ := bytes.Cut(module, []byte(`export const wasm = "`))
	zipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(bytes.TrimRight(packed, "\";\n"))))
	require.NoError(b, err)
	wasm, err := io.ReadAll(zipped)
	require.NoError(b, err)
	return wasm
}
