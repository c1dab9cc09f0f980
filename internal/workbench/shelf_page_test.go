package workbench_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/player/puzzle"
)

// serveSite has Lichess answer with each player's games. It has none before a time.
func serveSite(t *testing.T, games map[string]string) {
	t.Helper()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !r.URL.Query().Has("until") {
			_, _ = io.WriteString(w, games[path.Base(r.URL.Path)])
		}
	}))
	t.Cleanup(site.Close)
	t.Setenv("KIBITZ_LICHESS_URL", site.URL)
}

func TestTheUserIsWhoTheySayTheyAre(t *testing.T) {
	serveSite(t, map[string]string{"ana": anasMates(1), "ben": anasMates(2)})
	shelf, b := serveLibrary(t, byDefault(t), ""), newTab(t)
	fetch := func(user string) {
		b.do(chromedp.Navigate(shelf.address + "/#review"))
		b.set("[name=user]", user)
		b.click("button", "Fetch games")
	}
	fetch("ana")
	b.see(".story", "White won")
	b.click(".story button", "White")
	b.click(".story button", "Black")
	b.click("button", "Remember that I am Ana")
	b.gone("button", "Remember")
	fetch("ben")
	b.click(".index a", "Ben")
	b.see(".story", "You lost")

	b.click("nav a", "Library")
	b.set("[name=player]", "ben")
	b.set("[name=outcome]", "lost")
	b.at("outcome=lost")
	b.see("h2", "2 games")
	b.see(".shelf .lost", "1-0 lost")
	b.click("button", "Clear")
	b.click(".names button", "Ana is not me")
	b.gone("[name=outcome]", "")
	b.click(".names button", "Ben")
	b.see(".shelf .won", "")
	b.click("nav a", "Review")
	b.see(".story", "You won")
}

func TestARemovedGameStaysAwayUntilItIsAskedBack(t *testing.T) {
	serveSite(t, map[string]string{"ana": anasMates(2)})
	shelf, b := serveLibrary(t, byDefault(t), anasFork+anasMates(2), "Ana"), newTab(t)
	require.NoError(t, shelf.KeepPuzzles(t.Context(), []puzzle.Puzzle{forkPuzzle}))
	puzzles := func() int { return askShelf[practice](t, shelf, "practice", object{})[0].Puzzles }
	b.do(chromedp.Navigate(shelf.address + "/#library"))
	b.doubleClick("button", "Remove game 1")
	b.see(".notice", "Game 1 is removed")
	assert.Zero(t, puzzles())
	b.click(".notice button", "Undo")
	b.see("h2", "3 games")
	assert.Equal(t, 1, puzzles())

	b.click("button", "Remove game 3")
	b.see("h2", "2 games")
	b.set("[name=user]", "ana")
	b.click("button", "Sync")
	b.see(".notice", "0 games added, 1 there already")
	b.click("nav a", "Review")
	b.click("button", "Fetch games")
	b.see(".notes", "Left out 1 game that you removed")
	b.see(".story", "You lost")
	assert.Equal(t, 2, askShelf[listing](t, shelf, "library", object{})[0].Picked)
}

func TestManyGamesGoInAndOut(t *testing.T) {
	var games strings.Builder
	for round := range 1000 {
		fmt.Fprintf(&games, "[Round \"%d\"] %s", round+1, scholarsMate)
	}
	shelf, other, b := serveFork(t), serveLibrary(t, byDefault(t), ""), newTab(t)
	b.do(chromedp.Navigate(shelf.address))
	b.set("[name=effort]", "quick")
	b.drop(file("many.pgn", games.String()))
	b.see("h2", "1,000 games")
	b.click(".shelf a", "Ana")
	b.see(".story", "You won")
	b.at("effort=quick")
	b.back()

	name := "kibitz-library-" + time.Now().UTC().Format(time.DateOnly)
	b.click("button", "Export as PGN")
	assert.Equal(t, 1000, strings.Count(b.downloaded(name+".pgn"), "Qxf7#"))
	b.click("button", "Back up")
	backup := b.downloaded(name + ".json")
	b.do(chromedp.Navigate(other.address + "/#library"))
	b.see(".card", "no games yet")
	b.drop(file("backup.json", backup))
	b.see(".notice", "backup.json: 1001 games added, and 1 puzzle.")
	b.see(".names", "You play as")
}

func TestAGameCountsAsReviewedWhicheverOfItsTextsCameIn(t *testing.T) {
	s := serveLibrary(t, byDefault(t), strings.Replace(anasMates(1), "e5", "e5 {A comment.}", 1), "Ana")
	askShelf[object](t, s, "review", object{"games": takeIn(t, s.address, anasMates(1))})
	assert.Zero(t, askShelf[summed](t, s, "weaknesses", object{})[0].Unjudged)
}
