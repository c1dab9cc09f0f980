package pgn

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// findCommand locates an embedded command such as [%clk 0:03:00] in a comment.
func findCommand(comment, name string) (value string, from, to int, ok bool) {
	for rest := comment; ; {
		if _, rest, ok = strings.Cut(rest, "[%"); !ok {
			return "", 0, 0, false
		}
		args, named := strings.CutPrefix(rest, name)
		if !named || args == "" || !isSpace(rune(args[0])) {
			continue
		}
		value, after, closed := strings.Cut(args, "]")
		return strings.TrimSpace(value), len(comment) - len(rest) - len("[%"), len(comment) - len(after), closed
	}
}

func (p *Ply) command(name string) string {
	for _, comment := range p.Comments {
		if value, _, _, ok := findCommand(comment, name); ok {
			return value
		}
	}
	return ""
}

// An Eval is the value of an [%eval] command, from White's side.
type Eval struct {
	Centipawns int
	Mate       int // in moves; 0 if the value is in centipawns
}

// String writes the value in pawns, or as a mate such as "#-3".
func (e Eval) String() string {
	if e.Mate != 0 {
		return "#" + strconv.Itoa(e.Mate)
	}
	return strconv.FormatFloat(float64(e.Centipawns)/100, 'f', 2, 64)
}

// Eval returns the score that the move's comments give, if they give one.
func (p *Ply) Eval() (Eval, bool) {
	const mostPawns, longestMate = 500, 500
	value, _, hasDepth := strings.Cut(p.command("eval"), ",")
	if moves, ok := strings.CutPrefix(value, "#"); ok {
		n, err := strconv.Atoi(moves)
		return Eval{Mate: n}, err == nil && n != 0 && n >= -longestMate && n <= longestMate
	}
	// "0,15" may be a decimal comma as well as a score with its depth.
	if value == "" || hasDepth && !strings.Contains(value, ".") {
		return Eval{}, false
	}
	pawns, err := strconv.ParseFloat(value, 64)
	return Eval{Centipawns: int(math.Round(pawns * 100))}, err == nil && math.Abs(pawns) <= mostPawns
}

// Clock returns the time left after the move, if its comments give it.
func (p *Ply) Clock() (time.Duration, bool) { return ParseClock(p.command("clk")) }

// ParseClock reads seconds, after any minutes and hours: 1:02:03.4.
func ParseClock(value string) (time.Duration, bool) {
	if value == "" {
		return 0, false
	}
	seconds := 0.0
	for part := range strings.SplitSeq(value, ":") {
		n, err := strconv.ParseFloat(part, 64)
		if seconds = seconds*60 + n; err != nil || !(n >= 0 && seconds < 1e9) {
			return 0, false
		}
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

// SetClock notes the time left after a move that has no clock yet.
func (p *Ply) SetClock(left time.Duration) {
	left = max(left, 0).Round(time.Millisecond)
	seconds := strconv.FormatFloat(100+(left%time.Minute).Seconds(), 'f', 3, 64)[1:] // with its leading zero
	seconds = strings.TrimSuffix(strings.TrimRight(seconds, "0"), ".")
	p.Comments = append(p.Comments, fmt.Sprintf("[%%clk %d:%02d:%s]", left/time.Hour, left%time.Hour/time.Minute, seconds))
}
