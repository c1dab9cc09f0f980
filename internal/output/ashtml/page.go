package ashtml

import (
	_ "embed"
	"html/template"
	"io"

	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/ui"
)

//go:embed page.html
var frameSource string

// A Page has no script. Its Source is the template of its main part, which can draw a [Scene] with the template "diagram".
type Page struct {
	Title         string
	Words         speech.Words
	Source, Style string
	Funcs         template.FuncMap
}

// WritePage writes a page that shows some content.
func WritePage[T any](w io.Writer, page Page, content T) error {
	frame := template.New("frame").Funcs(template.FuncMap{"diagramOf": diagramOf, "say": page.Words.Say}).Funcs(page.Funcs)
	template.Must(template.Must(frame.Parse(frameSource)).New("main").Parse(page.Source))
	return frame.Execute(w, struct {
		Title, Footer string
		Style         template.CSS
		Content       T
	}{page.Title, Footer(page.Words), template.CSS(ui.Report().Style + page.Style), content}) //nolint:gosec // the style is our own
}
