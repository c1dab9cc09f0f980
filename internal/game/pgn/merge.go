package pgn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
)

// WithNotesOf returns a game with all that two copies of it say about its moves. The moves of
// one must start with those of the other. The tags and the result are g's, and so is what counts
// where only one can: a move's clock, score and NAGs, and the annotations of a review.
func (g *Game) WithNotesOf(earlier *Game) *Game {
	if g.isReviewed() {
		earlier = earlier.Annotated(func(int) Annotation { return Annotation{} }, nobody{})
	}
	merged := *g
	merged.Main = Line{Intro: mergeComments(g.Main.Intro, earlier.Main.Intro), Plies: slices.Clone(g.Main.Plies)}
	board := g.Start
	for i, ply := range earlier.Main.Plies {
		if i < len(g.Main.Plies) {
			merged.Main.Plies[i].takeNotes(&ply, board)
		} else {
			merged.Main.Plies = append(merged.Main.Plies, ply)
		}
		board = board.Play(ply.Move)
	}
	if len(g.signal) == 0 && len(g.Main.Plies) <= len(earlier.Main.Plies) {
		merged.signal = earlier.signal
	}
	merged.Before, merged.After = mergeLines(g.Before, earlier.Before), mergeLines(g.After, earlier.After)
	merged.Encoding = cmp.Or(g.Encoding, earlier.Encoding)
	return &merged
}

func (g *Game) isReviewed() bool {
	return slices.ContainsFunc(g.Main.Plies, func(p Ply) bool { return slices.ContainsFunc(p.Comments, fenced.MatchString) })
}

// nobody is an [Author] that claims nothing outside a fence.
type nobody struct{}

func (nobody) Label(string) (int, bool) { return 0, false }
func (nobody) CouldSay(string) bool     { return false }

func (p *Ply) takeNotes(earlier *Ply, board *predicates.Board) {
	if len(p.NAGs) == 0 {
		p.NAGs = earlier.NAGs
	}
	p.Comments = mergeComments(p.Comments, earlier.Comments)
	// A variation goes by its first move, so that one which has grown since is not there twice.
	subject := func(part tape) string {
		if moves := sideLineOf(part, board, english).moves; len(moves) > 0 {
			return moves[0]
		}
		return string(part)
	}
	own := lists.Map(slices.Collect(p.asides.parts()), subject)
	for part := range earlier.asides.parts() {
		if !slices.Contains(own, subject(part)) {
			p.asides = slices.Concat(p.asides, part)
		}
	}
}

// mergeComments puts before some comments what earlier ones say and they do not.
func mergeComments(comments, earlier []string) []string {
	said := strings.Join(comments, " ")
	words := func(comment string) string {
		return strings.Join(strings.Fields(anyCommand.ReplaceAllString(comment, " ")), " ")
	}
	var merged []string
	for _, comment := range earlier {
		for _, command := range anyCommand.FindAllString(said, -1) {
			name, _, _ := strings.Cut(strings.Trim(command, "[%]"), " ")
			comment = withoutCommand(comment, name)
		}
		if strings.Contains(words(said), words(comment)) {
			comment = strings.Join(anyCommand.FindAllString(comment, -1), " ")
		}
		comment = strings.TrimSpace(comment)
		if comment != "" {
			merged = append(merged, comment)
		}
	}
	return append(merged, comments...)
}

func mergeLines(lines, earlier []string) []string {
	return append(slices.DeleteFunc(slices.Clone(earlier), func(line string) bool { return slices.Contains(lines, line) }), lines...)
}
