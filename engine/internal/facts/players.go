package facts

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
)

var (
	errNoRating      = lang.Lacking(errors.New("the game has no rating tag"))
	errNoClock       = lang.Lacking(errors.New("the game has no [%clk] comment there"))
	errNoTimeControl = lang.Lacking(errors.New("the game has no TimeControl tag that gives a clock"))
	errDaily         = lang.Inapplicable("the game is played at days a move")
)

func playerFacts() []Declaration {
	ofPeriod := func(name, doc string, get func(header.Period) float64) Declaration {
		return Fact(name, doc, func(m *Moment) (float64, error) {
			control, err := m.timeControl()
			if err != nil {
				return 0, err
			}
			return get(control.Periods[0]), nil
		}).ofPosition()
	}
	return []Declaration{
		Fact("rating.mover", "the mover's rating", func(m *Moment) (int, error) { return m.rating(m.side()) }).ofPosition(),
		Fact("rating.opponent", "the opponent's rating", func(m *Moment) (int, error) { return m.rating(m.side().Other()) }).ofPosition(),
		Fact("clock.left", "the mover's seconds left after the move", func(m *Moment) (float64, error) { return m.clock(m.Ply) }).
			noting("No time left is known in a game at days a move."),
		Fact("clock.before", "the mover's seconds left before the move", func(m *Moment) (float64, error) { return m.clock(m.Ply - 2) }),
		Fact("clock.opponent", "the opponent's seconds left", func(m *Moment) (float64, error) { return m.clock(m.Ply - 1) }),
		Fact("clock.spent", "the seconds that the mover spent on the move", (*Moment).spent).
			noting("It is what the PGN states, or else is worked out from the clocks. That allows for the increment, and for time " +
				"added at a time control. Without a TimeControl tag it takes it that there is none."),
		ofPeriod("clock.base", "the seconds that the mover starts with", func(p header.Period) float64 { return p.Seconds }).
			noting("It comes from the TimeControl tag, and allows for a player who went berserk."),
		ofPeriod("clock.increment", "the seconds added for each move", func(p header.Period) float64 { return p.Increment }),
		Function1("tag", "The value of a PGN tag, whatever the case of its name. It is unknown if the game lacks it.", (*Moment).tag).
			named("name"),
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
	if control, err := m.timeControl(); control.Daily {
		return 0, err
	}
	if left, ok := m.Clocks[ply]; ok {
		return left.Seconds(), nil
	}
	return 0, errNoClock
}

// timeControl has at least one period, or comes with an error.
func (m *Moment) timeControl() (header.TimeControl, error) {
	switch control := m.timing().Of(m.side() == chess.White); {
	case control.Daily:
		return control, errDaily
	case len(control.Periods) == 0:
		return control, errNoTimeControl
	default:
		return control, nil
	}
}

func (m *Moment) spent() (float64, error) {
	if stated, ok := m.Spent[m.Ply]; ok {
		return stated.Seconds(), nil
	}
	left, err := m.clock(m.Ply)
	if err != nil {
		return 0, err
	}
	control, controlErr := m.timeControl()
	if tag, _ := m.tag(header.TimeControlTag); controlErr != nil && strings.Trim(tag, "?- ") != "" {
		return 0, controlErr
	}
	number := m.Board().MoveNumber()
	before, err := m.clock(m.Ply - 2)
	switch isFirst := number == 1 && controlErr == nil; {
	case isFirst && left == control.Periods[0].Seconds: // some sites start the clock after the first move
		return 0, nil
	case isFirst:
		before = control.Periods[0].Seconds
	case err != nil:
		return 0, err
	}
	return control.Spent(number, before, left), nil
}
