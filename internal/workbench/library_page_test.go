package workbench_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
)

// byDefault are quick options with the default rule set.
func byDefault(t *testing.T) kibitz.Options {
	t.Helper()
	rules, err := kibitz.LoadRules("kibitz")
	require.NoError(t, err)
	return kibitz.Options{Depth: 8, Rules: []*engine.Rules{rules}}
}

func TestTheLibraryTab(t *testing.T) {
	shelf, b := serveLibrary(t, byDefault(t), anasFork+anasMates(26)), newTab(t)
	b.do(chromedp.Navigate(shelf.address + "/#library"))
	b.see("h2", "27 games")
	b.see(".shelf a", "<b>Cy</b>")
	b.click(".names button", "Ana")
	b.see(".shelf .won", "1-0")
	b.click("summary", "Add games") // as it is on a phone
	b.look("library", ".shelf li")

	b.click("a", "Older")
	b.reload("page=2")
	b.see(".shelf li:last-child", "2025.01.01")
	b.tabsTo("[name=player]", "", 8)
	b.press("cy")
	b.see("h2", "1 game")
	b.click("button", "Clear")
	b.set("[name=outcome]", "lost")
	b.set("[name=since]", "2025-01-25")
	b.see("h2", "2 games")
	b.reload("since=2025-01-25")

	b.click(".shelf a", "Ben")
	b.see(".story", "You lost")
	b.back()
	b.click("button", "Remove game 26")
	b.see("h2", "1 game")
	b.keepsFocus()
	b.see(".shelf li", "game 27")
	b.set("[name=games]", "x")
	b.see(".problem", "x")
}

func TestALateAnswerMovesNothingFromUnderThePointer(t *testing.T) {
	relay, b := newRelay(t, serveLibrary(t, byDefault(t), anasMates(2)).address), newTab(t)
	for _, view := range []struct{ hash, late, early, below, whole string }{
		{"library", "library/me", "library", ".shelf a", ".names"},
		{"review?games=1,2&effort=quick", "library/me", "review", ".index a", ".names"},
		{"play", "position", "setup", ".move-field", ".piece"},
	} {
		release := relay.hold(view.late)
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(relay.URL+"/#"+view.hash))
		b.until(`performance.getEntriesByName(origin + "/workbench/` + view.early + `").length`)
		top := find(view.below, "") + "?.getBoundingClientRect().top"
		evaluate[bool](b, "window.before = "+top+", true")
		release()
		b.see(view.whole, "")
		b.see(view.below, "")
		assert.Zero(t, evaluate[float64](b, "(window.before - "+top+") || 0"), view.hash)
	}
}

func TestTheTabsSaySoWithoutALibraryOrAGame(t *testing.T) {
	off, empty, b := serve(t, kibitz.Options{}), serveLibrary(t, kibitz.Options{NoEngine: true}, ""), newTab(t)
	for name, says := range map[string]string{"library": "no games yet", "weaknesses": "no games yet", "practice": "needs a chess engine"} {
		b.do(chromedp.Navigate(off + "/#" + name))
		b.see(".card", "kibitz serve --library")
		b.do(chromedp.Navigate(empty.address + "/#" + name))
		b.see(".card", says)
	}
}

func TestTheWeaknessesTab(t *testing.T) {
	shelf, b := serveLibrary(t, byDefault(t), anasMates(12)), newTab(t)
	relay := newRelay(t, shelf.address)
	b.do(chromedp.Navigate(relay.URL + "/#weaknesses"))
	b.click(".names button", "Ana")
	b.see(".sweep", "12 of 12 games are yet to be reviewed")

	mend := relay.lose("weaknesses/review")
	b.click("button", "Review them")
	b.see(".problem", "The server does not answer")
	mend()
	relay.stallAfter("weaknesses/review", `"games":1,`)
	b.click("button", "Review them")
	b.see(".progress", "1 of 12 games")
	b.see("h2", "Ana: what to work on")
	// However far the server has got by now, this game is left to review.
	takeIn(t, shelf.address, anasFork)
	b.click("button", "Cancel")
	b.see(".sweep", "of 13 games")
	b.click("button", "Review ")
	b.gone(".sweep", "")
	b.keepsFocus()

	b.see(".finding", "12 times in 13 games")
	b.see(".finding .arrow.in-red", "")
	b.see(".card:has(.bars)", "Causes of errors")
	assert.Greater(t, b.count(".trend circle"), 1)
	b.look("weaknesses", ".finding .board")

	b.click("summary", "Filters")
	b.set("[name=speed]", "blitz")
	b.reload("speed=blitz")
	b.see("p", "12 games")
	b.click(".finding a", "3...Nf6??")
	b.see(".comment", "3...Nf6??")
	b.back()
	b.see("summary", "1 set")
}
