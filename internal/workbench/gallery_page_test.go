package workbench_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz"
)

func TestTheGalleryTakesCallsAndReplays(t *testing.T) {
	address, b := serve(t, kibitz.Options{}), newTab(t)
	b.do(chromedp.Navigate(address + "/#gallery"))
	b.click("a", "16.Qb8+")
	b.see(".arrow.in-blue", "")
	assert.Zero(t, b.count(".reason"), "the verdict is given away")
	b.look("call", ".board", ".calls", ".controls")
	b.tabsTo(".calls button", "Best", 4)
	b.press(kb.Enter)
	b.see(".call", "kibitz agrees")
	b.see(".answer .chip", "Brilliant")
	b.see(".opinions", "wintrchess")
	b.stands("wq", "b8")
	b.look("card", ".board", ".said", ".controls")

	b.click("button", "Replay")
	b.stands("wq", "b3")
	b.stands("wr", "d8")
	b.press(kb.ArrowLeft)
	b.reload("ply=2")
	b.stands("bn", "b8")

	b.click("a", "Next card")
	b.click(".calls button", "Blunder")
	b.see(".call", "kibitz agrees")
	b.see(".answer .chip", "Miss")
	b.click("a", "Next card")
	b.click(".calls button", "Great")
	b.see(".call", "kibitz differs")
	b.click("a", "All cards")
	b.see("p", "You agree with kibitz on 2 of 3.")
	b.look("gallery")
	b.click("button", "Clear my calls")
	b.gone(".call", "")
	b.click("button", "Undo")
	b.see("p", "2 of 3")
}

func TestEachSequencesBadgesCollapseToOne(t *testing.T) {
	address, b := serve(t, kibitz.Options{}), newTab(t)
	b.do(chromedp.Navigate(address + "/#gallery"))
	b.click("a", "Opera game finish")
	for _, c := range []struct {
		title         string
		plies, badges int
	}{{"Opera game finish", 3, 2}, {"Mate in three", 6, 3}, {"Smothered mate", 3, 2}} {
		b.see("h3", c.title)
		assert.Zero(t, b.count(".run .badge"))
		b.press(strings.Repeat(kb.ArrowRight, c.plies))
		b.see(".turn", "One step more")
		assert.Equal(t, c.badges, b.count(".run .badge:not(.withdrawn)"), c.title)
		if c.plies > 3 {
			b.look("sequence", ".board", ".turn", ".controls")
		}
		b.click("button", "Next move")
		b.see(".turn", "collapse to 1")
		assert.Equal(t, 1, b.count(".run .badge:not(.withdrawn)"), c.title)
		b.click("a", "Next card")
	}
	b.see("h2", "Mating sequences")
}
