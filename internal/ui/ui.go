// Package ui holds the front end: the scripts and styles of the HTML report and the workbench.
// They are written as TypeScript modules in src, and bundled into dist, which is committed so
// that a build needs Go alone.
package ui

import (
	_ "embed"
	"strings"
	"sync"
)

//go:generate go run ./bundle

var (
	//go:embed dist/report.js
	reportScript string
	//go:embed dist/report.css
	reportStyle string
	//go:embed dist/workbench.js
	workbenchScript string
	//go:embed dist/workbench.css
	workbenchStyle string
	//go:embed src/workbench/index.html
	workbenchPage string
)

// A Bundle is all the script and style of a page.
type Bundle struct{ Script, Style string }

// Report returns the bundle that draws the games of an HTML report.
var Report = sync.OnceValue(func() Bundle { return Bundle{reportScript, reportStyle + pieceStyles()} })

// Workbench returns the bundle that [WorkbenchPage] loads, from /app.js and /app.css.
var Workbench = sync.OnceValue(func() Bundle { return Bundle{workbenchScript, workbenchStyle + pieceStyles()} })

// WorkbenchPage is the workbench's HTML.
func WorkbenchPage() string { return strings.Replace(workbenchPage, "PIECE_AUTHOR", PieceAuthor, 1) }
