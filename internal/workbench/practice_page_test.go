package workbench_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

func TestThePracticeTab(t *testing.T) {
	shelf, b := serveLibrary(t, byDefault(t), anasFork), newTab(t)
	b.do(chromedp.Navigate(shelf.address + "/#practice"))
	b.see("button[aria-disabled]", "Make puzzles")
	b.click(".names button", "Ana")
	b.click("button:not([aria-disabled])", "Make puzzles")
	b.see(".said", "After a bad one or a hint, the puzzle counts as not solved.")
	b.see("h3", "After 1...h6, find the best move for White.")
	b.see(".maker", "1 puzzle, 1 due")
	b.keepsFocus()

	b.move("g2", "g4")
	b.see(".problem", "2.g4 is not good enough")
	b.see(".refutation", "2...")
	b.see(".arrow.in-red", "")
	b.do(chromedp.MouseClickXY(b.square("g4")))
	b.stands("wp", "g2")
	b.see(".selected[data-square=g2]", "")
	b.enter("Nc8")
	b.see(".move-field .problem", "Nc8")
	b.click("button", "Hint")
	b.see(".hint", "Look for a fork.")
	b.press(kb.Enter)
	b.see(".ringed[data-square=b5]", "")
	b.look("practice", ".board", ".said h3", ".controls")

	b.drag("b5", "c7", func() {})
	b.see(".said", "2.Nc7+ is right")
	b.reload("found=b5c7")
	b.stands("wn", "c7")
	b.click("button", "Show the solution")
	b.see(".said", "That is the solution.")
	b.stands("wn", "a8")
	b.see(".said", "The game went 2.g3")
	b.look("solved", ".board", ".said a", ".controls")

	b.click(".said a", "Ana")
	b.see(".comment", "2.g3")
	b.back()
	b.click("button", "Next puzzle")
	b.see(".card", "Nothing is due")
	b.click("a", "Try it now")
	b.enter("nc7")
	b.stands("wn", "c7")
	b.enter("Nxa8")
	b.see(".said", "Solved.")
	b.press(kb.Enter) // once too often
	b.click("button", "Remove this puzzle")
	b.see(".card", "no puzzles yet")
	b.click(".notice button", "Undo")
	b.click("button", "Show the solution")
	b.see(".said", "That is the solution.")

	b.do(chromedp.Navigate(shelf.address + "/#practice?puzzle=none"))
	b.see(".problem", "no puzzle")
}

func TestASecondEnterTakesNoHintAndTheCountKeepsUp(t *testing.T) {
	other := forkPuzzle
	other.ID, other.Moves, other.Cost = "other", []string{"h7h5", "b5c7"}, 0
	shelf, b := serveFork(t, other), newTab(t)
	takeIn(t, shelf.address, anasMates(1))
	b.do(chromedp.Navigate(shelf.address + "/#practice?puzzle=fork&found=b5c7,c7a8"))
	b.click("button", "Make puzzles")
	b.see(".maker", "3 puzzles, 3 due")
	b.click("button", "Next puzzle")
	b.see("button", "Hint")
	b.press(kb.Enter)
	assert.Zero(t, b.count(".hint"))
}
