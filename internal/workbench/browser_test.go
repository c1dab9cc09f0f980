package workbench_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	testbrowser "github.com/kibitz/kibitz/internal/dev/testenv/browser"
)

var (
	screenshots = flag.String("screenshots", "", "a folder in which to save each page, at two widths, light and dark")
	patience    = flag.Duration("patience", 90*time.Second, "how long a page may take to show what a test expects")
	lag         = flag.Duration("lag", 0, "delay each request of a page by a random time, up to this")
)

// A tab drives one page of a real browser. When the test ends, it fails if the
// page logged an error or asked anything of a host that is not loopback. A request that fails is
// no error of the page's, and a click or a key that drops the focus is.
type tab struct {
	t         *testing.T
	ctx       context.Context //nolint:containedctx // it is the tab
	downloads string
}

func newTab(t *testing.T) *tab {
	t.Helper()
	ctx := testbrowser.Start(t)
	b := &tab{t, ctx, t.TempDir()}
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
	require.NoError(t, err)
	_, err = chromedp.CallBrowser(ctx, browser.SetPermission,
		browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: "granted"})
	require.NoError(t, err)
	if *lag > 0 {
		_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
			Source: fmt.Sprintf(`fetch = ((send) => async (...request) => {
				await new Promise((go) => setTimeout(go, Math.random() ** 2 * %d))
				return send(...request)
			})(fetch)`, lag.Milliseconds()),
		})
		require.NoError(t, err)
	}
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
	for deadline := time.Now().Add(*patience); !evaluate[bool](b, "Boolean("+condition+")"); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("still not true: %s\nThe page reads:\n%.900s", condition,
				evaluate[string](b, `document.body.innerText.replace(/\s+/g, " ")`))
		}
	}
}

// see waits until a visible element holds a text.
func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.until(find(selector, text))
}

// centre scrolls to an element and returns where it is. The editor's menus stand off the screen until their first frame.
func (b *tab) centre(selector, text string) (x, y float64) {
	b.t.Helper()
	b.until(`((e) => {
		e?.scrollIntoView({block: "nearest"})
		const r = e?.getBoundingClientRect()
		window.centre = r && [r.x + r.width / 2, r.y + r.height / 2]
		return r?.bottom > 0
	})(` + find(selector, text) + `)`)
	at := evaluate[[]float64](b, "window.centre")
	return at[0], at[1]
}

func (b *tab) click(selector, text string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.centre(selector, text)))
	b.keepsFocus()
}

func (b *tab) keepsFocus() {
	b.t.Helper()
	assert.NotEqual(b.t, "BODY", evaluate[string](b, "document.activeElement.tagName"), "the focus is dropped")
}

// tabsTo presses Tab until the focus is on an element, which may take so many presses at most.
func (b *tab) tabsTo(selector, text string, most int) {
	b.t.Helper()
	b.see(selector, text)
	for presses := 0; !evaluate[bool](b, "document.activeElement === "+find(selector, text)); presses++ {
		require.Less(b.t, presses, most, "%s %q is too many presses of Tab away", selector, text)
		b.press(kb.Tab)
	}
}

// reload loads the page anew, once its address holds a text.
func (b *tab) reload(address string) {
	b.t.Helper()
	b.at(address)
	b.do(chromedp.Reload())
}

// at waits until the address holds a text.
func (b *tab) at(address string) {
	b.t.Helper()
	b.until("location.hash.includes(" + strconv.Quote(address) + ")")
}

func (b *tab) back() { evaluate[bool](b, "history.back(), true") }

// gone waits until no visible element holds a text.
func (b *tab) gone(selector, text string) {
	b.t.Helper()
	b.until("!" + find(selector, text))
}

// stands waits until a piece, such as wq, is on a square.
func (b *tab) stands(piece, square string) {
	b.t.Helper()
	b.see(fmt.Sprintf(".piece.%s[data-square=%q]", piece, square), "")
}

// move clicks on two squares.
func (b *tab) move(from, to string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.square(from)))
	b.do(chromedp.MouseClickXY(b.square(to)))
}

