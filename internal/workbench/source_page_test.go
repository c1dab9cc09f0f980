package workbench_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kibitz/kibitz"
)

// drop drops files on the page. Each is the script for its name and its parts, such as ["1. e4 *"], "a.pgn".
func (b *tab) drop(files ...string) {
	b.t.Helper()
	b.see("nav a", "Review")
	evaluate[bool](b, `{ const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File(`+
		strings.Join(files, `)); dataTransfer.items.add(new File(`)+
		`)); document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true})) }`)
}

func file(name, content string) string {
	return "[" + strconv.QuoteToASCII(content) + "], " + strconv.Quote(name)
}

func TestEachDroppedFileIsReadByItself(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 4}), newTab(t)
	b.do(chromedp.Navigate(address))
	b.drop(`[Uint8Array.of(0x1f, 0x8b, 8, 0)], "cut.pgn.gz"`,
		file("cut.pgn", "[White \"Cy\"] [Black \"Di\"] [Result \"1-0\"]\n1. e4 e5"), file("typo.pgn", "1. d4 d4 *"),
		`['[White "M', Uint8Array.of(0xfc), 'ller"]\n1. e4 1-0'], "latin.pgn"`)
	b.see("h2", "Müller")
	b.see(".notes", "cut.pgn.gz: ")
	b.see(".notes", "cut.pgn: game 1 (Cy – Di), line 2: the game is cut short")
	b.see(".notes", "typo.pgn: game 1, line 1: 1... d4 is illegal")
	b.look("notes", ".notes")
	b.click("button", "Dismiss")
	b.gone(".notes", "")
}

func TestTheFormIsKept(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 4}), newTab(t)
	b.do(chromedp.Navigate(address))
	b.set("[name=pgn]", "1. d4 *")
	b.look("form")
	b.click("button", "Sample game")
	b.click(".notice button", "Undo")
	b.set("[name=effort]", "none")
	b.click("[name=rules]", "lobbychess")
	b.do(chromedp.Reload())
	b.see("[name=pgn]", "1. d4 *")
	b.see("[name=effort]:has([value=none]:checked)", "")
	b.see("[name=rules]:checked", "lobbychess")

	b.set("[name=pgn]", "4k3/8/8/8/8/8/8/3RK3 w - - 0 1\n")
	b.click("button.primary", "Review")
	b.see(".play .piece.wr[data-square=d1]", "")
}

func TestFetchSaysWhatItWaitsFor(t *testing.T) {
	lichess := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch path.Base(r.URL.Path) {
		case "hangs":
			<-r.Context().Done()
		case "busy":
			w.WriteHeader(http.StatusTooManyRequests)
		case "portal":
			_, _ = io.WriteString(w, "<!doctype html><title>Log in</title>")
		case "ben":
			_, _ = io.WriteString(w, scholarsMate)
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	t.Cleanup(lichess.Close)
	t.Setenv("KIBITZ_LICHESS_URL", lichess.URL)
	address, b := serve(t, kibitz.Options{Depth: 4}), newTab(t)
	b.do(chromedp.Navigate(address))
	fetch := func(user string) {
		b.set("[name=user]", user)
		b.click("button", "Fetch games")
	}

	fetch("nobody")
	b.see(".problem", "not found")
	fetch("portal")
	b.see(".problem", "a web page in place of games: Log in")
	fetch("hangs")
	b.see(".progress", "Fetching the games")
	b.click("button", "Cancel")
	b.gone(".progress", "")
	fetch("ben") // which has its turn only once the site has been let go of
	b.see(".story", "White won")

	b.back()
	fetch("busy")
	b.see(".progress", "The site answers 429")
	b.look("fetch")
	b.click("button", "Cancel")
	b.gone(".progress", "")
}
