package workbench_test

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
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
	b.openReport(address,
		map[string]any{"pgn": operaGame + scholarsMate + "1. e4 e5 2. Ke3 *", "rules": []string{"kibitz", "lobbychess"}}, "")
	b.see(".index", "Ke3 is illegal")
	b.look("index")
	b.click("a", "Morphy")
	b.see(".story", "White won.")

	b.press(kb.ArrowRight + kb.ArrowRight)
	b.see(".comment", "1...e5")
	b.see(".clock", "9:58")
	b.see(".heading", "Philidor Defense")
	b.until(`location.hash === "#game=1&ply=2"`)
	b.press(kb.End + kb.ArrowLeft + kb.ArrowLeft)
	b.see(".comment .chip", "Brilliant")
	b.see(`.badged[data-square="b8"]`, "!!")
	b.stands("wr", "d1")
	b.see(".opinions", "lobbychess")
	b.see(".eval-bar", "#1")
	b.look("report", ".board", ".verdict-head", ".controls")

	b.click("button", "Explain")
	b.see(".explain .words", "Puts the queen on b8")
	b.see(".explain .words", "Brilliant by its rule “brilliant-sacrifice”")
	b.gone(".explain .rule", "")
	b.click(".line button", "Nxb8")
	b.stands("bn", "b8")
	b.see(".eval-bar", "#1")
	b.look("explain")
	b.press(kb.Escape)
	b.stands("wq", "b8")
	b.click(".trace summary", "The rules that were tried")
	b.see(".explain .values", "score.after = mate in 1")

	b.click("button", "lobbychess")
	b.press(kb.End)
	b.gone(".comment .verdict-head", "Great")
	b.click("button", "Live")
	b.see(".comment .verdict-head", "Great")

	b.press("f")
	b.see(".stage > :first-child", "Morphy")
	b.click(".moment", "16.Qb8+")
	b.see(".comment", "16.Qb8+")
	b.click(".plot svg", "")
	b.until(`/ply=1[67]&/.test(location.hash)`) // half way through 33
	b.back()
	b.see("h1", "3 games")

	evaluate[string](b, `location.hash = "#game=2&ply=6"`)
	b.see(".comment", "Blunder")
	b.see(".arrow", "")
}

// In twoMates White passes over both Ra8# and Rb8#, and Black then gives up the queen.
const twoMates = `[White "Ana"] [Black "Ben"] [FEN "6k1/5ppp/8/7q/8/8/5PPP/RR4K1 w - - 0 1"] 1. h3 Qxh3 2. gxh3 *` + "\n\n"

// retries goes through the mistakes of twoMates, on a page that is open on it.
func (b *tab) retries() {
	b.t.Helper()
	b.click("button", "Retry my mistakes")
	b.see(".retry", "Mistake 1 of ")
	b.see(".retry", "1.h3")
	b.press(kb.ArrowRight + kb.End)
	b.see(".retry", "Mistake 1 of ")
	b.move("f2", "f3")
	b.see(".retry", "1.f3 is not good enough")
	b.see(".refutation", "1...")
	b.see(".arrow.in-red", "")
	assert.NotContains(b.t, evaluate[string](b, find(".retry", "")+".textContent"), "#", "a bad try gives the answer away")
	b.press(kb.ArrowRight)
	b.see(".refutation [aria-current=true]", "1...")
	b.see(".retry", "Mistake 1 of ")
	b.look("retry", ".board", ".refutation", ".controls")
	b.see("button", "Try again")
	b.do(chromedp.MouseClickXY(b.square("d4")))
	b.stands("wp", "f2")
	b.enter("Ra8")
	b.see(".retry", "Correct: 1.Ra8#")
	b.press(kb.ArrowRight)
	b.see(".retry", "Mistake 2 of ")
	b.reload("results=2")
	b.see(".retry", "Mistake 2 of ")

	b.click(".retry button", "White")
	b.enter("Rb8")
	b.see(".retry", "Correct: 1.Rb8#")
	b.click("button.primary", "Next")
	b.see(".retry", "2.gxh3")
	b.enter("gxh3")
	b.see(".retry", "is the move that was played")
	b.click("button", "Show the answer")
	b.see(".retry", "The answer is 2.R")
	b.click("button.primary", "Next")
	b.see(".score", "You found 1 of 2.")
}

func TestTheReportCarriesTheAnswersOfARetry(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 8}), newTab(t)
	b.openReport(address, map[string]any{"pgn": twoMates}, "")
	b.retries()

	b.openReport(address,
		map[string]any{"pgn": "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Qh5 {[%eval 0]} Ke7 {[%eval #1]} *", "noEngine": true}, "#ply=4")
	b.see(".comment", "Blunder")
	b.click("button", "Retry my mistakes")
	b.see(".retry", "Retry needs a chess engine")
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `</script><img src=x onerror=console.error(1)><b id=injected>`
	quoted, err := json.Marshal(markup)
	require.NoError(t, err)
	ruleFile := strings.ReplaceAll("name: X\nlabels: {X: {name: X, glyph: X, tone: error}}\ngrades: [{label: X, reason: X}]", "X",
		string(quoted))
	game := `[White "` + markup + `"] [Event "` + markup + `"] 1. e4 {[%eval 0.2] ` + markup + `} e5 *`

	address, b := serve(t, kibitz.Options{Depth: 6}), newTab(t)
	b.openReport(address, map[string]any{"pgn": game, "ruleFile": ruleFile, "noEngine": true}, "#ply=1")
	b.see(".comment p", markup)
	b.see("h2", markup)
	assert.False(t, evaluate[bool](b, `Boolean(document.querySelector("#injected, img"))`))
}

func TestTheReportCountsAGradeUnderABadge(t *testing.T) {
	const rules = "labels: {blunder: {nag: 4}}\ngrades: [{label: blunder}]\nbadges: [{label: miss, when: move.isCapture}]"
	address, b := serve(t, kibitz.Options{Depth: 1}), newTab(t)
	b.openReport(address, map[string]any{"pgn": "1. e4 d5 2. exd5 *", "ruleFile": rules}, "")
	b.see(".summary tr", "Blunder21")
	b.see(".summary tr", "Miss10")
}

func TestAProofStepsThroughBothLines(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 10}), newTab(t)
	b.openReport(address, map[string]any{"pgn": "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d6 5. Nxf7 *"}, "")
	b.see(".story", "no result")
	b.press(kb.End + kb.ArrowLeft)
	b.click("button", "Show the proof")
	b.see(".proof", "Played out, Black ends with")
	const first, second = ".pair .board:first-child ", ".pair .board:last-child "
	b.see(first+`.bp[data-square="d6"]`, "")
	b.see(second+`.bp[data-square="d5"]`, "")
	b.click(".proof button", "Next move")
	b.see(first+`.ringed[data-square="f7"]`, "")
	b.see(second+`.wp[data-square="d5"]`, "")
	b.look("proof")
}
