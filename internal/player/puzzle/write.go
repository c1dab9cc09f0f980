package puzzle

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/output/ascsv"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
)

type printer struct{ *terminal.Printer }

// Formats lists the formats of puzzles.
var Formats = []string{"text", "pgn", "csv", "json", "html"}

// NewWriter starts to write puzzles in one of [Formats] but html, for which there is [WriteSheet], and returns what writes each.
func NewWriter(w io.Writer, format string, style terminal.Style) (func(*Puzzle) error, error) {
	switch format {
	case "json":
		return func(p *Puzzle) error { return asjson.Line(w, p) }, nil
	case "pgn":
		return func(p *Puzzle) error { return writeChapter(w, p) }, nil
	case "csv":
		out := csv.NewWriter(w)
		return func(p *Puzzle) error {
			return out.WriteAll([][]string{lichessRow(p)})
		}, out.WriteAll([][]string{lichessColumns})
	default:
		out := printer{terminal.New(w, style)}
		return func(p *Puzzle) error {
			out.puzzle(p)
			out.solution(p)
			out.Blank()
			return out.Err
		}, nil
	}
}

var lichessColumns = []string{
	"PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags",
}

var openingTag = strings.NewReplacer(" ", "_", ":", "", "'", "", ".", "")

// lichessRow writes a puzzle as one that nobody has played there.
func lichessRow(p *Puzzle) []string {
	const unplayedDeviation = "500"
	variation, _, _ := strings.Cut(p.Opening, ",")
	family, _, _ := strings.Cut(variation, ":")
	openings := slices.Compact([]string{openingTag.Replace(family), openingTag.Replace(variation)})
	return []string{
		p.ID, p.FEN, strings.Join(p.Moves, " "), strconv.Itoa(p.Rating), unplayedDeviation, "0", "0",
		strings.Join(p.Themes, " "), ascsv.Cell(p.Link), strings.Join(openings, " "),
	}
}

// setting returns the opponent's move, and the solution after it.
func setting(p *Puzzle) (opener record.Step, solution predicates.Line, err error) {
	line, err := p.Line()
	if err != nil {
		return opener, solution, fmt.Errorf("puzzle %s: %w", p.ID, err)
	}
	return steps.Of(line.Start, line.Moves[0]), predicates.Line{Start: line.First(1).End(), Moves: line.Moves[1:]}, nil
}

// Task says what there is to find, after the opponent's move. The reader has some names.
func (p *Puzzle) Task(opener record.Step, names ...string) string {
	erring, other, _ := strings.Cut(p.Title, " – ")
	solver := "Black"
	if opener.Side() == solver {
		erring, solver = other, "White"
	}
	switch {
	case p.Kind == Repeated:
		return fmt.Sprintf("After %s, the same poor move came game after game. Find a sound one for %s.", opener.Numbered(), solver)
	case p.Kind != Punish:
		return fmt.Sprintf("After %s, find the best move for %s.", opener.Numbered(), solver)
	case slices.ContainsFunc(names, header.Player{Name: erring}.IsNamed):
		return fmt.Sprintf("%s was your error. Take %s's side, and punish it.", opener.Numbered(), solver)
	default:
		return fmt.Sprintf("%s was an error. Find how %s punishes it.", opener.Numbered(), solver)
	}
}

// Moral says what happened in the game.
func (p *Puzzle) Moral() string { return "The game went " + p.Played + ". " + p.Reason }

// Origin names the game.
func (p *Puzzle) Origin() string { return strings.TrimSpace(text.Plain(p.Title + " " + p.Date)) }

// writeChapter writes a puzzle as Lichess exports an interactive lesson.
func writeChapter(w io.Writer, p *Puzzle) error {
	opener, solution, err := setting(p)
	if err != nil {
		return err
	}
	game := pgn.FromLine(solution)
	if err := game.SetHeader(map[string]string{
		"Event": p.Origin(), "ChapterName": p.Origin() + ", " + opener.Numbered(), "ChapterMode": "gamebook",
		"Orientation": strings.ToLower(solution.Start.Turn().Name()),
		"PuzzleId":    p.ID, "PuzzleRating": strconv.Itoa(p.Rating), "Themes": strings.Join(p.Themes, " "),
	}, "*"); err != nil {
		return err
	}
	game.Main.Intro = []string{p.Task(opener)}
	game.Main.Plies[len(solution.Moves)-1].Comments = []string{pgn.Inert(p.Moral())}
	return pgn.Write(w, game)
}

// WriteTask shows a puzzle's task and its board, as text.
func WriteTask(w io.Writer, style terminal.Style, p *Puzzle, names []string) error {
	out := printer{terminal.New(w, style)}
	out.puzzle(p, names...)
	return out.Err
}

// WriteSolution shows the rest.
func WriteSolution(w io.Writer, style terminal.Style, p *Puzzle) error {
	out := printer{terminal.New(w, style)}
	out.solution(p)
	return out.Err
}

func (p printer) puzzle(z *Puzzle, names ...string) {
	opener, solution, err := setting(z)
	p.Err = err
	if err != nil {
		return
	}
	p.Line("%s  %s", p.Bold("Puzzle "+z.ID), p.Dim(fmt.Sprintf("about %d · %s", z.Rating, z.Origin())))
	p.Board(&record.Move{Step: record.Step{Number: solution.Start.MoveLabel(), UCI: opener.UCI}, FEN: solution.Start.FEN()})
	p.Hanging("", z.Task(opener, names...))
}

func (p printer) solution(z *Puzzle) {
	_, solution, err := setting(z)
	if err != nil {
		p.Err = err
		return
	}
	said := solution.Numbered()
	if len(z.Tactics) > 0 {
		said += "  [" + text.List(z.TacticNames(), "and") + "]"
	}
	p.Hanging(p.Bold("Solution: "), said)
	p.Hanging("", z.Moral())
}

// TacticNames lists the puzzle's tactics as a person reads them.
func (p *Puzzle) TacticNames() []string {
	return lists.Map(p.Tactics, func(name string) string { return speech.English().Tactic(name, false) })
}