// enter types a move.
func (b *tab) enter(move string) {
	b.t.Helper()
	b.set(".move-field input", "")
	b.click(".move-field input", "")
	b.press(move + kb.Enter)
}

// clipboard returns what the page has copied.
func (b *tab) clipboard() string {
	b.t.Helper()
	evaluate[bool](b, "window.pasted = undefined, navigator.clipboard.readText().then((text) => { window.pasted = text }), true")
	b.until("window.pasted !== undefined")
	return evaluate[string](b, "window.pasted")
}

// square returns where a square is on the visible board, whichever way that faces.
func (b *tab) square(name string) (x, y float64) {
	b.t.Helper()
	x, y = b.centre(".board", "")
	size := evaluate[float64](b,
		`((e) => e.offsetWidth * (e.querySelector('.rank[data-square="h1"]') ? -1 : 1))(`+find(".board", "")+")") / 8
	return x + (float64(name[0]-'a')-3.5)*size, y - (float64(name[1]-'1')-3.5)*size
}

func (b *tab) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
	b.keepsFocus()
}

// set gives a control a value, as pasting or picking would.
func (b *tab) set(selector, value string) {
	b.t.Helper()
	b.see(selector, "")
	evaluate[bool](b,
		`((e) => { e.value = `+strconv.Quote(value)+
			`; return ["input", "change"].every((n) => e.dispatchEvent(new Event(n, {bubbles: true}))) })(`+find(selector, "")+`)`)
}

func (b *tab) downloaded(name string) string {
	b.t.Helper()
	var data []byte
	require.Eventually(b.t, func() bool {
		data, _ = os.ReadFile(filepath.Join(b.downloads, name))
		return len(data) > 0
	}, time.Minute, 25*time.Millisecond, "%s was not downloaded", name)
	require.NoError(b.t, os.Remove(filepath.Join(b.downloads, name))) // so that the next has this name too
	return string(data)
}

// look checks that a page never scrolls sideways, and that the elements which some selectors pick
// are whole in view at its top, on a phone and on a laptop. It saves screenshots if asked to.
func (b *tab) look(name string, inView ...string) {
	b.t.Helper()
	for _, selector := range inView {
		b.see(selector, "")
	}
	for _, screen := range []struct{ width, height int64 }{{320, 568}, {390, 720}, {1280, 800}} {
		b.do(chromedp.EmulateViewport(screen.width, screen.height))
		assert.LessOrEqual(b.t, evaluate[int64](b, "scrollTo(0, 0), document.documentElement.scrollWidth"), screen.width,
			"%s scrolls sideways", name)
		// Whatever fonts this machine has, the page must fit one that is wider than any.
		assert.LessOrEqual(b.t, evaluate[int64](b, `((sheet) => {
			sheet.replaceSync("* { font-family: monospace !important; letter-spacing: 0.15em !important }");
			document.adoptedStyleSheets = [sheet];
			try { return document.documentElement.scrollWidth } finally { document.adoptedStyleSheets = [] }
		})(new CSSStyleSheet())`), screen.width, "%s scrolls sideways in a wide font", name)
		if screen.width == 320 {
			continue
		}
		for _, selector := range inView {
			bottom := evaluate[float64](b, find(selector, "")+".getBoundingClientRect().bottom")
			assert.LessOrEqual(b.t, bottom, float64(screen.height), "in %s at %v, %s is out of view", name, screen, selector)
		}
		if *screenshots != "" {
			b.shoot(fmt.Sprintf("%s-%d", name, screen.width))
		}
	}
}

func (b *tab) shoot(name string) {
	b.t.Helper()
	for _, scheme := range []string{"dark", "light"} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		require.NoError(b.t, err)
		b.until("document.getAnimations().length === 0")
		image, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		require.NoError(b.t, err)
		require.NoError(b.t, os.WriteFile(filepath.Join(*screenshots, name+"-"+scheme+".png"), image, 0o600))
	}
}
