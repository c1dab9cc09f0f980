package report

import (
	"embed"
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/notnil/chess"
	"github.com/notnil/chess/image"

	"github.com/kibitz/kibitz/internal/text"
)

//go:embed assets
var assets embed.FS

// asset returns embedded files, joined. A browser hashes a script with line
// feeds, whatever a checkout has made of them.
func asset(names ...string) string {
	var joined strings.Builder
	for _, name := range names {
		data, err := assets.ReadFile("assets/" + name)
		if err != nil {
			panic(err) // the names are constants
		}
		joined.Write(data)
	}
	return text.UnixLines(joined.String())
}

// Script is the code that draws boards and reviewed games.
func Script() string {
	return `"use strict";` + "\n" + asset("dom.js", "board.js", "verdict.js", "graph.js", "retry.js", "viewer.js", "games.js")
}

// Stylesheet is the style that goes with [Script].
var Stylesheet = sync.OnceValue(func() string { return asset("page.css", "board.css", "viewer.css") + pieceStyles() })

// PieceCredit must appear on every page that shows the pieces.
const PieceCredit = "Pieces by Colin M. L. Burnett, CC BY-SA 3.0."

var nestedSVG = regexp.MustCompile(`(?s)<svg[^>]*viewBox="[^"]*"[^>]*>(.*?)</svg>`)

// pieceStyles cuts each piece out of a board that notnil/chess draws with that
// piece alone, since the library exports no other way to them.
func pieceStyles() string {
	var css strings.Builder
	for _, side := range []chess.Color{chess.White, chess.Black} {
		for _, kind := range chess.PieceTypes() {
			var drawing strings.Builder
			_ = image.SVG(&drawing, chess.NewBoard(map[chess.Square]chess.Piece{chess.A8: chess.NewPiece(kind, side)})) // a Builder cannot fail
			shapes := strings.Join(strings.Fields(nestedSVG.FindStringSubmatch(drawing.String())[1]), " ")
			svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 45 45">` + shapes + `</svg>`
			fmt.Fprintf(&css, ".piece.%s%s{background-image:url(data:image/svg+xml;base64,%s)}\n", side, kind, base64.StdEncoding.EncodeToString([]byte(svg)))
		}
	}
	return css.String()
}
