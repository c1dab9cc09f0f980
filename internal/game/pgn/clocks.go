package pgn

import (
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/kibitz/kibitz/internal/game/header"
)

// Times returns, by the index of each move that has one, the time left after it and the time
// that its comments say was spent on it. A game at days a move has no time left, whatever its
// [%clk] commands hold.
func (g *Game) Times() (left, spent map[int]time.Duration) {
	left, spent = map[int]time.Duration{}, map[int]time.Duration{}
	control, notes := header.ParseTimeControl(g.Tag(header.TimeControlTag)), g.matchNotes()
	for i := range g.Main.Plies {
		ply := &g.Main.Plies[i]
		if d, ok := ply.clock(); ok && !control.Daily {
			left[i] = d
		}
		if d, ok := ParseClock(ply.command("emt")); ok {
			spent[i] = d
		} else if tenths, ok := ParseClock(ply.command("timestamp")); ok {
			spent[i] = tenths / 10
		} else if notes != nil && notes[i].spent != nil {
			spent[i] = *notes[i].spent
		}
	}
	if len(spent) > 0 && len(control.Periods) > 0 {
		left = g.runClocks(header.TimingOf(g.TagMap(), left, g.Start.Plies()), left, spent)
	}
	return left, spent
}

// Control is the time control of a game that is not damaged, as its clocks bear it out.
func (g *Game) Control() header.TimeControl {
	left, _ := g.Times()
	return header.TimingOf(g.TagMap(), left, g.Start.Plies()).Control
}

// runClocks works out the time left wherever the time before a move and the time spent are known.
// If a flag would have fallen, the time control is not the game's, and nothing is worked out.
func (g *Game) runClocks(timing header.Timing, written, spent map[int]time.Duration) map[int]time.Duration {
	const rounding = 5 * time.Second // what times in whole seconds can add up to
	left := maps.Clone(written)
	for i := range g.Main.Plies {
		number, control := (halfMoves(g.Start)+i)/2, timing.Of((g.Start.Plies()+i)%2 == 0)
		before, known := left[i-2]
		if number == 1 {
			before, known = seconds(control.Periods[0].Seconds), true
		}
		used, isTimed := spent[i]
		if _, isWritten := left[i]; isWritten || !known || !isTimed {
			continue
		}
		after := before - used + seconds(control.Credit(number))
		if after < -rounding {
			return written
		}
		left[i] = max(after, 0)
	}
	return left
}

func seconds(n float64) time.Duration { return time.Duration(math.Round(n*1000)) * time.Millisecond }

// clock reads [%clk], in which two whole numbers are hours and minutes.
func (p *Ply) clock() (time.Duration, bool) {
	value := p.command("clk")
	if strings.Count(value, ":") == 1 && !strings.ContainsAny(value, ".,") {
		value += ":00"
	}
	return ParseClock(value)
}

// ParseClock reads seconds, after any minutes and hours: 1:02:03.4, or with a decimal comma.
func ParseClock(value string) (time.Duration, bool) {
	if value == "" {
		return 0, false
	}
	total := 0.0
	for part := range strings.SplitSeq(strings.Replace(value, ",", ".", 1), ":") {
		n, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		total = total*60 + n
		if err != nil || !(n >= 0 && total < 1e9) {
			return 0, false
		}
	}
	return seconds(total), true
}

// SetTimes notes the time left after each move of a game from [FromLine], and the time spent.
func (g *Game) SetTimes(left, spent map[int]time.Duration) {
	for i := range g.Main.Plies {
		ply := &g.Main.Plies[i]
		if d, ok := left[i]; ok {
			ply.Comments = append(ply.Comments, timeCommand("clk", d))
		}
		if d, ok := spent[i]; ok {
			ply.Comments = append(ply.Comments, timeCommand("emt", d))
		}
	}
}

func timeCommand(name string, d time.Duration) string {
	d = max(d, 0).Round(time.Millisecond)
	rest := strconv.FormatFloat(100+(d%time.Minute).Seconds(), 'f', 3, 64)[1:] // with its leading zero
	rest = strings.TrimSuffix(strings.TrimRight(rest, "0"), ".")
	return fmt.Sprintf("[%%%s %d:%02d:%s]", name, d/time.Hour, d%time.Hour/time.Minute, rest)
}
