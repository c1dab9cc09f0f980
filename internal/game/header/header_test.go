package header_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz/internal/game/header"
)

func TestDates(t *testing.T) {
	for written, want := range map[string]string{
		"2025.03.24": "2025-03-24", "2025-3-24": "2025-03-24", "2025/03/24 18:05": "2025-03-24", "20250324": "2025-03-24",
		"24.03.2025": "2025-03-24", "4.3.2025": "2025-03-04", "24/03/2025": "2025-03-24", "03/24/2025": "2025-03-24",
		"03/03/2025": "2025-03-03", "24 March 2025": "2025-03-24", "Mar 24, 2025": "2025-03-24",
		"2025.??.??": "2025-01-01", "??.03.2025": "2025-03-01",
		"03/04/2025": "", "????.??.??": "", "????.03.24": "", "spring": "", "31.02.2025": "",
	} {
		got := ""
		if date, ok := header.ParseDay(written); ok {
			got = date.Format(time.DateOnly)
		}
		assert.Equal(t, want, got, written)
	}
	assert.Empty(t, header.DayOf(map[string]string{"Date": "2025.03.??"}))
	assert.Equal(t, "2025-03-24", header.DayOf(map[string]string{"Date": "2025.??.??", "UTCDate": "2025.03.24"}))
}

func TestTimeControls(t *testing.T) {
	for written, want := range map[string]string{
		"180+2": "180+2", "600": "600+0", "40/5400+30:1800+30": "40/5400+30:1800+30", "10+0.1": "10+0.1",
		"-": "-", "?": "", "": "", "1/259200": "1/86400", "3 days": "1/86400", "1/30": "", "blitz": "",
		"90+30": "5400+30", "3+2": "180+2", "40/90+30:30+30": "40/5400+30:1800+30", "60+1": "60+1",
		"90 min + 30 sec": "5400+30", "90 mins": "5400+0", `15'+10"`: "900+10", "15'+10''": "900+10", "25min+10": "1500+10",
		"1h30m": "5400+0", "30 seconds": "30+0", "G/60 d5": "3600+5", "G/90;+30": "5400+30", "10 Min. + 5 Sek.": "600+5",
		"90min + 30min/40 moves + 30s/move":                                   "40/5400+30:1800+30",
		"40 moves in 2 hours, then 30 minutes":                                "40/7200+0:1800+0",
		"40/120, SD/30 d5":                                                    "40/7200+5:1800+5",
		"90 minutes/40 moves + 30 minutes + 30 seconds increment from move 1": "40/5400+30:1800+30",
	} {
		assert.Equal(t, want, header.TimingOf(map[string]string{"TimeControl": written}, nil, 0).Control.String(), written)
	}
}

func clocksOf(tags map[string]string, left ...float64) header.Timing {
	clocks := map[int]time.Duration{}
	for ply, seconds := range left {
		clocks[ply] = time.Duration(seconds * float64(time.Second))
	}
	return header.TimingOf(tags, clocks, 0)
}

func TestTheClocksTellMinutesFromSeconds(t *testing.T) {
	tags := map[string]string{"TimeControl": "90+30"}
	assert.Equal(t, "classical", clocksOf(tags, 5455, 5441).Control.Speed())
	assert.Equal(t, "90+30", clocksOf(tags, 90, 90).Control.String())
	assert.Equal(t, "300+0", clocksOf(map[string]string{"TimeControl": "5"}, 299).Control.String())
	tags["UTCTime"] = "12:00:00"
	assert.Equal(t, "90+30", clocksOf(tags).Control.String(), "a site writes seconds")
}

func TestBerserk(t *testing.T) {
	clocks := clocksOf(map[string]string{"TimeControl": "180+2"}, 90, 180, 89, 181)
	assert.Equal(t, []string{"180+2", "90+0", "180+2"},
		[]string{clocks.Control.String(), clocks.Of(true).String(), clocks.Of(false).String()})

	var left []float64
	for move := range 12 {
		left = append(left, 60-float64(move), 60+float64(move))
	}
	clocks = clocksOf(map[string]string{"TimeControl": "60+2", "Event": "Hourly Bullet Arena"}, left...)
	assert.Equal(t, []string{"60+0", "60+2"}, []string{clocks.Of(true).String(), clocks.Of(false).String()})
}

func TestNames(t *testing.T) {
	for _, c := range []struct {
		name, other              string
		isNamed, hasWords, mayBe bool
	}{
		{"Müller, Jonas", "jonas MUELLER", true, true, true},
		{"Müller, Jonas", "Muller, Jonas", true, true, true},
		{"Müller, Jonas", "Mueller,J", false, true, true},
		{"Müller, Jonas", "Müller, Julia", false, false, false},
		{"Müller, Jonas", "J", false, false, false},
		{"Bauer, Tom", "Baur, Tom", false, false, false},
		{"Diana", "ana", false, false, false},
		{"ana_b", "ana", false, true, false},
		{"ana-b", "b-ana", false, true, false},
		{"Player 12", "Player 1", false, false, false},
		{"Vachier-Lagrave, Maxime", "Maxime Vachier Lagrave", true, true, true},
	} {
		p := header.Player{Name: c.name}
		got := []bool{p.IsNamed(c.other), p.HasWords(c.other), p.MayBe(header.Player{Name: c.other})}
		assert.Equal(t, []bool{c.isNamed, c.hasWords, c.mayBe}, got, "%s and %s", c.name, c.other)
	}
}

func TestARosterKnowsAPlayerAgain(t *testing.T) {
	var roster header.Roster
	var places []int
	for _, p := range [][2]string{
		{"Miuller,J", "1"}, {"Müller, Jonas", "1"}, {"Jonas Mueller", ""}, {"Müller, Jonas", "2"}, {"Müller, J", ""},
	} {
		places = append(places, roster.Place(header.Player{Name: p[0], FideID: p[1]}))
	}
	assert.Equal(t, []int{0, 0, 0, 1, 2}, places)
	assert.Equal(t, []string{"Müller, Jonas", "Müller, Jonas (2)"}, []string{roster.Name(0), roster.Name(1)})
}
