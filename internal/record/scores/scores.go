// Package scores says how good a position is, for one player or from White's side.
package scores

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/internal/record/speech"
)

// A Score says how good a position is for one player, who is clear from the
// context: the mover, or the side to move. Scores order as the positions do,
// and the opponent's score is the negation.
type Score int

const (
	// Checkmate is the score of a player who has just given mate.
	Checkmate Score = 100_000

	// MostCentipawns is the largest score that is no mate.
	MostCentipawns = 50_000

	// longestMate is the most moves that are taken for a mate. Lc0 gives a tablebase win as a mate in
	// 101 or more, without having seen one.
	longestMate = 100
	// tablebaseWin is Stockfish's score for one.
	tablebaseWin = 20_000

	// LeastWon is beyond any estimate, and below a tablebase win on any known scale: that is
	// about 8,790 from Stockfish 15.1, 20,000 from later ones and 31,900 from Ethereal.
	LeastWon = 8000
)

// Centipawns is the score of a position with no forced mate.
func Centipawns(n int) Score { return Score(max(-MostCentipawns, min(n, MostCentipawns))) }

// MateIn is the score of a forced mate in n moves, or of being mated if n is
// negative. Beyond 100 moves it is that of a won position.
func MateIn(n int) Score {
	switch {
	case n < 0:
		return -MateIn(-max(n, -math.MaxInt))
	case n > longestMate:
		return Score(max(tablebaseWin-(n-longestMate), LeastWon))
	default:
		return Checkmate - Score(n)
	}
}

// Mate returns the moves to mate, negative for the side that is mated.
func (s Score) Mate() (moves int, ok bool) {
	switch {
	case s > MostCentipawns:
		return int(Checkmate - s), true
	case s < -MostCentipawns:
		return int(-Checkmate - s), true
	default:
		return 0, false
	}
}

// IsWon reports whether one side has a certain win with no mate in sight, as a tablebase
// shows it. The sign says which side, and the centipawns mean nothing more.
func (s Score) IsWon() bool {
	size := max(s, -s)
	return size >= LeastWon && size <= MostCentipawns
}

// String writes the score as a sentence would: "+1.25", "a won position" or "mate in 3".
func (s Score) String() string { return s.In(nil) }

// In is String in a rule file's words.
func (s Score) In(words speech.Words) string {
	switch moves, isMate := s.Mate(); {
	case s.IsWon() && s > 0:
		return words.Say("won")
	case s.IsWon():
		return words.Say("lost")
	case !isMate && s > 0:
		return "+" + words.Number(strconv.FormatFloat(float64(s)/100, 'f', 2, 64))
	case !isMate:
		return words.Number(strconv.FormatFloat(float64(s)/100, 'f', 2, 64))
	case moves == 0:
		return words.Say("checkmate")
	case moves > 0:
		return words.Say("mateIn", "{moves}", strconv.Itoa(moves))
	default:
		return words.Say("matedIn", "{moves}", strconv.Itoa(-moves))
	}
}

// MarshalJSON writes {"cp": n} or {"mate": n}, and for a won position {"cp": n, "won": true}.
func (s Score) MarshalJSON() ([]byte, error) {
	key, n := `{"cp":`, int(s)
	if moves, isMate := s.Mate(); isMate {
		key, n = `{"mate":`, moves
	}
	data := strconv.AppendInt(append(make([]byte, 0, 16), key...), int64(n), 10)
	if s.IsWon() {
		data = append(data, `,"won":true`...)
	}
	return append(data, '}'), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Score) UnmarshalJSON(data []byte) error {
	var written struct{ CP, Mate *float64 }
	err := json.Unmarshal(data, &written)
	n := cmp.Or(written.CP, written.Mate)
	if err != nil || (written.CP == nil) == (written.Mate == nil) || *n != math.Trunc(*n) {
		return fmt.Errorf(`a score needs a whole number as either "cp" or "mate", and is %.60s`, data)
	}
	if whole := int(max(-float64(Checkmate), min(*n, float64(Checkmate)))); written.CP != nil {
		*s = Centipawns(whole)
	} else {
		*s = MateIn(whole)
	}
	return nil
}

// ForWhite turns the score of the given side into White's.
func (s Score) ForWhite(side chess.Color) White {
	if side == chess.Black {
		s = -s
	}
	return White(s)
}

// White is a score from White's side, as evaluation graphs and PGN comments give it. As JSON it is
// a number, which unlike {"mate": 0} tells who has been mated.
type White int

// Score returns it for White.
func (w White) Score() Score { return Score(w) }

// For returns the score of the given side.
func (w White) For(side chess.Color) Score { return Score(w.Score().ForWhite(side)) }

// String writes the score as an analysis board would: "+1.25", "#3" or "#-3", and
// "1-0" or "0-1" for a won position.
func (w White) String() string {
	switch moves, isMate := w.Score().Mate(); {
	case w.Score().IsWon() && w.Score() > 0:
		return "1-0"
	case w.Score().IsWon():
		return "0-1"
	case !isMate:
		return w.Score().String()
	case moves == 0:
		return "#"
	default:
		return "#" + strconv.Itoa(moves)
	}
}
