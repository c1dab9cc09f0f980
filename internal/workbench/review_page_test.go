package workbench_test

import (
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

// In missedMate Ben allows mate, Ana misses it and gives up her queen, and Ben takes it.
const missedMate = `[White "Ana"] [Black "Ben"] [Result "0-1"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5 5. Nf3 d6 0-1` + "\n\n"

// review pastes games into the workbench, and has them reviewed.
func (b *tab) review(address, games string) {
	b.t.Helper()
	b.do(chromedp.Navigate(address + "/#review"))
	b.set("[name=pgn]", games)
	b.click("button.primary", "Review")
}

func (b *tab) count(selector string) int {
	b.t.Helper()
	return evaluate[int](b, "document.querySelectorAll(`"+selector+"`).length")
}

func TestAReviewOpensOnItsStory(t *testing.T) {
	shelf, b := serveLibrary(t, byDefault(t), "", "Ben"), newTab(t)
	b.review(shelf.address, missedMate)
	b.see(".story", "You won")
	b.see(".story li", "Allows mate")
	b.see(".story [aria-pressed=true]", "Black")
	b.see(".stage > :last-child", "Ben")
	b.look("story", ".board", ".story h3", ".controls")
	b.do(chromedp.EmulateViewport(390, 720))
	assert.True(t, evaluate[bool](b, `((e) => e.scrollHeight <= e.clientHeight)(`+find(".comment", "")+`)`), "the story is cut off")
	b.do(chromedp.EmulateViewport(1280, 800))
	b.tabsTo("button", "Next key moment", 2)
	b.press(kb.Enter)
	b.see(".key-moment", "Key moment 1 of 2")
	b.see(".comment", "3...Nf6??")
	b.see(".comment .reason", "Qxf7#")
	b.see(".arrow.in-red", "")
	b.press(kb.Enter)
	b.see(".comment", "4.d3??")
	b.see(".comment .chip", "Miss")
	b.see(".moves .move", "d3??")
	b.look("moment", ".board", ".verdict-head", ".controls")

	assert.Equal(t, 11,
		evaluate[int](b, `[...document.querySelectorAll(".summary .count")].reduce((n, e) => n + Number(e.textContent), 0)`))
	for _, label := range []string{"Miss", "Blunder"} {
		assert.Equal(t, 1, b.count(".moves [title="+label+"].move"), label)
	}
	assert.Equal(t, 2, b.count(`.summary .count[title$="Blunder"]`), "the Miss is one too")

	b.do(chromedp.EmulateViewport(390, 720))
	b.centre(".tabs", "")
	assert.Positive(t, evaluate[float64](b, "scrollY"))
	assert.Positive(t, evaluate[float64](b, find(".board", "")+".getBoundingClientRect().top"), "the board has scrolled away")
	b.do(chromedp.EmulateViewport(1280, 800))

	b.click("button", "Link")
	b.see(".notice", "The link is copied.")
	assert.Greater(t, evaluate[float64](b, find(".notice", "")+".getBoundingClientRect().top"), 400.0, "it covers the tabs")
	link := b.clipboard()
	b.reload("ply=7")
	b.see(".comment", "4.d3??")
	b.back()
	b.see("[name=pgn]", "Nxh5")
	_, listed := post(t, shelf.address+"/workbench/library", object{})
	assert.Contains(t, listed, "Ana")

	other := newTab(t)
	other.do(chromedp.Navigate(link))
	other.see(".comment", "4.d3??")
	other.click("button", "Start")
	other.click(".story button", "White")
	other.see(".story", "You lost")
	other.reload("side=White")
	other.see(".story", "You lost")
}

func TestAnyMoveCanBeTried(t *testing.T) {
	relay, b := newRelay(t, serve(t, kibitz.Options{Depth: 8})), newTab(t)
	b.review(relay.URL, missedMate)
	b.click(".moves .move", "3.Qh5")
	b.move("g7", "g6")
	b.see(".comment .verdict-head", "3...g6")
	b.see(".comment .chip", "")
	b.enter("Qxe5")
	b.see(".comment .verdict-head", "4.Qxe5+??")
	b.see(".eval-bar", "Evaluation -")
	b.see(".variation", "3...g6")
	b.look("variation", ".board", ".verdict-head", ".controls")
	b.press(kb.ArrowLeft)
	b.enter("Qf3")
	b.see(".variation", "(4.Qf3")
	b.click("button", "Start")
	b.tabsTo(".variation .move", "3...g6", 20)
	b.tabsTo(".variation .move", "4.Qf3", 1)
	b.press(kb.Enter)
	b.reload("line=g7g6,h5f3")
	b.see(".comment .verdict-head", "4.Qf3")
	b.stands("wq", "f3")

	b.click("button", "Remove from here")
	b.gone(".variation", "Qf3")
	b.click(".notice button", "Undo")
	b.see(".variation", "(4.Qf3")
	b.click("button", "PGN")
	assert.Regexp(t, `\(3\.\.\. g6 .*4\. Qxe5\+ \$4 \{[^}]*queen.*\(4\. Qf3`, strings.Join(strings.Fields(b.downloaded("Ana-Ben.pgn")), " "))

	// The bar follows a line of the explanation too.
	b.click(".moves .move", "4.d3")
	b.see(".eval-bar", "Evaluation -")
	b.click("button", "Explain")
	b.click(".explain > .line button", "4.Qxf7#")
	b.see(".eval-bar", "Evaluation #")
	b.press(kb.Escape)

	mend := relay.lose("judge")
	b.move("a7", "a6")
	b.see(".comment", "The server does not answer")
	b.see(".comment .verdict-head", "Not judged")
	mend()
	b.click(".comment button", "Try again")
	b.see(".comment .verdict-head", "4...a6??")

	const fen = "r1bqkb1r/1ppp1ppp/p1n2n2/4p2Q/2B1P3/3P4/PPP2PPP/RNB1K1NR w KQkq - 0 5"
	b.click("button:not([aria-disabled])", "Copy FEN")
	b.see(".notice", "The position is copied.")
	assert.Equal(t, fen, b.clipboard())
	b.click("button", "Play from here")
	b.see("[name=fen]", fen)
	b.see(".turn", "White to move")
	b.back()
	b.see(".comment .verdict-head", "4...a6??")
}

func TestRetryInTheWorkbench(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 8}), newTab(t)
	b.review(address, twoMates)
	b.retries()
}

