package npm_test

import (
	"bytes"
	"context"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/dev/npm"
	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/internal/dev/testenv/browser"
)

var screenshot = flag.String("screenshot", "", "a file in which to save the example site")

func TestThePackage(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds and installs the package")
	}
	site := npm.Install(t)
	t.Setenv("STOCKFISH", testenv.Program(t, "stockfish"))
	for name, check := range map[string]func(*testing.T, npm.Site){
		"is small and typed": isSmallAndTyped, "agrees with the command": agreesWithTheCommand, "in a browser": inABrowser,
		"under Node": func(t *testing.T, site npm.Site) { t.Helper(); site.Run(t, "node", "--test", "package.test.js") },
	} {
		t.Run(name, func(t *testing.T) { check(t, site) })
	}
}

func isSmallAndTyped(t *testing.T, site npm.Site) {
	t.Helper()
	tarball, err := os.Stat(site.Tarball)
	require.NoError(t, err)
	assert.LessOrEqual(t, tarball.Size(), int64(4_500_000))
	assert.Equal(t, "{}", strings.TrimSpace(site.Run(t, "npm", "pkg", "get", "scripts", "--prefix", "node_modules/kibitz")))
	site.Run(t, filepath.Join(testenv.Root(), "internal/ui/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext",
		"--target", "es2022", "main.ts")
}

func agreesWithTheCommand(t *testing.T, site npm.Site) {
	t.Helper()
	gallery, err := golden.Builtin()
	require.NoError(t, err)
	var rows []byte
	for _, f := range gallery.Fixtures {
		game, evidence, options := f.Setting()
		if past := options.From - 2; past > 0 { // enough for the rules to look back on
			game.Start, game.Moves, evidence = game.First(past).End(), game.Moves[past:], later{evidence, past}
			options.From = 2
		}
		rows = append(rows, npm.RowOf(t, game, evidence, options.From, 0)...)
	}
	pgn, err := os.ReadFile(filepath.Join(testenv.Root(), "fixtures/games/game-of-the-century.pgn"))
	require.NoError(t, err)
	for game, err := range kibitz.Games(kibitz.Input{Reader: bytes.NewReader(pgn)}) {
		require.NoError(t, err)
		rows = append(rows, npm.RowsOf(t, []*kibitz.Game{game}, 8)...)
	}
	site.Write(t, "rows.jsonl", rows)
	site.Write(t, "game.pgn", pgn)
	command := testenv.Build(t)
	for _, args := range [][]string{{"rows.jsonl", "kibitz"}, {"game.pgn", "kibitz", "7"}} {
		flags := []string{"review", args[0], "--rules", args[1], "--format", "json", "--no-cache", "--no-engine"}
		if len(args) > 2 {
			flags[len(flags)-1] = "--depth=" + args[2]
		}
		want := strings.Split(strings.TrimSpace(site.Run(t, command, flags...)), "\n")
		got := strings.Split(strings.TrimSpace(site.Run(t, "node", append([]string{"review.js"}, args...)...)), "\n")
		require.Len(t, got, len(want))
		for i := range want {
			require.JSONEq(t, want[i], got[i], "%s, game %d", args, i+1)
		}
	}
}

// later is the evidence of a game whose first plies have been cut off.
type later struct {
	engine.Evidence
	plies int
}

func (l later) Search(ctx context.Context, q engine.Query) (engine.Reading, error) {
	q.Ply += l.plies
	return l.Evidence.Search(ctx, q)
}

func inABrowser(t *testing.T, site npm.Site) {
	t.Helper()
	site.Run(t, "npm", "run", "build")
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(site.Folder, "public"))))
	defer server.Close()
	ctx := browser.Start(t)
	value := func(script string) string {
		result, err := chromedp.Run(ctx, chromedp.Evaluate[string]("String("+script+")"))
		require.NoError(t, err, script)
		return result
	}
	until := func(script, part string) {
		for !strings.Contains(value(script), part) {
			time.Sleep(50 * time.Millisecond) // the browser's own deadline ends it
		}
	}
	const said, shown = `document.querySelector("output").value`, `document.querySelector("kibitz-review").shadowRoot`
	require.NoError(t, chromedp.Do(ctx, chromedp.EmulateViewport(1200, 1000), chromedp.Navigate(server.URL)))
	until(`customElements.get("kibitz-review") !== undefined`, "true")
	value(`game = document.forms[0].pgn.value, document.forms[0].pgn.value = "1. e4 e5 2. Ke3", document.forms[0].requestSubmit()`)
	until(said, "Ke3")
	value(`document.forms[0].pgn.value = game, document.forms[0].requestSubmit()`)
	until(said, "Reviewed by Stockfish 19")

	value(`document.querySelector("kibitz-review").ply = 9`)
	value(shown + `.firstChild.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"}))`)
	until(shown+`.querySelector(".comment").textContent`, "Allows mate in 2")
	assert.Contains(t, value(`getComputedStyle(`+shown+`.querySelector("h2")).fontFamily`), "system-ui", "the page's font stays out")
	assert.Equal(t, "0px", value(`getComputedStyle(document.querySelector("button")).borderRadius`), "and its own styles stay in")
	if *screenshot != "" {
		picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(*screenshot, picture, 0o600))
	}
}
