package workbench_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/player/puzzle"
)

const damiano = `[White "Cy"] [Black "Ana"] 1. e4 e5 2. Nf3 f6 3. Nxe5 Qe7 1-0

[White "Dee"] [Black "Ana"] 1. Nf3 e5 2. e4 f6 3. Bc4 d6 0-1

`

func TestTheOpeningsTab(t *testing.T) {
	shelf, b := serveLibrary(t, byDefault(t), damiano+anasMates(5), "Ana"), newTab(t)
	b.do(chromedp.Navigate(shelf.address + "/#openings"))
	b.see(".note", "No game reached")
	b.click("button", "With Black")
	b.click(".branches button", "1.e4")
	b.see("h3", "6 games")
	b.move("e7", "e5")
	b.click(".branches button", "2.Nf3")
	b.see("h3", "2 games") // one by transposition
	b.click("button", "Review the games")
	b.see(".branches .problem", "Poor: play 2...")
	b.gone("button", "Cancel")
	b.reload("moves=e2e4,e7e5,g1f3")
	b.look("openings", ".board")

	pick := func(repertoire string) {
		evaluate[bool](b, fmt.Sprintf(`{ const picked = new DataTransfer(), input = document.querySelector("[type=file]");
			picked.items.add(new File([%q], "black.pgn")); input.files = picked.files; input.dispatchEvent(new Event("change")) }`, repertoire))
	}
	pick("1. e4 e5 2. Bc4\n(2. Nf3 Nc5) Nf6 *")
	b.see(".repertoire .problem", "line 2: 2...Nc5")
	pick("1. e4 e5 2. Bc4 (2. Nf3 Nc6) Nf6 *")
	b.see(".repertoire p", "You left the repertoire with 2...f6. It has 2...Nc6.")

	b.click(".reaching a", "Dee")
	b.see(".comment", "2.e4")

	b.click("nav a", "Weaknesses")
	b.click("button", "A class")
	b.see(".class tr", "Ben")
	b.look("class", ".class")
	b.click(".class button", "Ben")
	b.see("h2", "Ben: what to work on")
}

// pages prints the page on A4 and on Letter, and counts the sheets of each.
func (b *tab) pages() (counts []int) {
	b.t.Helper()
	for _, paper := range []chromedp.PaperSize{chromedp.PaperA4, chromedp.PaperLetter} {
		pdf, err := chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(paper)))
		require.NoError(b.t, err)
		counts = append(counts, bytes.Count(pdf, []byte("/Type /Page\n")))
	}
	return counts
}

func TestHandoutsPrint(t *testing.T) {
	address, b := serve(t, byDefault(t)), newTab(t)
	sheet, path := &strings.Builder{}, filepath.Join(t.TempDir(), "sheet.html")
	mate := puzzle.Puzzle{
		FEN: "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2", Moves: []string{"g2g4", "d8h4"}, Title: "<b>Cy",
	}
	require.NoError(t, puzzle.WriteSheet(sheet, nil, slices.Repeat([]puzzle.Puzzle{mate}, 7)))
	require.NoError(t, os.WriteFile(path, []byte(sheet.String()), 0o600))
	b.do(chromedp.Navigate("file://" + path))
	b.see("figcaption", "7. Black to move, after 2.g4")
	b.see(".solutions li", "<b>Cy")
	assert.Equal(t, []int{3, 3}, b.pages(), "six to a page, and the solutions apart")

	timed := `[TimeControl "600"] 1. e4 {[%emt 2]} e5 {[%emt 9]} 2. Bc4 {[%emt 4]} Nc6 3. Qh5 Nf6 {[%emt 31]} 4. Qxf7# 1-0` + "\n\n"
	b.openReport(address, map[string]any{"pgn": timed + scholarsMate}, "")
	b.see("h1", "2 games")
	assert.Equal(t, []int{2, 2}, b.pages(), "each game starts a page")
	b.click(".index a", "White")
	b.see(".graph", "The longest is 31 s.")
	b.look("time-spent", ".board")
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(t, err)
	b.see(".diagram", "Allows mate in 1")
	b.see(".diagram h4", "")
	assert.Empty(t, evaluate[[]string](b, `[...document.querySelectorAll("button:not(.count, .moment), input")]
		.filter((control) => control.checkVisibility()).map((control) => control.outerHTML)`))
}
