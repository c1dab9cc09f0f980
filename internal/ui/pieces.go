package ui

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"

	"github.com/notnil/chess"
	"github.com/notnil/chess/image"
)

// PieceAuthor must appear on every page that shows the pieces.
const PieceAuthor = "Colin M. L. Burnett, CC BY-SA 3.0"

var nestedSVG = regexp.MustCompile(`(?s)<svg[^>]*viewBox="[^"]*"[^>]*>(.*?)</svg>`)

// pieceStyles cuts each piece out of a board that notnil/chess draws with that
// piece alone, since the library exports no other way to them.
func pieceStyles() string {
	var css strings.Builder
	for _, side := range []chess.Color{chess.White, chess.Black} {
		for _, kind := range chess.PieceTypes() {
			var drawing strings.Builder
			_ = image.SVG(&drawing,
				chess.NewBoard(map[chess.Square]chess.Piece{chess.A8: chess.NewPiece(kind, side)})) // a Builder cannot fail
			shapes := strings.Join(strings.Fields(nestedSVG.FindStringSubmatch(drawing.String())[1]), " ")
			svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 45 45">` + shapes + `</svg>`
			fmt.Fprintf(&css, ".piece.%s%s{background-image:url(data:image/svg+xml;base64,%s)}\n", side, kind,
				base64.StdEncoding.EncodeToString([]byte(svg)))
		}
	}
	return css.String()
}
