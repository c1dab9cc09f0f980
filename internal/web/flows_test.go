package web_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/rules"
)

const operaGame = `[Event "Paris Opera"] [Date "1858.??.??"] [White "Morphy, Paul"] [Black "Duke of Brunswick"] [Result "1-0"]

1. e4 {[%clk 0:10:00]} e5 {[%clk 0:09:58]} 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0

`

const scholarsMate = `[White "Ana"] [Black "Ben"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0` + "\n\n"

// openReport saves an HTML report, and opens it as a file.
func (b *tab) openReport(address string, request map[string]any, fragment string) {
	b.t.Helper()
	request["format"] = "html"
	status, page := post(b.t, address+"/api/review", request)
	require.Equal(b.t, http.StatusOK, status, page)
	path := filepath.Join(b.t.TempDir(), "report.html")
	require.NoError(b.t, os.WriteFile(path, []byte(page), 0o600))
	b.do(chromedp.Navigate("file://" + path + fragment))
}

func TestReportPage(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 12}), newTab(t)
	b.openReport(address, map[string]any{"pgn": operaGame + scholarsMate + "1. e4 e5 2. Ke3 *", "rules": []string{"kibitz", "lobbychess"}}, "")
	b.see(".index", "Ke3 is illegal")
	b.look("index")
	b.click("a", "Morphy")
	b.see(".comment", "Step through")

	b.press(kb.ArrowRight + kb.ArrowRight)
	b.see(".comment", "1...e5")
	b.see(".clock", "9:58")
	b.see(".head-part", "Philidor Defense")
	b.until(`location.hash === "#game=1&ply=2"`)
	b.press(kb.End + kb.ArrowLeft + kb.ArrowLeft)
	b.see(".comment .chip", "Brilliant")
	b.see(`.badged[data-square="b8"]`, "!!")
	b.see(`.piece.wr[data-square="d1"]`, "")
	b.see(".opinions", "lobbychess")
	b.see(".eval-bar", "#1")
	b.look("report")

	b.click("button", "Explain")
	b.see(".explain .rule", "brilliant-sacrifice")
	b.see(".explain .values", "score.after = mate in 1")
	b.click(".line button", "Nxb8")
	b.see(`.piece.bn[data-square="b8"]`, "")
	b.look("explain")
	b.press(kb.Escape)
	b.see(`.piece.wq[data-square="b8"]`, "")

	b.click("button", "lobbychess")
	b.press(kb.End)
	b.until("!" + find(".comment .verdict-head", "Great"))
	b.click("button", "Live")
	b.see(".comment .verdict-head", "Great")

	b.press("f")
	b.see(".above-part", "Morphy")
	b.click(".moment", "16.Qb8+")
	b.see(".comment", "16.Qb8+")
	b.click(".plot svg", "")
	b.until(`/ply=1[67]$/.test(location.hash)`) // half way through 33

	evaluate[string](b, `location.hash = "#game=2&ply=6"`)
	b.see(".comment", "Blunder")
	b.see(".arrow", "")
	b.click("button", "Retry my mistakes")
	b.click(".retry button", "Black")
	b.see(".retry", "3...Nf6")
	b.click(".move-field input", "")
	b.press("a6" + kb.Enter)
	b.see(".retry", "a6 is not the best move")
	b.look("retry")
	b.press(evaluate[string](b, "games[1].reviews[0].verdicts[5].better.san") + kb.Enter)
	b.see(".retry", "Correct")
	b.press(kb.Enter)
	b.see(".retry", "That was the last one")
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `</script><img src=x onerror=console.error(1)><b id=injected>`
	quoted, err := json.Marshal(markup)
	require.NoError(t, err)
	ruleFile := strings.ReplaceAll("name: X\nlabels: {X: {name: X, glyph: X, tone: error}}\ngrades: [{label: X, reason: X}]", "X", string(quoted))
	game := `[White "` + markup + `"] [Event "` + markup + `"] 1. e4 {[%eval 0.2] ` + markup + `} e5 *`

	address, b := serve(t, kibitz.Options{Depth: 6}), newTab(t)
	b.openReport(address, map[string]any{"pgn": game, "ruleFile": ruleFile, "noEngine": true}, "#ply=1")
	b.see(".comment p", markup)
	b.see("h2", markup)
	assert.False(t, evaluate[bool](b, `Boolean(document.querySelector("#injected, img"))`))

	b.do(chromedp.Navigate(address + "/#tune"))
	b.see(".param", "")
	b.set("[name=ruleFile]", ruleFile)
	b.see(".moved", markup)
	assert.False(t, evaluate[bool](b, `Boolean(document.querySelector("#injected, img"))`))
}

