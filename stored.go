package kibitz

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/pgn"
	"github.com/kibitz/kibitz/internal/record"
)

// stored is a record's own JSON.
type stored struct {
	record.Game
	PGN *pgn.Game `json:"pgn"` // as text
	// Encoding is the one that the PGN is written in, unless that is UTF-8.
	Encoding text.Encoding `json:"encoding,omitempty"`
	// Earlier holds the sentences in the PGN's comments that the first review's rules could
	// have said. WritePGN replaces them, and a stored record has no rules to ask.
	Earlier []string `json:"earlier,omitempty"`
}

// MarshalJSON writes the whole record, to be stored. The JSON report is [Record.WriteJSON].
func (r Record) MarshalJSON() ([]byte, error) {
	if err := checkVerdicts(&r.Game); err != nil {
		return nil, err
	}
	s := stored{Game: r.Game, PGN: r.source, Earlier: r.author().Said(r.source, &r.Game)}
	if r.source != nil {
		s.Encoding = r.source.Encoding
	}
	return json.Marshal(s)
}

// UnmarshalJSON reads what [Record.MarshalJSON] wrote, and refuses any other format.
func (r *Record) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var s stored
	err := json.Unmarshal(data, &s)
	if s.Format != record.Format && (err == nil || s.Format != 0) {
		return fmt.Errorf("the record has format %d, and this version of kibitz reads format %d", s.Format, record.Format)
	} else if err != nil {
		return fmt.Errorf("the JSON is not a stored record: %w", err)
	} else if err := checkVerdicts(&s.Game); err != nil {
		return err
	}
	if s.PGN != nil {
		s.PGN.Encoding = s.Encoding
	}
	for _, review := range s.Reviews {
		for i := range review.Verdicts { // the first release that stored records left this out
			v := &review.Verdicts[i]
			v.Wear(review.Label(v.Grade), review.Label(v.Badge))
		}
	}
	earlier := s.Earlier
	*r = Record{s.Game, s.PGN, func(sentence string) bool { return slices.Contains(earlier, sentence) }}
	return nil
}

func checkVerdicts(g *record.Game) error {
	for i := range g.Reviews {
		if verdicts := len(g.Reviews[i].Verdicts); verdicts != len(g.Moves) {
			return fmt.Errorf("the record's review %d has %d verdicts for %d moves", i+1, verdicts, len(g.Moves))
		}
	}
	return nil
}
