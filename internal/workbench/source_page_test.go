package workbench_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kibitz/kibitz"
)

func TestEveryDroppedFileLoads(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 4}), newTab(t)
	b.do(chromedp.Navigate(address))
	b.set("[name=pgn]", "1. d4 *")
	b.look("form")
	// The first file mixes UTF-8 and Windows-1252, and the second is cut short.
	evaluate[bool](b, `{ const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(['[Site "Müller"]\n[Round "M', Uint8Array.of(0xfc), 'ller"]\n', `+strconv.Quote(operaGame)+`], "opera.pgn"));
		dataTransfer.items.add(new File([Uint8Array.of(0x1f, 0x8b, 8, 0)], "cut.pgn.gz"));
		dataTransfer.items.add(new File([`+strconv.Quote(scholarsMate)+`], "mate.pgn"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true})) }`)
	b.see("[name=pgn]", `[Site "Müller"]`)
	b.see("[name=pgn]", `[Round "Müller"]`)
	b.see("[name=pgn]", "Qxf7#")
	b.see(".note", "cut.pgn.gz is not loaded")
	b.see(".notice", "2 files are loaded.")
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
	fetch("hangs")
	b.see(".progress", "Fetching the games")
	b.click("button", "Cancel")
	b.gone(".progress", "")
	fetch("ben") // which has its turn only once the site has been let go of
	b.see("[name=pgn]", "Qxf7#")
	b.click("button.primary", "Review")
	b.see(".story", "You lost")

	b.back()
	fetch("busy")
	b.see(".progress", "The site answers 429")
	b.look("fetch")
	b.click("button", "Cancel")
	b.gone(".progress", "")
	b.see("[name=pgn]", "Qxf7#")
}

func TestDamageInADroppedFileNamesIt(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 4}), newTab(t)
	b.do(chromedp.Navigate(address))
	b.see("[name=pgn]", "")
	evaluate[bool](b, `{ const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(['[Result "1-0"]\n1. e4 e5'], "cut.pgn"));
		dataTransfer.items.add(new File(['1. d4 d4 *'], "typo.pgn"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true})) }`)
	b.see(".notice", "2 files are loaded.")
	b.click("button.primary", "Review")
	b.see(".note", "cut.pgn: game 1, line 2: the game is cut short")
	b.see(".note", "typo.pgn: game 1, line 1: 1... d4 is illegal")
}