func TestAReviewGoesOnAfterTheServerStopped(t *testing.T) {
	relay, b := newRelay(t, serve(t, kibitz.Options{Depth: 6})), newTab(t)
	relay.stallAfter("review", `"ref":`)
	b.review(relay.URL, scholarsMate+"1. e4 e5 2. Ke3 *\n\n"+missedMate+operaGame)
	b.see(".notes", "Ke3 is illegal")
	b.see(".index div.figures", "%")
	const places = `[...document.querySelectorAll(".index a")].map((e) => e.getBoundingClientRect().y + scrollY)`
	underWay := evaluate[[]float64](b, places)
	relay.CloseClientConnections()
	b.see(".missing", "The server does not answer")
	b.see(".missing", "Still missing: 2. Ana – Ben; 3. Morphy, Paul – Duke of Brunswick.")
	b.look("missing")
	b.click("button", "Go on")
	b.until(`document.querySelectorAll(".index div.figures").length === 3`)
	b.gone(".missing", "")
	b.gone(".progress", "")
	assert.InDeltaSlice(t, underWay, evaluate[[]float64](b, places), 4, "the games move as their reviews end")

	b.click(".index a", "Morphy")
	b.press(kb.End)
	b.reload("ply=33")
	b.see(".comment", "17.Rd8#")
	b.see("button[aria-disabled]", "Play from here")
	for format, extension := range map[string]string{"PGN": "pgn", "JSON": "json", "CSV": "csv", "HTML": "html", "TEXT": "txt"} {
		b.click("button", format)
		assert.Regexp(t, `Puts\s+the\s+queen\s+on\s+b8`, b.downloaded("Morphy-Paul-Duke-of-Brunswick-1858."+extension))
	}
	b.back()
	b.see(".index", "Morphy")

	release := relay.hold("review")
	defer release()
	b.reload("games=")
	b.look("progress")
	b.click("button", "Cancel")
	b.see(".missing", "The review was stopped.")
}

// doubleClick clicks twice at one place, as a mouse does.
func (b *tab) doubleClick(selector, text string) {
	b.t.Helper()
	x, y := b.centre(selector, text)
	b.do(chromedp.MouseClickXY(x, y))
	b.gone(selector, text)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

func TestASecondClickOrKeyDoesNothingElse(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 8}), newTab(t)
	b.review(address, twoMates)
	b.see(".story", "")
	b.enter("Qh9")
	b.see(".move-field .problem", "Qh9")
	b.press(kb.ArrowRight)
	b.see(".comment", "1.h3")
	b.gone(".move-field .problem", "Qh9")
	b.press("g6" + kb.Enter)
	b.see(".variation", "1...g6")

	b.click("button", "Retry my mistakes")
	b.move("f2", "f3")
	b.doubleClick("button", "Try again")
	b.press(kb.Enter)
	b.see(".retry", "Mistake 1 of ")
	b.move("f2", "f3")
	b.see(".retry", "not good enough")
	b.move("a1", "a8") // whose first press also takes the try back
	b.see(".retry", "Correct: 1.Ra8#")
	b.doubleClick("button.primary", "Next")
	b.click(".retry button", "Both")
	b.see(".retry", "Mistake 2 of ")
	b.press(kb.Escape)
	b.gone(".retry", "")
}

func TestAReportKeepsTheChosenSide(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 4}), newTab(t)
	b.review(address, scholarsMate)
	b.click(".story button", "Black")
	b.click("button", "HTML")
	path := filepath.Join(t.TempDir(), "report.html")
	require.NoError(t, os.WriteFile(path, []byte(b.downloaded("Ana-Ben.html")), 0o600))
	b.do(chromedp.Navigate("file://" + path))
	b.see(".story", "You lost")
}
