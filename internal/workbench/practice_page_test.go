package workbench_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestThePracticeTab(t *testing.T) {
	shelf, b := serveLibrary(t, byDefault(t), anasFork, "Ana"), newTab(t)
	b.do(chromedp.Navigate(shelf.address + "/#practice"))
	b.click("button", "Make puzzles")
	b.see("h3", "After 1...h6, find the best move for White.")
	b.see(".maker", "1 puzzle, 1 due")
	b.keepsFocus()

	b.move("g2", "g4")
	b.see(".problem", "g4 is not it")
	b.stands("wp", "g2")
	b.enter("Nc8")
	b.see(".move-field .problem", "Nc8")
	b.click("button", "Hint")
	b.see(".hint", "Look for a fork.")
	b.press(kb.Enter)
	b.see(".ringed[data-square=b5]", "")
	b.look("practice", ".board", ".said", ".controls")

	b.drag("b5", "c7", func() {})
	b.see(".said", "2.Nc7+ is right")
	b.reload("found=b5c7")
	b.stands("wn", "c7")
	b.click("button", "Show the solution")
	b.see(".said", "That is the solution.")
	b.stands("wn", "a8")
	b.see(".said", "The game went 2.g3")
	b.look("solved", ".board", ".said", ".controls")

	b.click(".said a", "Ana")
	b.see(".comment", "2.g3")
	b.back()
	b.click("button", "Next puzzle")
	b.see(".card", "Nothing is due")
	b.click("a", "Try it now")
	b.enter("nc7")
	b.stands("wn", "c7")
	b.enter("Nxa8")
	b.see("button", "Next puzzle")
	b.keepsFocus()

	b.do(chromedp.Navigate(shelf.address + "/#practice?puzzle=none"))
	b.see(".problem", "no puzzle")
}
