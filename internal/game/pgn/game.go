// Package pgn reads and writes chess games, streaming and without loss.
//
// It takes PGN as people bring it: compressed, in several encodings, pasted
// from a web page or written in another language's notation. It never guesses a
// move. A game it cannot read comes back with the cause and its original text,
// and reading goes on with the next.
//
// Only the main line must be legal, where a null move is a pass. A move in a variation that cannot be played
// is kept as written.
package pgn

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/predicates"
)

// The limits on one game.
const (
	MaxGameBytes      = 8 << 20
	MaxPlies          = 18000
	MaxVariationDepth = 200
)

// A Game is one entry of a PGN file.
type Game struct {
	Number int // from 1, within its file
	Line   int // where it starts
	Tags   []Tag
	Start  *predicates.Board
	Main   Line
	Result string
	// HasEnd is set if a result follows the moves, as it does in all that a program wrote in whole.
	HasEnd bool
	// Before and After are the lines around the game that belong to no game,
	// such as a title.
	Before, After []string
	// Encoding is the one that it was read in, and is written in.
	Encoding text.Encoding
	// Err says why the game cannot be used. Raw then holds its text, unless that
	// is too large to keep.
	Err *Error
	Raw string

	notation  notation // of the moves in its variations
	sideLines []int32  // the line of each move in them, in the order of the text
	signal    []Ply    // written after the last move, and never played: see signals
}

// A Tag is a name and a value from a game's header.
type Tag struct {
	Name, Value string
	line        int
}

// A Line is a game's main line.
type Line struct {
	Intro []string // comments before the first move
	Plies []Ply
}

// A Ply is one side's move, with what is said about it.
type Ply struct {
	Move     predicates.Move
	NAGs     []int
	Comments []string

	asides  tape // the variations, and the comments that follow them
	written string
	line    int
}

// NoMoves is the cause of the error of a game that is only its tags.
const NoMoves = "the game has no moves"

// An Error says where a game is damaged and how.
type Error struct {
	Game, Line int
	Cause      string
}

func (e *Error) Error() string { return fmt.Sprintf("game %d, line %d: %s", e.Game, e.Line, e.Cause) }

// Damage is a damaged game's Err with its players, for a message that stands without the game.
func (g *Game) Damage() error {
	white, black := header.Known(g.Tag("White")), header.Known(g.Tag("Black"))
	if white+black == "" {
		return g.Err
	}
	players := text.Plain(fmt.Sprintf("%.40s – %.40s", cmp.Or(white, "?"), cmp.Or(black, "?")))
	return fmt.Errorf("game %d (%s), line %d: %s", g.Err.Game, players, g.Err.Line, g.Err.Cause)
}

// Tag returns a tag's value, or "" if the game lacks it. Case is ignored.
func (g *Game) Tag(name string) string { return g.tag(name).Value }

// TagMap returns the tags by name. Of two with one name, the first counts.
func (g *Game) TagMap() map[string]string {
	tags := make(map[string]string, len(g.Tags))
	for _, tag := range slices.Backward(g.Tags) {
		tags[tag.Name] = tag.Value
	}
	return tags
}

// MainLine returns the moves of a game that is not damaged.
func (g *Game) MainLine() predicates.Line {
	line := predicates.Line{Start: g.Start, Moves: make([]predicates.Move, len(g.Main.Plies))}
	for i := range line.Moves {
		line.Moves[i] = g.Main.Plies[i].Move
	}
	return line
}

// Ratings returns the players' Elo tags, or 0 for one that holds no rating.
func (g *Game) Ratings() (white, black int) {
	return Rating(g.Tag("WhiteElo")), Rating(g.Tag("BlackElo"))
}

// Rating reads an Elo tag, in which a question mark means provisional.
func Rating(tag string) int {
	n, _ := strconv.Atoi(strings.Trim(tag, "? ")) // anything else is no rating
	return max(n, 0)
}

func (g *Game) tag(name string) Tag {
	for _, tag := range g.Tags {
		if strings.EqualFold(tag.Name, name) {
			return tag
		}
	}
	return Tag{}
}

// fail records the game's first fault.
func (g *Game) fail(line int, format string, args ...any) {
	if g.Err == nil {
		g.Err = &Error{Line: line, Cause: fmt.Sprintf(format, args...)}
	}
}

// halfMoves counts plies so that White's first move is 2.
func halfMoves(b *predicates.Board) int { return b.Plies() + 2 }

func moveNumber(halfMoves int) string {
	if halfMoves%2 == 1 {
		return strconv.Itoa(halfMoves/2) + "..."
	}
	return strconv.Itoa(halfMoves/2) + "."
}
