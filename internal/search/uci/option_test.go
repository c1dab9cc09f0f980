package uci

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnOptionIsCheckedAndSentAsDeclared(t *testing.T) {
	var e Engine
	for line := range strings.Lines(`option name Skill Level type spin default 20 min -5 max 20
option name Ponder type check default false
option name Style type combo default Normal var Solid var Normal var Very Risky
option name Clear Hash type button
option name Seed type spin default 0
option name SyzygyPath type string default <empty>`) {
		e.declared = append(e.declared, parseOption(strings.Fields(line)))
	}
	for option, want := range map[Option]string{
		{"skill level", " +07"}:  "setoption name Skill Level value 7",
		{"Skill Level", "-5"}:    "setoption name Skill Level value -5",
		{"Skill Level", "20"}:    "setoption name Skill Level value 20",
		{"Skill Level", "21"}:    `takes a whole number from -5 to 20 for the option "Skill Level", not "21"`,
		{"Skill Level", "-6"}:    `takes a whole number from -5 to 20 for the option "Skill Level", not "-6"`,
		{"Skill Level", "1.5"}:   `takes a whole number from -5 to 20 for the option "Skill Level", not "1.5"`,
		{"Seed", "9999999999"}:   "setoption name Seed value 9999999999",
		{"Seed", ""}:             `takes a whole number for the option "Seed", not ""`,
		{"PONDER", "True"}:       "setoption name Ponder value true",
		{"Ponder", "yes"}:        `takes true or false for the option "Ponder", not "yes"`,
		{"style", "very risky"}:  "setoption name Style value Very Risky",
		{"Style", "Wild"}:        `takes Solid, Normal or Very Risky for the option "Style", not "Wild"`,
		{"clear hash", ""}:       "setoption name Clear Hash",
		{"Clear Hash", "false"}:  `takes no value for the option "Clear Hash", not "false"`,
		{"syzygypath", "/My TB"}: "setoption name SyzygyPath value /My TB",
		{"SkillLevel", "3"}:      `has no option "SkillLevel" (did you mean "Skill Level"?)`,
	} {
		got, err := e.setting(option)
		if err != nil {
			got = err.Error()
		}
		assert.Equal(t, want, got)
	}
}
