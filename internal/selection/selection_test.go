package selection_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/selection"
)

func TestGamesArePicked(t *testing.T) {
	players := []string{"Ana", "Ben", "Müller, Ana", "Ben", "Ana", "Ben"}
	for chosen, want := range map[selection.Selection]struct {
		games []int
		last  int
	}{
		{}:                             {[]int{1, 2, 3, 4, 5, 6}, math.MaxInt},
		{Games: "4-5, 1"}:              {[]int{1, 4, 5}, 5},
		{Games: "5-"}:                  {[]int{5, 6}, math.MaxInt},
		{Shard: "2/3"}:                 {[]int{2, 5}, math.MaxInt},
		{Player: "MÜLL"}:               {[]int{3}, math.MaxInt},
		{"ana", "2-6", "1/4"}:          {[]int{5}, 6},
		{Player: "nobody", Games: "2"}: {nil, 2},
	} {
		var options kibitz.Options
		require.NoError(t, chosen.Apply(&options))
		var picked []int
		for i, name := range players {
			if options.Select(i+1, map[string]string{[]string{"White", "Black", "Black"}[i%3]: name}) {
				picked = append(picked, i+1)
			}
		}
		assert.Equal(t, want.games, picked, chosen)
		assert.Equal(t, want.last, options.Last, chosen)
	}
}

func TestABadSelectionIsRefused(t *testing.T) {
	for _, games := range []string{"0", "3-2", "-4", "x", "1,,2", "1-x"} {
		assert.ErrorContains(t, selection.Selection{Games: games}.Apply(&kibitz.Options{}), "write a range such as", games)
	}
	for _, shard := range []string{"0/2", "3/2", "1/0", "2", "a/b"} {
		assert.ErrorContains(t, selection.Selection{Shard: shard}.Apply(&kibitz.Options{}), "write I/N", shard)
	}
}

func TestAMoveIsFoundByItsNumber(t *testing.T) {
	const games = "1. e4 e5 2. Nf3 *\n\n[FEN \"7k/8/8/8/8/8/8/KQ6 b - - 0 40\"]\n\n40... Kg8 41. Qb7 *\n\n1. e4 e4 *\n\n[White \"Ana\"]\n\n*"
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
