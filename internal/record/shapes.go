package record

// ShapeColors are the colours that PGN has for arrows and marks, which it writes by their
// first letter.
var ShapeColors = []string{"green", "red", "yellow", "blue"}

// An Arrow is drawn on the board after a move.
type Arrow struct {
	Color string `json:"color"` // green, red, yellow or blue
	From  string `json:"from"`
	To    string `json:"to"`
}

// A Mark is a square that stands out on the board after a move.
type Mark struct {
	Color  string `json:"color"` // as an arrow's
	Square string `json:"square"`
}
