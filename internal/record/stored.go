package record

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/pgn"
)

// stored is a record's own JSON.
type stored struct {
	fields
	PGN *pgn.Game `json:"pgn"` // as text
	// Encoding is the one that the PGN is written in, unless that is UTF-8.
	Encoding text.Encoding `json:"encoding,omitempty"`
	// Earlier holds the sentences in the PGN's comments that the first review's rules could
	// have said. WritePGN replaces them, and a stored record has no rules to ask.
	Earlier []string `json:"earlier,omitempty"`
}

// fields is a Game without its methods.
type fields Game

// MarshalJSON writes the whole record, to be stored. The JSON report is [Game.WriteJSON].
func (g Game) MarshalJSON() ([]byte, error) {
	if err := g.check(); err != nil {
		return nil, err
	}
	s := stored{fields: fields(g), PGN: g.source}
	if g.source != nil {
		s.Encoding = g.source.Encoding
	}
	if len(g.Reviews) > 0 && g.Reviews[0].couldSay != nil && g.hasPGN() {
		asked := newAuthor(&g.Reviews[0])
		asked.couldSay = func(sentence string) bool {
			could := g.Reviews[0].couldSay(sentence)
			if could {
				s.Earlier = append(s.Earlier, sentence)
			}
			return could
		}
		g.source.Annotated(g.annotation, asked)
	}
	slices.Sort(s.Earlier)
	s.Earlier = slices.Compact(s.Earlier)
	return json.Marshal(s)
}

// UnmarshalJSON reads what [Game.MarshalJSON] wrote, and refuses any other format.
func (g *Game) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var s stored
	err := json.Unmarshal(data, &s)
	if s.Format != Format && (err == nil || s.Format != 0) {
		return fmt.Errorf("the record has format %d, and this version of kibitz reads format %d", s.Format, Format)
	}
	if err != nil {
		return fmt.Errorf("the JSON is not a stored record: %w", err)
	}
	read := Game(s.fields)
	read.source = s.PGN
	if s.PGN != nil {
		read.source.Encoding = s.Encoding
	}
	if err := read.check(); err != nil {
		return err
	}
	if earlier := s.Earlier; len(read.Reviews) > 0 {
		read.Reviews[0].couldSay = func(sentence string) bool { return slices.Contains(earlier, sentence) }
	}
	*g = read
	return nil
}

func (g *Game) check() error {
	for i := range g.Reviews {
		if verdicts := len(g.Reviews[i].Verdicts); verdicts != len(g.Moves) {
			return fmt.Errorf("the record's review %d has %d verdicts for %d moves", i+1, verdicts, len(g.Moves))
		}
	}
	return nil
}
