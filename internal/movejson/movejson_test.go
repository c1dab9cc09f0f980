package movejson_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/core"
	"github.com/kibitz/kibitz/internal/movejson"
)

func TestWhatIsMissingIsNull(t *testing.T) {
	assert.Equal(t, `[{"ply":0,"san":null,"uci":null,"fen":null,"grade":null,"badge":null,"detail":null,"liveBadge":null,`+
		`"motifs":[],"reason":"","accuracy":null,"eval":null,"best":null,"causes":[],"bestLine":[],"refutation":[],"arrows":[],"marks":[]}`, string(new(movejson.Move).Append([]byte("["))))
}

func TestEachValueHasItsKey(t *testing.T) {
	move := movejson.Move{
		Ply: 3, SAN: "Nf3", UCI: "g1f3", FEN: "fen", Grade: "good", Badge: "miss", Detail: "win", LiveBadge: "great",
		Motifs: []string{"fork", "pin"}, Reason: "Why.", Accuracy: new(87.126), Eval: json.RawMessage(`{"cp":-5}`),
		BestLine: []string{"d4", "d5"}, Refutation: []string{"e4"}, Causes: []movejson.Cause{{Label: "slow", Squares: []string{"f3"}}},
		Arrows: []core.Arrow{{Color: "red", From: "e5", To: "e4"}}, Marks: []core.Mark{{Color: "blue", Square: "f3"}},
	}
	assert.JSONEq(t, `{"ply":3,"san":"Nf3","uci":"g1f3","fen":"fen","grade":"good","badge":"miss","detail":"win","liveBadge":"great",
		"motifs":["fork","pin"],"reason":"Why.","accuracy":87.13,"eval":{"cp":-5},"best":"d4","bestLine":["d4","d5"],"refutation":["e4"],
		"causes":[{"label":"slow","tactic":null,"squares":["f3"],"line":[]}],
		"arrows":[{"color":"red","from":"e5","to":"e4"}],"marks":[{"color":"blue","square":"f3"}]}`, string(move.Append(nil)))
}

func FuzzAnyTextComesBack(f *testing.F) {
	for _, seed := range []string{`a "quote"`, `back\slash`, "line\nbreak", "Weiß ♞", "\x7f", "\xff", "</script>"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var read struct {
			Reason string
			Motifs []string
		}
		require.NoError(t, json.Unmarshal((&movejson.Move{Reason: text, Motifs: []string{text}}).Append(nil), &read))
		want := string([]rune(text)) // each byte that is not UTF-8 is replaced
		assert.Equal(t, want, read.Reason)
		assert.Equal(t, []string{want}, read.Motifs)
	})
}
