package workbench_test

import (
	"os"
	"runtime"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
)

// retype replaces what a field holds, key by key and without Enter.
func (b *tab) retype(selector, text string) {
	b.t.Helper()
	b.click(selector, "")
	evaluate[bool](b, "document.activeElement.select(), true")
	b.press(text)
}

// write replaces the editor's text, as pasting would.
func (b *tab) write(text string) {
	b.t.Helper()
	b.click(".cm-line", "")
	command := map[bool]kb.Modifier{false: kb.ModifierCtrl, true: kb.ModifierCommand}[runtime.GOOS == "darwin"]
	b.do(chromedp.KeyEvent("a", chromedp.KeyModifiers(command)))
	evaluate[bool](b, `{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", `+strconv.Quote(text)+`);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`)
}

func TestTuneShowsWhatASliderMoves(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 8}), newTab(t)
	b.review(address, `[White "Ana"] [Black "Ben"] 1. e4 e5 2. Qh5 Nf6 3. d3 Nxh5 *`)
	b.see(".story", "")
	b.click("nav a", "Tune")
	b.set("[name=base]", "wintrchess")
	b.see(".changes", "The gallery: none of")
	b.tabsTo("[name=find]", "", 10)
	b.press("mistakeLoss")
	b.see("[data-param=mistakeLoss] .margin", "The gallery stays as it is now from")
	b.see("[data-param=mistakeLoss] .band", "")

	b.set("[type=range]", "1")
	b.see(".change", "3.d3")
	b.see(".changes", "Ana – Ben")
	b.see("[data-param=mistakeLoss] .margin:not(.stale)", "Below, ")
	b.look("tune", "[type=range]", ".change")

	b.click(".change", "3.d3")
	b.see("h3:focus", "3.d3")
	b.reload("case=5")
	b.stands("wp", "d3")
	b.see(".by", "By wintrchess")
	b.look("case", ".effects .board", ".by + .by")
	b.click("a", "All that moved")
	b.click(".changes + .changes .change", "")
	b.see(".effects .badged", "")
	b.see("summary", "Why it moved")
	b.back()
	b.see(".changes + .changes .change:focus", "")

	b.click("a", "Review by these rules")
	b.see(".story", "")
	b.click("button", "Explain")
	b.click("button", "Next key moment")
	b.see(".explain", "my-wintrchess")
}

func TestTuneLosesNothing(t *testing.T) {
	relay, b := newRelay(t, serve(t, kibitz.Options{})), newTab(t)
	relay.hold("tune/margins")
	saved := func() string {
		b.click("button", "Download")
		return b.downloaded("my-wintrchess.yaml")
	}
	b.do(chromedp.Navigate(relay.URL + "/#tune?base=wintrchess"))
	b.see("#param-criticalGap", "")
	release := relay.hold("tune/draft")
	b.retype("#param-criticalGap", "0,37")
	b.click("button", "Download")
	release()
	assert.Contains(t, b.downloaded("my-wintrchess.yaml"), "\n  criticalGap: 0.37")
	b.retype("#param-bestLoss", "7")
	b.see("[data-param=bestLoss] .problem", "out of range")

	b.click("button", "Rule file")
	b.write("name: my-wintrchess\nextends: wintrchess\nbadges: [\n")
	b.see(".fault", "Line ")
	b.see(".cm-lint-marker-error", "")
	b.gone(".changes", "")
	b.click("button", "Thresholds")
	b.retype("#param-okayLoss", "0.09")
	half := saved()
	assert.Contains(t, half, "badges: [")
	assert.Contains(t, half, "okayLoss: 0.09")

	// Here the setting has no place to go, until the brace is closed.
	b.click(".fault", "")
	b.see(".cm-content:focus", "")
	b.write("name: my-wintrchess\nextends: wintrchess\nparams: {bestLoss: 0.02")
	b.click("button", "Thresholds")
	b.retype("#param-okayLoss", "0.1")
	b.see("[data-param=okayLoss]", "once its faults are mended")
	assert.Contains(t, saved(), "{okayLoss: 0.1, bestLoss")
	b.reload("base=wintrchess")
	b.click("button", "Rule file")
	b.click(".cm-line", "params")
	b.press(kb.End + "}")
	b.see(".cm-content", "okayLoss: 0.1")

	b.click("button", "Reset")
	b.see(".cm-content", "# okayLoss")
	b.click("button", "Reset")
	b.click("button", "Undo")
	b.see(".cm-content", "bestLoss: 0.02")
	b.click("button", "Reset")
	b.reload("pane=file")
	b.see(".cm-content", "# okayLoss")
	b.set("[name=earlier]", "0")
	b.see(".cm-content", "bestLoss: 0.02")

	relay.lose("tune/draft")
	b.write("# without a server")
	b.see(".problem", "The server does not answer")
	b.click("button", "Thresholds")
	b.retype("#param-okayLoss", "0.2")
	b.click("button", "Download")
	assert.Equal(t, "# without a server\nparams:\n  okayLoss: 0.2\n", b.downloaded("my-wintrchess.yaml"))
}

