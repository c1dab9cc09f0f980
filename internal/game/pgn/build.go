package pgn

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// FromLine returns the game that consists of a line.
func FromLine(line predicates.Line) *Game {
	g := &Game{Number: 1, Start: cmp.Or(line.Start, predicates.Start())}
	for _, m := range line.Moves {
		g.Main.Plies = append(g.Main.Plies, Ply{Move: m})
	}
	if g.Start.IsChess960() {
		g.Tags = []Tag{{Name: "Variant", Value: "Chess960"}}
	}
	if fen := g.Start.FEN(); fen != predicates.Start().FEN() {
		g.Tags = append(g.Tags, Tag{Name: "SetUp", Value: "1"}, Tag{Name: "FEN", Value: fen})
	}
	g.Result = ResultOf(line, nil)
	return g
}

// ResultOf is the result that a game's tags give, or else the one that its moves reach.
func ResultOf(line predicates.Line, tags map[string]string) string {
	if result, size := scanResult(tags["Result"]); size > 0 && size == len(tags["Result"]) {
		return result
	}
	switch end := line.End(); {
	case end.IsStalemate(), end.IsDead():
		return "1/2-1/2"
	case end.CanMove():
		return "*"
	case end.Turn() == chess.Black:
		return "1-0"
	default:
		return "0-1"
	}
}

// roster holds the tags that the standard requires, in its order.
var roster = []string{"Event", "Site", "Date", "Round", "White", "Black", "Result"}

// withRoster returns some tags, and the standard's mark for each that it requires and they lack.
func withRoster(tags map[string]string, result string) map[string]string {
	all := map[string]string{"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
	maps.Copy(all, tags)
	all["Result"] = result
	return all
}

// SetHeader gives a game from [FromLine] its tags, and its result unless that is "".
// The line, and no tag, says where the game starts and whether it is Chess960.
func (g *Game) SetHeader(tags map[string]string, result string) error {
	known, size := scanResult(result)
	if size != len(result) {
		return fmt.Errorf("the result %.20q is none of 1-0, 0-1, 1/2-1/2 and *", result)
	}
	g.Result = known
	if known == "" {
		g.Result = ResultOf(g.MainLine(), tags)
	}
	var header []Tag
	tags = withRoster(tags, g.Result)
	for _, name := range slices.Concat(roster, slices.Sorted(maps.Keys(tags))) {
		value := tags[name]
		switch readAs, _, _ := cutTagName("[" + name + ` "`); {
		case strings.EqualFold(name, "FEN"), strings.EqualFold(name, "SetUp"), slices.Contains(header, Tag{Name: name, Value: value}):
		case strings.EqualFold(name, "Variant") && g.Start.IsChess960():
		case strings.ContainsFunc(name+strings.ReplaceAll(value, "\t", " "), unicode.IsControl): // as in a tag that was read
			return fmt.Errorf("the tag %q holds a control character", name)
		case readAs != name || name == "":
			return fmt.Errorf("%q cannot be a tag's name: use letters, digits and _", name)
		default:
			header = append(header, Tag{Name: name, Value: value})
		}
	}
	g.Tags = append(header, g.Tags...)
	return nil
}

// Outcome is a result that says how the game ended, or else the one that its moves reach.
func Outcome(result string, line predicates.Line) string {
	if result == "*" {
		return ResultOf(line, nil)
	}
	return result
}
