package selection_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/selection"
)

func TestGamesArePicked(t *testing.T) {
	players := []string{"Ana", "Ben", "Müller, Ana", "Ben", "Ana", "Ben"}
	for chosen, want := range map[selection.Selection]struct {
		games []int
		last  int
	}{
		{}:                  {[]int{1, 2, 3, 4, 5, 6}, math.MaxInt},
		{Games: "4-5, 1"}:   {[]int{1, 4, 5}, 5},
		{Games: "5-"}:       {[]int{5, 6}, math.MaxInt},
		{Shard: "2/3"}:      {[]int{2, 5}, math.MaxInt},
		{Player: "MUELLER"}: {[]int{3}, math.MaxInt},
		{Player: "ana", Games: "2-6", Shard: "1/4"}: {[]int{5}, 6},
		{Player: "nobody", Games: "2"}:              {nil, 2},
	} {
		var options kibitz.Options
		filter, err := chosen.Filter()
		require.NoError(t, err)
		filter.Apply(&options)
		var picked []int
		for i, name := range players {
			if options.Select(&kibitz.Game{Index: i + 1, Tags: map[string]string{[]string{"White", "Black", "Black"}[i%3]: name}}) {
				picked = append(picked, i+1)
			}
		}
		assert.Equal(t, want.games, picked, chosen)
		assert.Equal(t, want.last, options.Last, chosen)
	}
}

func TestAFilterByDateColourAndSpeed(t *testing.T) {
	games := []map[string]string{
		{"White": "Ana", "Black": "Ben", "Date": "2025.01.31", "TimeControl": "180+2"},
		{"White": "Ben", "Black": "ana", "Date": "01.02.2025", "TimeControl": "600"},
		{"White": "Ben", "Black": "Anand", "Date": "2024.??.??", "TimeControl": "1/86400"},
		{"White": "Ana", "Black": "Cy", "Date": "????.??.??"},
	}
	for chosen, want := range map[selection.Selection][]int{
		{Since: "2025-02-01"}:           {2},
		{Until: "2025-01-31"}:           {1, 3},
		{Until: "2025-02"}:              {1, 2, 3},
		{Color: "black"}:                {2},
		{Color: "Black", Player: "ana"}: {2},
		{Speed: "blitz,daily"}:          {1, 3},
		{Speed: "600+0"}:                {2},
	} {
		filter, err := chosen.Filter()
		require.NoError(t, err)
		filter.Names = []string{"ANA"}
		var picked []int
		for i, tags := range games {
			if filter.Has(filter.HeadingOf(&kibitz.Game{Game: engine.Game{Tags: tags}, Index: i + 1, Tags: tags})) {
				picked = append(picked, i+1)
			}
		}
		assert.Equal(t, want, picked, chosen)
	}
}

func TestABadSelectionIsRefused(t *testing.T) {
	refusal := func(s selection.Selection) error {
		_, err := s.Filter()
		return err
	}
	for _, games := range []string{"0", "3-2", "-4", "x", "1,,2", "1-x"} {
		assert.ErrorContains(t, refusal(selection.Selection{Games: games}), "write a range such as", games)
	}
	for _, shard := range []string{"0/2", "3/2", "1/0", "2", "a/b"} {
		assert.ErrorContains(t, refusal(selection.Selection{Shard: shard}), "write I/N", shard)
	}
	assert.ErrorContains(t, refusal(selection.Selection{Until: "soon"}), "--until soon: write a date")
	assert.ErrorContains(t, refusal(selection.Selection{Color: "red"}), "write white or black")
	assert.ErrorContains(t, refusal(selection.Selection{Speed: "fast"}), "--speed fast: write bullet")
}

func TestAMoveIsFoundByItsNumber(t *testing.T) {
	const games = "1. e4 e5 2. Nf3 *\n\n[FEN \"7k/8/8/8/8/8/8/KQ6 b - - 0 40\"]\n\n40... Kg8 41. Qb7 *\n\n1. e4 e4 *\n\n[White " +
		"\"Ana\"]\n\n*"
	for _, c := range []struct {
		game       int
		move, want string
	}{
		{1, "2", "2"}, {1, "2w", "2"}, {1, "2.", "2"}, {1, "1B", "1"}, {1, "1...", "1"}, {2, "40b", "0"}, {2, "41w", "1"},
		{1, "2b", "move 2b: the game has no such move, and ends with 2.Nf3"},
		{1, "Nf3", "move Nf3: name a move of the game by its number and side, as 17w or 17b"},
		{1, "", "name a move of the game by its number and side, as 17w or 17b"},
		{4, "1w", "club.pgn: game 4, line 9: the game has no moves"},
		{5, "1w", "club.pgn has no game 5"},
	} {
		_, ply, err := selection.Move(kibitz.Input{Name: "club.pgn", Reader: strings.NewReader(games)}, c.game, c.move)
		if err != nil {
			assert.EqualError(t, err, c.want)
		} else {
			assert.Equal(t, c.want, strconv.Itoa(ply), c.move)
		}
	}
	_, _, err := selection.Move(kibitz.Input{Name: "club.pgn", Reader: strings.NewReader(games)}, 3, "1w")
	assert.ErrorContains(t, err, "club.pgn: game 3")
}

func TestAFilterSaysWhomItMatchedAndWhatItCouldNotDate(t *testing.T) {
	const games = `[White "Diana"][Black "Silva, Ana"][BlackFideId "7"][Date "2025.05.01"] 1. e4 *
		[White "Sylva,A"][WhiteFideId "7"][Date "2025.05.02"] 1. e4 *
		[White "Diana"][Date "2025.05.03"] 1. e4 *
		[White "ana"][Date "03/04/2025"] 1. e4 *`
	for player, want := range map[string][]string{
		"ana": {
			"1", "2", `--player "ana" matches "Silva, Ana", "Sylva,A" and "ana"`,
			`left out 1 game whose date is ambiguous or no date, such as "03/04/2025" in game 4: write it as 2025.01.31`,
		},
		"Diana": {"1", "3"},
		"dian":  {`--player "dian" is no player's name, nor a word of one (did you mean "Diana"?)`},
	} {
		var options kibitz.Options
		filter, err := selection.Selection{Player: player, Since: "24.03.2025"}.Filter()
		require.NoError(t, err)
		filter.Apply(&options)
		var got []string
		for game, err := range kibitz.Games(kibitz.Input{Reader: strings.NewReader(games)}) {
			require.NoError(t, err)
			if options.Select(game) {
				got = append(got, strconv.Itoa(game.Index))
			}
		}
		assert.Equal(t, want, append(got, filter.Notes()...))
	}
}
