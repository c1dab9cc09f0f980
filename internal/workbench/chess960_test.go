package workbench_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kibitz/kibitz"
)

func TestThePagesPlayChess960(t *testing.T) {
	// In castling short, White's king stays where it is, and Black's crosses its rook.
	const fen = "1kr5/pp4pp/8/8/8/8/PP4PP/R5KR w HAc - 0 1"
	lichess := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, "[Result \"*\"]\n[FEN %q]\n1. Kf1 O-O+ *", fen)
	}))
	defer lichess.Close()
	t.Setenv("KIBITZ_LICHESS_URL", lichess.URL)
	address, b := serve(t, kibitz.Options{Depth: 4}), newTab(t)
	b.do(chromedp.Navigate(address))
	b.set("[name=pgn]", "https://de.lichess.org/abcd1234")
	b.click("button.primary", "Review")
	b.see("#review-tab", "still being played")
	b.see(".viewer", "Chess960")
	b.press(kb.End)
	b.stands("bk", "g8")
	b.stands("br", "f8")
	b.see(`.check[data-square="f1"]`, "")
	b.look("chess960-review")

	b.do(chromedp.Navigate(address + "/#play"))
	b.click("button", "Chess960")
	b.see("[name=fen]", "/pppppppp/")
	b.until(find(".board", "") + `.querySelectorAll(".piece").length === 32`)
	b.look("chess960-start")
	b.set("[name=fen]", fen)
	b.click("button", "New game")
	b.until(find(".board", "") + `.querySelectorAll(".piece").length === 13`)
	b.move("g1", "h1")
	b.stands("wr", "f1")
	b.stands("wk", "g1")
	b.see(".commentary", "O-O")
	b.click("button", "Take back")
	b.stands("wr", "h1")
	b.see(".turn", "White to move")
	b.move("a2", "a3")
	b.see(".turn", "Black to move")
	b.move("b8", "g8")
	b.stands("br", "f8")
	b.look("chess960-play")
}