func TestTheEditorCompletesFacts(t *testing.T) {
	relay, b := newRelay(t, serve(t, kibitz.Options{})), newTab(t)
	relay.hold("tune/margins")
	release := relay.hold("tune/glossary")
	b.do(chromedp.Navigate(relay.URL + "/#tune?base=lichess&pane=file"))
	b.see(".cm-content", "extends: lichess")
	b.write("name: <img src=x>\nextends: lichess\nlabels: {taken: {name: <b>Taken</b>}}\nbadges:\n  - label: taken\n    when: ")
	b.press("move.isCa")
	b.do(chromedp.KeyEvent(" ", chromedp.KeyModifiers(kb.ModifierCtrl)))
	b.see(".fault", "move.isCa")
	release()
	b.see("[role=option][aria-selected=true]", "move.isCapture")
	b.press(kb.ArrowDown)
	b.see("[role=option][aria-selected=true]", "move.isCastling")
	b.look("editor", ".cm-tooltip")
	b.press(kb.ArrowUp + kb.Tab + " && score.before.isM")
	b.click("button", "Complete")
	b.click("[role=option]", "isMate")
	b.see(".cm-content:focus", "when: move.isCapture && score.before.isMate")
	b.see(".change .chip", "<b>Taken</b>")
	b.press(kb.Enter + "before: gr" + kb.Enter)
	b.until(`/before: gr *\n/.test(document.querySelector(".cm-content").innerText)`)
	b.write("name: <img src=x>\nextends: lichess")
	b.click("button", "In words")
	b.see(".in-words h3", "<img src=x>")
	b.see(".in-words strong", "Blunder")
	assert.NotRegexp(t, "[*]{2}|##|`", evaluate[string](b, find(".in-words", "")+".textContent"))
}

func TestTuneOpensFilesWithTheirPacks(t *testing.T) {
	relay, b := newRelay(t, serve(t, kibitz.Options{})), newTab(t)
	relay.hold("tune/margins")
	relay.hold("tune/case")
	example := func(name string) string {
		content, err := os.ReadFile("../../docs/examples/" + name)
		require.NoError(t, err)
		return file(name, string(content))
	}
	b.do(chromedp.Navigate(relay.URL + "/#tune?base=kibitz&pane=words"))
	b.see(".in-words", "my-kibitz")
	b.drop(example("kibitz-de.yaml"), example("german.yaml"))
	b.see(".fault", "german.yaml: Line 4: cannot use \"./german-words.yaml\"")
	b.drop(example("german-words.yaml"))
	b.see(".in-words", "kibitz-de")
	b.drop(example("habits.yaml"))
	b.see(".in-words", "The best reply attacks two pieces at once")
	b.drop(example("childrens-club.yaml"), example("habits.yaml"))
	b.see(".in-words", "childrens-club")

	b.drop(file("mine.yaml", "extends: wintrchess\nbadges:\n  - {label: odd, when: 1 / (move.ply - move.ply) > 0}\n"))
	b.see("h3", "Verdicts that moved from wintrchess")
	b.click(".fault", "Line 3: ")
	b.see(".cm-lintRange-error", "move.ply")
}
