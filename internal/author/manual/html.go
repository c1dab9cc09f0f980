package manual

import (
	_ "embed"
	"html/template"
	"io"
	"strings"

	"github.com/kibitz/kibitz/internal/output/ashtml"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

// WriteHTML writes some chapters as one page, which has no script.
func WriteHTML(w io.Writer, chapters []Chapter) error {
	page := ashtml.Page{Title: chapters[0].Title, Source: pageSource, Style: pageStyle, Funcs: template.FuncMap{
		"spans": func(s string) []string { return strings.Split(s, "`") }, "isCode": func(i int) bool { return i%2 == 1 },
		"sceneOf": func(e Example) ashtml.Scene {
			return ashtml.Scene{FEN: e.Verdict.Board.FEN(), UCI: e.Verdict.Move.String()}
		},
	}}
	return ashtml.WritePage(w, page, chapters)
}
