package facts

import (
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/text"
)

var (
	errNoRating      = lang.Lacking(errors.New("the game has no rating tag"))
	errNoClock       = lang.Lacking(errors.New("the game has no [%clk] comment there"))
	errNoTimeControl = lang.Lacking(errors.New("the game has no TimeControl tag that gives a clock"))
)

func playerFacts() []Declaration {
	ofPeriod := func(name, doc string, get func(period) float64) Declaration {
		return Fact(name, doc, func(m *Moment) (float64, error) {
			control, err := m.timeControl()
			if err != nil {
				return 0, err
			}
			return get(control[0]), nil
		}).ofPosition()
	}
	return []Declaration{
		Fact("rating.mover", "the mover's rating", func(m *Moment) (int, error) { return m.rating(m.side()) }).ofPosition(),
		Fact("rating.opponent", "the opponent's rating", func(m *Moment) (int, error) { return m.rating(m.side().Other()) }).ofPosition(),
		Fact("clock.left", "the mover's seconds left after the move", func(m *Moment) (float64, error) { return m.clock(m.Ply) }),
		Fact("clock.before", "the mover's seconds left before the move", func(m *Moment) (float64, error) { return m.clock(m.Ply - 2) }),
		Fact("clock.opponent", "the opponent's seconds left", func(m *Moment) (float64, error) { return m.clock(m.Ply - 1) }),
		Fact("clock.spent", "the seconds that the mover spent on the move", (*Moment).spent).
			noting("It allows for the increment, and for time added at a time control. Without a TimeControl tag it takes it that there is none."),
		ofPeriod("clock.base", "the seconds that each player starts with", func(p period) float64 { return p.seconds }).noting("It comes from the TimeControl tag."),
		ofPeriod("clock.increment", "the seconds added for each move", func(p period) float64 { return p.increment }),
		Function1("tag", "The value of a PGN tag, whatever the case of its name. It is unknown if the game lacks it.", (*Moment).tag).named("name"),
	}
}

func (m *Moment) tag(name string) (string, error) {
	if value, ok := m.Tags[name]; ok {
		return value, nil
	}
	for _, other := range slices.Sorted(maps.Keys(m.Tags)) {
		if strings.EqualFold(other, name) {
			return m.Tags[other], nil
		}
	}
	return "", lang.Inapplicable("the game has no tag " + text.Clip(name, 40))
}

func (m *Moment) rating(side chess.Color) (int, error) {
	rating := m.BlackRating
	if side == chess.White {
		rating = m.WhiteRating
	}
	if rating <= 0 {
		return 0, errNoRating
	}
	return rating, nil
}

func (m *Moment) clock(ply int) (float64, error) {
	if left, ok := m.Clocks[ply]; ok {
		return left.Seconds(), nil
	}
	return 0, errNoClock
}

// A period is a part of a time control, such as 40/5400+30.
type period struct {
	moves              int // 0 for the rest of the game
	seconds, increment float64
}

var periodPattern = regexp.MustCompile(`^(?:(\d{1,4})/)?(\d{1,9}(?:\.\d+)?)(?:\+(\d{1,9}(?:\.\d+)?))?$`)

// timeControl has at least one period. So much time for each move is no clock.
func (m *Moment) timeControl() ([]period, error) {
	tag, _ := m.tag(core.TimeControlTag)
	var periods []period
	for written := range strings.SplitSeq(strings.TrimSpace(tag), ":") {
		match := periodPattern.FindStringSubmatch(written)
		if match == nil || match[1] == "1" {
			return nil, errNoTimeControl
		}
		var p period // what the pattern leaves out is 0
		p.moves, _ = strconv.Atoi(match[1])
		p.seconds, _ = strconv.ParseFloat(match[2], 64)
		p.increment, _ = strconv.ParseFloat(match[3], 64)
		periods = append(periods, p)
	}
	return periods, nil
}

// credit is what a player's clock gains for the move with a number. The last period repeats.
func credit(periods []period, number int) float64 {
	for i := 0; ; i = min(i+1, len(periods)-1) {
		switch p := periods[i]; {
		case p.moves == 0 || number < p.moves:
			return p.increment
		case number == p.moves:
			return p.increment + periods[min(i+1, len(periods)-1)].seconds
		default:
			number -= p.moves
		}
	}
}

func (m *Moment) spent() (float64, error) {
	left, err := m.clock(m.Ply)
	if err != nil {
		return 0, err
	}
	control, controlErr := m.timeControl()
	if tag, _ := m.tag(core.TimeControlTag); controlErr != nil && strings.Trim(tag, "?- ") != "" {
		return 0, controlErr
	}
	number := m.Board().MoveNumber()
	before, err := m.clock(m.Ply - 2)
	switch isFirst := number == 1 && controlErr == nil; {
	case isFirst && left == control[0].seconds: // some sites start the clock after the first move
		return 0, nil
	case isFirst:
		before = control[0].seconds
	case err != nil:
		return 0, err
	}
	if controlErr == nil {
		before += credit(control, number)
	}
	const milliseconds = 1000
	return math.Round(max(before-left, 0)*milliseconds) / milliseconds, nil
}
