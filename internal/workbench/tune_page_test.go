package workbench_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz"
)

// retype replaces what a field holds, key by key and without Enter.
func (b *tab) retype(selector, text string) {
	b.t.Helper()
	b.click(selector, "")
	evaluate[bool](b, "document.activeElement.select(), true")
	b.press(text)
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
	b.reload("case=5")
	b.stands("wp", "d3")
	b.see(".by", "By wintrchess")
	b.look("case", ".effects .board", ".by + .by")
	b.click("a", "All that moved")
	b.click(".changes + .changes .change", "")
	b.see(".effects .badged", "")
	b.see("summary", "Why it moved")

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
	b.set("[name=ruleFile]", "name: my-wintrchess\nextends: wintrchess\nbadges: [\n")
	b.see(".fault", "Line ")
	b.click("button", "Thresholds")
	b.retype("#param-okayLoss", "0.09")
	half := saved()
	assert.Contains(t, half, "badges: [")
	assert.Contains(t, half, "okayLoss: 0.09")

	// Here the setting has no place to go, until the brace is closed.
	b.click(".fault", "")
	b.see("textarea:focus", "")
	b.set("[name=ruleFile]", "name: my-wintrchess\nextends: wintrchess\nparams: {bestLoss: 0.02")
	b.click("button", "Thresholds")
	b.retype("#param-okayLoss", "0.1")
	b.see("[data-param=okayLoss]", "once its faults are mended")
	assert.Contains(t, saved(), "okayLoss=0.1")
	b.reload("base=wintrchess")
	b.click("button", "Rule file")
	b.click("textarea", "")
	b.press("}")
	b.see("textarea", "okayLoss: 0.1")

	b.click("button", "Reset")
	b.see("textarea", "# okayLoss")
	b.click("button", "Reset")
	b.click("button", "Undo")
	b.see("textarea", "bestLoss: 0.02")
	b.click("button", "Reset")
	b.reload("pane=file")
	b.see("textarea", "# okayLoss")
	b.set("[name=earlier]", "0")
	b.see("textarea", "bestLoss: 0.02")

	relay.lose("tune/draft")
	b.set("[name=ruleFile]", "# without a server")
	b.see(".problem", "The server does not answer")
	b.click("button", "Download")
	assert.Equal(t, "# without a server", b.downloaded("my-wintrchess.yaml"))
}

func TestTheEditorCompletesFacts(t *testing.T) {
	relay, b := newRelay(t, serve(t, kibitz.Options{})), newTab(t)
	relay.hold("tune/margins")
	b.do(chromedp.Navigate(relay.URL + "/#tune?base=lichess&pane=file"))
	b.see("textarea", "extends: lichess")
	b.set("[name=ruleFile]",
		"name: <img src=x>\nextends: lichess\nlabels: {taken: {name: <b>Taken</b>}}\nbadges:\n  - label: taken\n    when: ")
	b.click("textarea", "")
	b.press("move.isCa")
	b.see("[role=option][aria-selected=true]", "move.isCapture")
	b.press(kb.ArrowDown)
	b.see("[role=option][aria-selected=true]", "move.isCastling")
	b.look("editor", ".suggestions")
	b.press(kb.ArrowUp + kb.Tab + " && score.before.isM")
	b.click("[role=option]", "isMate")
	b.see("textarea:focus", "when: move.isCapture && score.before.isMate")
	b.see(".change .chip", "<b>Taken</b>")
	b.click("button", "In words")
	b.see(".in-words", "<img src=x>")
}