func TestWorkbenchReviewAndTune(t *testing.T) {
	lichess := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(scholarsMate)) }))
	defer lichess.Close()
	t.Setenv("KIBITZ_LICHESS_URL", lichess.URL)
	address, b := serve(t, kibitz.Options{Depth: 12}), newTab(t)
	b.do(chromedp.Navigate(address))

	b.set("[name=user]", "ana")
	b.click("button", "Fetch games")
	b.see("[name=pgn]", "Qxf7#")

	b.set("[name=pgn]", fixtures.FamousGames)
	b.click("button.primary", "Review")
	b.see("#review-tab", " of 1")
	b.look("progress")
	b.click("button", "Cancel")
	b.see("#review-tab", "Cancelled")

	// The file mixes UTF-8 and Windows-1252.
	evaluate[bool](b, `{ const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(['[Site "Müller, M', Uint8Array.of(0xfc), 'ller"] ', `+strconv.Quote(operaGame)+`], "opera.pgn"));
		document.querySelector("[name=pgn]").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true})) }`)
	b.see("[name=pgn]", "Müller, Müller")
	b.click("button.primary", "Review")
	b.see(".viewer", "Morphy")
	b.look("review")
	for format, file := range map[string]string{"PGN": "review.pgn", "JSON": "review.json", "CSV": "review.csv", "HTML": "review.html", "TEXT": "review.txt"} {
		b.click("button", format)
		assert.Regexp(t, `Puts\s+the\s+queen\s+on\s+b8`, b.downloaded(file))
	}

	b.click("nav a", "Tune")
	b.set("[name=base]", "wintrchess")
	b.see("[name=ruleFile]", "extends: wintrchess")
	b.see(".moved", "In the gallery: none")
	b.set(`[type=range][aria-label=bestLoss]`, "0.04")
	b.see("[name=ruleFile]", "\n  bestLoss: 0.04")
	b.see(".moved li button", "")
	b.set("[name=criticalGap]", "0.4")
	b.see(".moved", "Only move that keeps a won attack")
	b.see(".moved details", "criticalGap = 0.4")
	b.look("tune")
	b.click("button", "Download rule file")
	tuned, err := engine.Loader{Builtins: rules.FS}.Parse("tuned", []byte(b.downloaded("my-wintrchess.yaml")))
	require.NoError(t, err)
	same, err := kibitz.LoadRules("wintrchess", "bestLoss=0.04", "criticalGap=0.4")
	require.NoError(t, err)
	assert.Equal(t, same.Hash(), tuned.Hash())

	b.set("[name=ruleFile]", "extends: wintrchess\nbadges:\n  - label: wow\n    when: move.isTopp\n")
	b.see(".faults", `Line 4: rule "wow": unknown name "move.isTopp"`)
	b.see(".gutter .faulty", "4")
}

func TestWorkbenchGalleryAndPlay(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 10}), newTab(t)
	b.do(chromedp.Navigate(address + "/#gallery"))
	b.see("article", "Byrne-Fischer")
	assert.Zero(t, evaluate[int](b, `document.querySelectorAll(".opinions").length`), "a verdict shows before the call")
	b.click(".calls button", "Brilliant")
	b.see("article", "kibitz agrees")
	assert.Equal(t, 6, evaluate[int](b, `document.querySelectorAll(".opinions tr").length`))
	b.look("gallery")

	b.click("nav a", "Play")
	b.see(".turn", "White to move")
	b.do(chromedp.MouseClickXY(b.square("f2")), chromedp.MouseClickXY(b.square("f3")))
	b.see(".turn", "Black to move")
	b.see(".commentary", "Gedult") // a verdict that arrives during a drag redraws the board
	fromX, fromY := b.square("e7")
	toX, toY := b.square("e5")
	b.do(chromedp.DragAndDropXY(fromX, fromY, toX, toY))
	b.see(".commentary", "1...e5")
	b.click(".move-field input", "")
	b.press("Ke3" + kb.Enter)
	b.see(".move-field", "Ke3 is not a legal move")
	b.set(".move-field input", "g4")
	b.press(kb.Enter)
	b.see(".commentary", "Allows mate in 1")
	b.press("qh4" + kb.Enter)
	b.see(".turn", "Checkmate. Black wins")
	b.see(".commentary li", "Checkmate.")
	b.look("play")
	b.click("button", "Review the game")
	b.see(".viewer .summary", "Blunder")

	b.click("nav a", "Play")
	b.set("[name=fen]", "8/4P3/8/8/8/k7/8/4K3 w - - 0 1")
	b.set("[name=you]", "white")
	b.see(`.piece.wp[data-square="e7"]`, "")
	b.do(chromedp.MouseClickXY(b.square("e7")), chromedp.MouseClickXY(b.square("e8")))
	b.click(".promotion button", "rook")
	b.see(".commentary", "1.e8=R")
	b.see(".commentary", "1...K")
	b.click("button", "Take back")
	b.see(`.piece.wp[data-square="e7"]`, "")
}
