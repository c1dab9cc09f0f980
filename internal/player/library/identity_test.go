package library

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	anaBen  = `[White "Ana"] [Black "Ben"] `
	atClub  = anaBen + `[Event "Club"] [Date "2025.01.31"] [Round "2"] `
	scholar = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 "
)

func TestWhichCopiesAreOneGame(t *testing.T) {
	for name, c := range map[string]struct {
		copies []string
		ids    []int
	}{
		"bare moves join the only game that has them": {
			[]string{anaBen + scholar + "1-0", scholar + "{a long comment} 1-0", `[White "Cy"] [Black "Dee"] ` + scholar + "1-0"},
			[]int{1, 1, 2}},
		"and stay apart if two have": {
			[]string{anaBen + scholar + "1-0", `[White "Cy"] [Black "Dee"] ` + scholar + "1-0", scholar + "1-0", anaBen + `[Round "1"] ` +
				scholar + "1-0"},
			[]int{1, 2, 3, 1}},
		"another result":     {[]string{anaBen + scholar + "1-0", anaBen + scholar + "0-1", scholar + "1/2-1/2"}, []int{1, 2, 3}},
		"a corrected result": {[]string{atClub + scholar + "1-0", atClub + scholar + "0-1"}, []int{1, 1}},
		"another speed": {
			[]string{atClub + `[TimeControl "60"] ` + scholar + "1-0", atClub + `[TimeControl "5400+30"] ` + scholar + "1-0"}, []int{1, 2},
		},
		"another event": {
			[]string{anaBen + `[Event "Club"] ` + scholar + "1-0", anaBen + `[Event "Cup"] ` + scholar + "1-0"}, []int{1, 2},
		},
		"another day or year": {
			[]string{atClub + scholar + "1-0", `[Date "2025.02.01"] ` + scholar + "1-0", `[Date "2024.??.??"] ` + scholar + "1-0"},
			[]int{1, 2, 3},
		},
		"a date in another form": {
			[]string{atClub + scholar + "1-0", `[Date "31.01.2025"] ` + scholar + "1-0", `[Date "2025.??.??"] ` + scholar + "1-0"},
			[]int{1, 1, 1},
		},
		"another round": {
			[]string{atClub + scholar + "1-0", `[Round "2.7"] ` + scholar + "1-0", `[Round "21"] ` + scholar + "1-0"}, []int{1, 1, 2},
		},
		"another FIDE id": {
			[]string{anaBen + `[WhiteFideId "1"] ` + scholar + "1-0", anaBen + `[WhiteFideId "2"] ` + scholar + "1-0"}, []int{1, 2},
		},
		"other moves":          {[]string{atClub + scholar + "1-0", atClub + "1. e4 c5 1-0"}, []int{1, 2}},
		"unfinished first":     {[]string{atClub + "1. e4 e5 *", atClub + "1. e4 e5 2. Bc4 *", atClub + scholar + "1-0"}, []int{1, 1, 1}},
		"unfinished last":      {[]string{atClub + scholar + "1-0", atClub + "1. e4 e5 *"}, []int{1, 1}},
		"finished and shorter": {[]string{atClub + scholar + "1-0", atClub + "1. e4 e5 1-0"}, []int{1, 2}},
		"an opening is not each game that starts so": {
			[]string{anaBen + scholar + "1-0", "1. e4 e5 *", anaBen + "1. e4 *"}, []int{1, 2, 3},
		},
		"the link decides": {[]string{
			anaBen + `[Site "https://lichess.org/aaaaaaaa"] ` + scholar + "1-0",
			anaBen + `[Site "https://lichess.org/bbbbbbbb"] ` + scholar + "1-0",
			`[White "Silva, A"] [Site "https://lichess.org/aaaaaaaa"] ` + scholar + "0-1",
		}, []int{1, 2, 1}},
	} {
		l, file := fresh(t), strings.Join(c.copies, "\n\n")
		assert.Equal(t, c.ids, add(t, l, file).IDs, name)
		before := textOf(t, l)
		assert.Equal(t, Intake{Known: len(c.ids), IDs: c.ids}, add(t, l, file), name)
		assert.Equal(t, before, textOf(t, l), name)
	}
}

func TestWhatAnyCopyKnowsStaysKnown(t *testing.T) {
	l := fresh(t)
	add(t, l, `[White "Silva, Ana"] [Black "Ben"] [Date "2025.01.31"] [Result "1-0"]
		1. e4 {[%clk 0:03:00] Best by test.} (1. d4) (1. c4) e5 $2 {[%eval 0.3]} 2. Nf3 1-0`)
	add(t, l, "1. e4 {A long comment.} (1. d4 d5) e5 {[%eval 0.5]} 2. Nf3 *")
	intake := add(t, l,
		`[White "A. Silva"] [Black "Ben"] [Date "2025.01.31"] [Event "Club"] [Result "*"] {Adjourned.} 1. e4 {Best by test.} *`)
	assert.Equal(t, Intake{Known: 1, Changed: 1, IDs: []int{1}}, intake)
	assert.Equal(t, `[White "Silva, Ana"] [Black "Ben"] [Date "2025.01.31"] [Event "Club"] [Result "1-0"] {Adjourned.} `+
		`1. e4 {A long comment.} {[%clk 0:03:00] Best by test.} (1. d4) (1. c4) 1... e5 $2 {[%eval 0.3]} 2. Nf3 1-0`, strings.Join(strings.Fields(textOf(t, l)), " "))
	game := all(t, l)[0]
	assert.Equal(t, []any{"Silva, Ana", "1-0", 3}, []any{game.Tags["White"], game.Result, game.Plies})

	var copies strings.Builder
	require.NoError(t, l.WritePGN(t.Context(), &copies, all(t, l), true))
	other := fresh(t)
	assert.Equal(t, Intake{New: 1, Known: 2, Changed: 2, IDs: []int{1, 1, 1}}, add(t, other, copies.String()))
	assert.Equal(t, textOf(t, l), textOf(t, other))
}

func TestALaterCorrectionWinsAndIsReported(t *testing.T) {
	l := fresh(t)
	add(t, l, atClub+`[Result "1-0"] [WhiteElo "1500"] `+scholar+"{A long comment.} 1-0")
	intake := add(t, l, atClub+`[Result "0-1"] [WhiteElo "1550"] [Annotator "Cy"] `+scholar+"0-1")
	assert.Equal(t, []Correction{{1, "WhiteElo", "1500", "1550"}, {1, "Result", "1-0", "0-1"}}, intake.Corrections)
	assert.Equal(t, "0-1", all(t, l)[0].Result)
	assert.Regexp(t, `(?s)Result "0-1".*"1550".*A long comment.} 0-1`, textOf(t, l))
}
