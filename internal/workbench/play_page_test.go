package workbench_test

import (
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz"
)

// hover moves the mouse to a square, or presses or releases its button there.
func (b *tab) hover(event input.DispatchMouseEventType, square string) {
	b.t.Helper()
	x, y := b.square(square)
	b.do(chromedp.MouseEvent(event, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (b *tab) drag(from, to string, meanwhile func()) {
	b.t.Helper()
	b.hover("mousePressed", from)
	b.hover("mouseMoved", to)
	meanwhile()
	b.hover("mouseReleased", to)
}

func TestAVerdictLeavesAMoveInHand(t *testing.T) {
	relay, b := newRelay(t, serve(t, kibitz.Options{Depth: 6})), newTab(t)
	// deliver lets the verdict on a move arrive, and holds back the next.
	release := relay.hold("judge")
	deliver := func(move string) {
		b.see(".commentary li:first-child:not(:has(.chip))", move)
		release()
		b.see(".commentary li:first-child:has(.chip)", move)
		release = relay.hold("judge")
	}
	b.do(chromedp.Navigate(relay.URL + "/#play?you=both&fen=" + url.QueryEscape("4k3/1P5p/8/8/8/8/7P/4K2R w K - 0 1")))
	b.stands("wk", "e1")
	b.drag("e1", "h1", func() {})
	b.stands("wk", "g1")
	b.stands("wr", "f1")

	b.drag("h7", "h6", func() { b.see(".piece.dragged", ""); deliver("1.O-O") })
	b.stands("bp", "h6")

	b.do(chromedp.MouseClickXY(b.square("h2")))
	deliver("1...h6")
	b.do(chromedp.MouseClickXY(b.square("h3")))
	b.stands("wp", "h3")
	deliver("2.h3")

	b.move("h6", "h5")
	b.stands("bp", "h5")
	b.move("b7", "b8")
	b.see(".promotion :focus", "queen")
	b.press(kb.Escape)
	b.gone(".promotion", "")
	b.stands("wp", "b7")
	b.move("b7", "b8")
	b.see(".promotion", "")
	deliver("2...h5")
	b.look("promotion")
	b.click(".promotion button", "rook")
	b.stands("wr", "b8")
	deliver("3.b8=R+")
}

func TestPlayTakesTypedMovesAndSurvivesAReload(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 6}), newTab(t)
	b.do(chromedp.Navigate(address + "/#play"))
	b.see(".turn", "White to move")
	b.tabsTo(".move-field input", "", 3)
	b.enter("Ke3")
	b.see(".move-field", "Ke3 is illegal")
	for _, move := range [][2]string{{"f2-f3", "1.f3"}, {"e7e5", "1...e5"}, {"2. g4?", "2.g4"}} {
		b.enter(move[0])
		b.see(".commentary", move[1])
	}
	b.see(".commentary", "Allows mate in 1")
	b.look("play", ".board", ".commentary li", ".actions")

	b.click("button", "New game")
	b.stands("wp", "g2")
	b.click(".notice button", "Undo")
	b.stands("wp", "g4")
	b.do(chromedp.Navigate("about:blank"))
	b.do(chromedp.Navigate(address + "/#play"))
	b.stands("wp", "g4")
	b.enter("♛h4")
	b.see(".turn", "Checkmate. Black wins")
	b.reload("d8h4")
	b.click("button.primary", "Review the game")
	b.see(".viewer .summary", "Blunder")
}

func TestPlayAgainstAnOpponent(t *testing.T) {
	relay, b := newRelay(t, serve(t, kibitz.Options{Depth: 6})), newTab(t)
	b.do(chromedp.Navigate(relay.URL + "/#play?you=both&fen=" + url.QueryEscape("k7/8/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1")))
	b.set("[name=you]", "White")
	b.set("[name=rating]", "1200")
	release := relay.hold("reply")
	b.enter("e4")
	b.see(".turn", "thinking")
	b.enter("Nf3")
	b.enter("Be2")
	b.see(".turn", "Then you play Nf3, then Be2.")
	release()
	b.see(".commentary", "2.Nf3")
	b.see(".commentary", "3.Be2")
	b.see(".commentary", "3...")

	mend := relay.lose("reply")
	b.enter("Nc3")
	b.see(".turn", "Your opponent could not move")
	b.look("play-failed")
	mend()
	b.click("button", "Try again")
	b.see(".commentary", "4...")
	b.see(".turn", "White to move")
	b.click("button", "Take back")
	b.stands("wn", "b1")
	b.stands("wn", "f3")

	release = relay.hold("reply")
	b.enter("a3")
	b.gone(".notice", "") // whose Undo would throw that away
	b.move("e1", "h1")
	release()
	b.see(".commentary", "5.O-O")
}

func TestSettingsAreForTheNextGameAndAGameIsKeptOnce(t *testing.T) {
	shelf, b := serveLibrary(t, byDefault(t), "", "Ana"), newTab(t)
	kept := func() int { return askShelf[listing](t, shelf, "library", object{})[0].Picked }
	review := func(says string) {
		b.click("button", "Review the game")
		b.see(".story", says)
		b.click("nav a", "Play")
	}
	b.do(chromedp.Navigate(shelf.address + "/#play?you=White&fen=" + url.QueryEscape("k7/8/8/8/8/8/7R/4K1R1 w - - 0 1")))
	b.enter("Rh7")
	b.see(".commentary", "1...Kb8")
	b.set("[name=you]", "Black")
	b.see(".settings", "That is for the next game")
	review("no result")
	assert.Zero(t, kept())
	b.enter("Rg8")
	b.see(".turn", "Checkmate")
	review("You won")
	review("You won")
	assert.Equal(t, 1, kept())
	b.click("button", "Usual start")
	b.see(".turn", "Black to move")
	b.gone(".settings", "next game")
}

func TestPlayLosesNoGame(t *testing.T) {
	address, b := serve(t, kibitz.Options{Depth: 4}), newTab(t)
	b.do(chromedp.Navigate(address + "/#play?you=both&moves=e2e4"))
	b.stands("wp", "e4")
	b.at("rules=")
	b.click("nav a", "Review")
	b.click("nav a", "Play")
	b.enter("c5")
	b.at("c7c5")
	evaluate[bool](b, "history.go(-2), true")
	b.until("navigation.canGoForward")
	b.at("e2e4,c7c5")

	b.click("button", "Chess960")
	b.stands("wp", "e2")
	b.enter("a3")
	b.stands("wp", "a3")
	b.click("button", "Usual start")
	b.stands("wp", "a2")
	b.click("nav a", "Review")
	b.gone(".notice", "")
	b.click("nav a", "Play")
	b.reload("play")
	b.set("[name=earlier]", "1")
	b.stands("bp", "c5")
	b.look("play-earlier", ".board", ".actions")

	b.retype("[name=fen]", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"+kb.Enter)
	b.gone(".piece.bp", "")
}
