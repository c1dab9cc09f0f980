package sites

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLinksThatPeoplePaste(t *testing.T) {
	c, requests := standIn(t, func(http.ResponseWriter, *http.Request) {})
	for want, links := range map[string][]string{
		"/game/export/abcd1234" + gameExtras: {
			"https://lichess.org/abcd1234", "lichess.org/abcd1234WXYZ", "https://lichess.org/abcd1234/black#17",
			"https://de.lichess.org/abcd1234/",
			"HTTP://pt-BR.Lichess.org/abcd1234?x=/y", "www.lichess.org/embed/game/abcd1234?theme=auto",
			"https://lichess.org/game/export/abcd1234.pgn",
		},
		"/api/study/Study123.pgn":          {"https://lichess.org/study/Study123", "https://lichess.org/api/study/Study123.pgn"},
		"/api/study/Study123/Chapter1.pgn": {"https://lichess.org/study/Study123/Chapter1#5", "lichess.org/study/embed/Study123/Chapter1"},
		"/api/broadcast/round/Round123.pgn": {
			"https://lichess.org/broadcast/a-cup/playoffs/Round123#boards", "lichess.org/api/broadcast/round/Round123.pgn",
		},
		"/api/study/Round123/Game1234.pgn": {"https://lichess.org/broadcast/a-cup/round-1/Round123/Game1234"},
	} {
		for _, pasted := range links {
			require.True(t, IsLink(pasted), pasted)
			link, err := ParseLink(pasted)
			require.NoError(t, err)
			*requests = nil
			_, err = c.FetchLink(t.Context(), io.Discard, link)
			require.NoError(t, err)
			assert.Equal(t, []string{want}, *requests, pasted)
		}
	}
}

func TestOtherLinksGetAHint(t *testing.T) {
	for link, hint := range map[string]string{
		"https://lichess.org/analysis":                  "copy the PGN",
		"https://lichess.org/training":                  "for a puzzle",
		"https://lichess.org/practice":                  "is not a link to a Lichess game",
		"https://lichess.org/":                          "is not a link to a Lichess game",
		"https://lichess.org/@/ana/all":                 "kibitz fetch lichess ana",
		"https://lichess.org/broadcast/a-cup/Tour1234":  "open one of the broadcast's rounds",
		"https://notlichess.org/abcd1234":               "is not a link to a Lichess game",
		"https://www.chess.com/game/live/123":           "kibitz fetch chesscom USER",
		"chess.com/analysis/game/live/123?username=Ben": "kibitz fetch chesscom Ben",
	} {
		assert.True(t, IsLink(link), link)
		_, err := ParseLink(link)
		assert.ErrorContains(t, err, hint)
	}
	assert.False(t, IsLink("chess.com-games.pgn"))
}

func TestAGameThatIsStillBeingPlayed(t *testing.T) {
	const open, over = "[Result \"*\"]\n", "[Result \"1-0\"]\n"
	for _, c := range []struct{ path, answer, want string }{
		{"abcd1234", open, "game abcd1234 is still being played"},
		{"abcd1234", over, "[]"},
		{"abcd1234", open + `[Termination "Abandoned"]`, "[]"},
		{"study/abcd1234", open, "[]"},
		{"broadcast/-/-/abcd1234", open + over + open, "has 2 games still being played"},
	} {
		client, _ := standIn(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, c.answer) })
		link, err := ParseLink("lichess.org/" + c.path)
		require.NoError(t, err)
		notes, err := client.FetchLink(t.Context(), io.Discard, link)
		require.NoError(t, err)
		assert.Contains(t, fmt.Sprint(notes), c.want)
	}
}
