package web_test

import (
	"context"
	"flag"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/testenv"
)

var screenshots = flag.String("screenshots", "", "a folder in which to save each page, at two widths, light and dark")

// A tab drives one page of a real browser. When the test ends, it fails if the
// page logged an error or asked anything of a host that is not loopback.
type tab struct {
	t         *testing.T
	ctx       context.Context //nolint:containedctx // it is the tab
	downloads string
}

func newTab(t *testing.T) *tab {
	t.Helper()
	program := testenv.Program(t, "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopTimer := context.WithTimeout(context.Background(), 4*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &tab{t, ctx, t.TempDir()}
	b.do(chromedp.EmulateViewport(1280, 900))
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
	require.NoError(t, err)

	var watching sync.WaitGroup
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watching.Go(func() {
		for message, err := range messages {
			if err == nil {
				t.Errorf("the console says: %v", message)
			}
		}
	})
	watching.Go(func() {
		for event, err := range requests {
			if err == nil {
				address, _ := url.Parse(event.Request.URL)
				assert.Contains(t, []string{"", "127.0.0.1"}, address.Hostname(), "a request left loopback")
			}
		}
	})
	t.Cleanup(func() { closeTab(); stopBrowser(); stopTimer(); watching.Wait() })
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	require.NoError(b.t, err, script)
	return value
}

// find is a script that gives the first visible element that matches a selector
// and holds a text.
func find(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%s)].find((e) => e.checkVisibility() && (e.value + e.textContent + e.ariaLabel).includes(%s))`,
		strconv.Quote(selector), strconv.Quote(text))
}

func (b *tab) until(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !evaluate[bool](b, "Boolean("+condition+")"); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("still not true: %s\nThe page reads:\n%.600s", condition, evaluate[string](b, "document.body.innerText"))
		}
	}
}

// see waits until a visible element holds a text.
func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.until(find(selector, text))
}

// centre scrolls to an element and returns where it is.
func (b *tab) centre(selector, text string) (x, y float64) {
	b.t.Helper()
	b.see(selector, text)
	at := evaluate[[]float64](b, `((e) => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] })(`+find(selector, text)+`)`)
	return at[0], at[1]
}

func (b *tab) click(selector, text string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.centre(selector, text)))
}

// square returns where a square is on the visible board, seen from White's side.
func (b *tab) square(name string) (x, y float64) {
	b.t.Helper()
	x, y = b.centre(".board", "")
	size := evaluate[float64](b, find(".board", "")+".offsetWidth") / 8
	return x + (float64(name[0]-'a')-3.5)*size, y - (float64(name[1]-'1')-3.5)*size
}

func (b *tab) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// set gives a control a value, as pasting or picking would.
func (b *tab) set(selector, value string) {
	b.t.Helper()
	b.see(selector, "")
	evaluate[bool](b, `((e) => { e.value = `+strconv.Quote(value)+`; return ["input", "change"].every((n) => e.dispatchEvent(new Event(n, {bubbles: true}))) })(`+find(selector, "")+`)`)
}

func (b *tab) downloaded(name string) string {
	b.t.Helper()
	var data []byte
	require.Eventually(b.t, func() bool {
		data, _ = os.ReadFile(filepath.Join(b.downloads, name))
		return len(data) > 0
	}, time.Minute, 25*time.Millisecond, "%s was not downloaded", name)
	return string(data)
}

// look checks that the page fits a phone, and saves screenshots if asked to.
func (b *tab) look(name string) {
	b.t.Helper()
	for _, width := range []int64{390, 1280} {
		b.do(chromedp.EmulateViewport(width, 900))
		assert.LessOrEqual(b.t, evaluate[int64](b, "document.documentElement.scrollWidth"), width, "%s scrolls sideways", name)
		// Whatever fonts this machine has, the page must fit one that is wider than any.
		assert.LessOrEqual(b.t, evaluate[int64](b, `((sheet) => {
			sheet.replaceSync("* { font-family: monospace !important; letter-spacing: 0.15em !important }");
			document.adoptedStyleSheets = [sheet];
			try { return document.documentElement.scrollWidth } finally { document.adoptedStyleSheets = [] }
		})(new CSSStyleSheet())`), width, "%s scrolls sideways in a wide font", name)
		if *screenshots == "" {
			continue
		}
		for _, scheme := range []string{"dark", "light"} {
			_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
			})
			require.NoError(b.t, err)
			time.Sleep(400 * time.Millisecond) // for the pieces to slide
			image, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			require.NoError(b.t, err)
			require.NoError(b.t, os.WriteFile(filepath.Join(*screenshots, fmt.Sprintf("%s-%d-%s.png", name, width, scheme)), image, 0o600))
		}
	}
}
