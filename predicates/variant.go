package predicates

import (
	"fmt"
	"strings"
	"unicode"
)

// A Variant is what the source of a position says about the game that it belongs to.
type Variant int

const (
	// Unstated leaves it to the FEN. That shows Chess960 by naming a rook's file in its castling
	// rights, by shuffled back ranks, or by rights that all fit Chess960 and not standard chess.
	// Other rights that standard chess rules out are taken as left over, and dropped.
	Unstated Variant = iota
	// Standard is overruled only by shuffled back ranks with a right to castle, or by the file
	// of a rook that could not castle in standard chess.
	Standard
	// Chess960 holds whatever the FEN shows. The two sides may start differently.
	Chess960
)

// variantNames are in lower case, with letters and digits only, and without the word "chess".
var variantNames = map[string]Variant{
	"": Unstated, "fromposition": Unstated, "standard": Standard, "normal": Standard, "classical": Standard,
	"960": Chess960, "schach960": Chess960, "9lx": Chess960, "freestyle": Chess960, "frc": Chess960, "wildfr": Chess960,
	"fischer": Chess960, "fischerandom": Chess960, "fischerrandom": Chess960, "fisherrandom": Chess960, "fischerrandom960": Chess960,
	"dfrc": Chess960, "double960": Chess960, "doublefischerrandom": Chess960,
}

// VariantOf reads the Variant tag among a game's tags, in any usual spelling. It refuses a game
// with other rules, such as Crazyhouse.
func VariantOf(tags map[string]string) (Variant, error) {
	written := tags["Variant"]
	for name, value := range tags {
		if written == "" && strings.EqualFold(name, "Variant") {
			written = value
		}
	}
	bare := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, written)
	v, ok := variantNames[strings.Replace(bare, "chess", "", 1)]
	if !ok {
		return v, fmt.Errorf("the variant %.40s is not supported, only standard chess and Chess960", written)
	}
	return v, nil
}
