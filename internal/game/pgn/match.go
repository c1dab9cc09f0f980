package pgn

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/notnil/chess"
)

// matchPattern is how the note of an engine match starts: {+0.30/14 0.5s} is the mover's score,
// the depth, and the time spent.
var matchPattern = regexp.MustCompile(`^([+-]?)(M\d+|\d+\.\d+)/\d+(?:\s+(\d[\d:.]*)(s)?)?\s*(?:$|[,(])`)

type matchNote struct {
	eval  *Eval
	spent *time.Duration
}

// matchNotes returns a note for each move, or nil if the game is no engine match. Programs that
// annotate write the like from White's side, but give no time with a unit or after a plus sign.
func (g *Game) matchNotes() []matchNote {
	var notes []matchNote
	isMatch := false
	for i := range g.Main.Plies {
		match := g.Main.Plies[i].matchFields()
		if match == nil {
			continue
		}
		if notes == nil {
			notes = make([]matchNote, len(g.Main.Plies))
		}
		sign, score, spent, unit := match[1], match[2], match[3], match[4]
		isMatch = isMatch || unit != "" || spent != "" && sign == "+"
		if whiteMoves := (g.Start.Turn() == chess.White) == (i%2 == 0); whiteMoves == (sign == "-") {
			sign = "-"
		} else {
			sign = "+"
		}
		if written, isMate := strings.CutPrefix(score, "M"); isMate {
			plies, _ := strconv.Atoi(sign + written) // they include the move itself
			notes[i].eval = mateIn(plies / 2)
		} else {
			notes[i].eval = parsePawns(sign + score)
		}
		if d, ok := ParseClock(spent); ok {
			notes[i].spent = &d
		}
	}
	if !isMatch {
		return nil
	}
	return notes
}

func (p *Ply) matchFields() []string {
	for comment := range p.notes() {
		if !strings.Contains(comment, "/") {
			continue
		}
		if match := matchPattern.FindStringSubmatch(strings.TrimSpace(anyCommand.ReplaceAllString(comment, ""))); match != nil {
			return match
		}
	}
	return nil
}
