package puzzle

import (
	_ "embed"
	"io"
	"slices"

	"github.com/kibitz/kibitz/internal/output/ashtml"
	"github.com/kibitz/kibitz/internal/record/speech"
)

var (
	//go:embed sheet.html
	sheetSource string
	//go:embed sheet.css
	sheetStyle string
)

// onPage is how many diagrams a page has.
const onPage = 6

// A problem is a puzzle on paper.
type problem struct {
	*Puzzle
	Number         int
	Scene          ashtml.Scene
	Task, Solution string
}

// WriteSheet writes pages of diagrams to print, and after them the solutions.
func WriteSheet(w io.Writer, words speech.Words, puzzles []Puzzle) error {
	all := make([]problem, len(puzzles))
	for i := range puzzles {
		opener, solution, err := setting(&puzzles[i])
		if err != nil {
			return err
		}
		task := words.Say("sideToMove", "{side}", words.Side(solution.Start.Turn().Name()), "{move}", words.Moves(opener.Numbered()))
		scene := ashtml.Scene{FEN: solution.Start.FEN(), HasEdges: true}
		all[i] = problem{&puzzles[i], i + 1, scene, task, words.Moves(solution.Numbered())}
	}
	return ashtml.WritePage(w, ashtml.Page{Title: words.Say("puzzleSheet"), Words: words, Source: sheetSource, Style: sheetStyle}, struct {
		speech.Words
		Pages [][]problem
		All   []problem
	}{words, slices.Collect(slices.Chunk(all, onPage)), all})
}
