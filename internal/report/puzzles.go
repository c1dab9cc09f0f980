package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/player/puzzle"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/predicates"
)

// PuzzleFormats lists the formats of puzzles.
var PuzzleFormats = []string{"text", "pgn", "csv", "json"}

// NewPuzzles starts to write puzzles in one of [PuzzleFormats], and returns what writes each.
func NewPuzzles(w io.Writer, format string, style Style) (func(*puzzle.Puzzle) error, error) {
	switch format {
	case "json":
		return func(p *puzzle.Puzzle) error { return WriteJSON(w, p) }, nil
	case "pgn":
		return func(p *puzzle.Puzzle) error { return writeChapter(w, p) }, nil
	case "csv":
		out := csv.NewWriter(w)
		return func(p *puzzle.Puzzle) error {
			return out.WriteAll([][]string{lichessRow(p)})
		}, out.WriteAll([][]string{lichessColumns})
	default:
		out := &printer{w: w, Style: style}
		return func(p *puzzle.Puzzle) error {
			out.puzzle(p)
			out.solution(p)
			out.blank()
			return out.err
		}, nil
	}
}

var lichessColumns = []string{
	"PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags",
}

var openingTag = strings.NewReplacer(" ", "_", ":", "", "'", "", ".", "")

// lichessRow writes a puzzle as one that nobody has played there.
func lichessRow(p *puzzle.Puzzle) []string {
	const unplayedDeviation = "500"
	variation, _, _ := strings.Cut(p.Opening, ",")
	family, _, _ := strings.Cut(variation, ":")
	openings := slices.Compact([]string{openingTag.Replace(family), openingTag.Replace(variation)})
	return []string{
		p.ID, p.FEN, strings.Join(p.Moves, " "), strconv.Itoa(p.Rating), unplayedDeviation, "0", "0",
		strings.Join(p.Themes, " "), cell(p.Link), strings.Join(openings, " "),
	}
}

// setting returns the opponent's move, and the solution after it.
func setting(p *puzzle.Puzzle) (opener record.Step, solution predicates.Line, err error) {
	line, err := p.Line()
	if err != nil {
		return opener, solution, fmt.Errorf("puzzle %s: %w", p.ID, err)
	}
	return record.StepOf(line.Start, line.Moves[0]), predicates.Line{Start: line.First(1).End(), Moves: line.Moves[1:]}, nil
}

// Task says what there is to find, after the opponent's move.
func Task(p *puzzle.Puzzle, opener record.Step) string {
	solver := map[string]string{"White": "Black", "Black": "White"}[opener.Side()]
	if p.Kind == puzzle.Punish {
		return fmt.Sprintf("%s was an error. Find how %s punishes it.", opener.Numbered(), solver)
	}
	return fmt.Sprintf("After %s, find the best move for %s.", opener.Numbered(), solver)
}

// Moral says what happened in the game.
func Moral(p *puzzle.Puzzle) string { return "The game went " + p.Played + ". " + p.Reason }

func origin(p *puzzle.Puzzle) string { return strings.TrimSpace(text.Plain(p.Title + " " + p.Date)) }

// writeChapter writes a puzzle as Lichess exports an interactive lesson.
func writeChapter(w io.Writer, p *puzzle.Puzzle) error {
	opener, solution, err := setting(p)
	if err != nil {
		return err
	}
	game := pgn.FromLine(solution)
	if err := game.SetHeader(map[string]string{
		"Event": origin(p), "ChapterName": origin(p) + ", " + opener.Numbered(), "ChapterMode": "gamebook", "Orientation": strings.ToLower(solution.Start.Turn().Name()),
		"PuzzleId": p.ID, "PuzzleRating": strconv.Itoa(p.Rating), "Themes": strings.Join(p.Themes, " "),
	}, "*"); err != nil {
		return err
	}
	game.Main.Intro = []string{Task(p, opener)}
	game.Main.Plies[len(solution.Moves)-1].Comments = []string{pgn.Inert(Moral(p))}
	return pgn.Write(w, game)
}

// Puzzle shows a puzzle's task and its board, as text.
func Puzzle(w io.Writer, style Style, p *puzzle.Puzzle) error {
	out := &printer{w: w, Style: style}
	out.puzzle(p)
	return out.err
}

// Solution shows the rest.
func Solution(w io.Writer, style Style, p *puzzle.Puzzle) error {
	out := &printer{w: w, Style: style}
	out.solution(p)
	return out.err
}

func (p *printer) puzzle(z *puzzle.Puzzle) {
	opener, solution, err := setting(z)
	if p.err = err; err != nil {
		return
	}
	p.line("%s  %s", p.bold("Puzzle "+z.ID), p.dim(fmt.Sprintf("about %d · %s", z.Rating, origin(z))))
	p.board(&record.Move{Step: record.Step{Number: solution.Start.MoveLabel(), UCI: opener.UCI}, FEN: solution.Start.FEN()})
	p.hanging("", Task(z, opener))
}

func (p *printer) solution(z *puzzle.Puzzle) {
	_, solution, err := setting(z)
	if err != nil {
		p.err = err
		return
	}
	said := solution.Numbered()
	if len(z.Tactics) > 0 {
		said += "  [" + text.List(core.Each(z.Tactics, record.TacticName), "and") + "]"
	}
	p.hanging(p.bold("Solution: "), said)
	p.hanging("", Moral(z))
}
