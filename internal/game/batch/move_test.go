package batch_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/game/batch"
)

func TestARowIsJudgedRightlyOrRefusedByName(t *testing.T) {
	rules, err := kibitz.LoadRules("kibitz")
	require.NoError(t, err)
	const (
		row     = `{"fen":"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3","move":"g8f6",`
		g6, nf6 = `{"move":"g7g6","cp":30}`, `{"move":"Nf6","mate":-1}`
		mated   = `"after":{"mate":-1}`
	)
	for rest, want := range map[string]string{
		`"lines":[` + g6 + `,` + nf6 + `]`:                         "blunder",
		`"lines":[` + nf6 + `,{"move":"d8e7","cp":10},` + g6 + `]`: "blunder",
		`"lines":[` + nf6 + `,` + g6 + `],` + mated + `,"id":7`:    "blunder",
		`"lines":[{"move":"g7g6","cp":30.0,"depth":9}],` + mated:   "blunder",
		`"lines":[` + g6 + `],"afer":{"mate":-1}`:                  `unknown key "afer" (did you mean "after"?)`,
		`"lines":[{"mvoe":"g7g6","cp":30}],` + mated:               `unknown key "mvoe" (did you mean "move"?)`,
		`"lines":[{"move":"g6","cp":30,"pv":"g6 Qh9"}],` + mated: `"lines": "Qh9" is not a move in the position ` +
			"r1bqkbnr/pppp1p1p/2n3p1/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 0 4",
		`"lines":[{"move":"g6","cp":30,"pv":"Qe7 Nf3"}],` + mated: `"lines": the line Qe7 Nf3 does not start with the move g6`,
		`"lines":[{"cp":30,"variation":"g6"}],` +
			mated: `unknown key "variation" (expected cp, depth, line, mate, move, multipv, pv or won)`,
		`"lines":[` + g6 + `]`: `Nf6 has no score: give "after", or a line that starts with it`,
		`"lines":[` + g6 +
			`],"after":{"cp":0.3}`: `a score needs a whole number as either "cp" or "mate", and is {"cp":0.3}`,
		`"lines":"g6"`: `"lines" cannot be a JSON string`,
	} {
		move, err := batch.ReadMove([]byte(row + rest + "}"))
		if err == nil {
			verdict, judgeErr := move.Judge(t.Context(), rules, engine.Options{})
			if err = judgeErr; err == nil {
				assert.Equal(t, want, verdict.Grade, rest)
				continue
			}
		}
		assert.EqualError(t, err, want)
	}
}

func TestAListOrIndentedJSONIsRefusedByName(t *testing.T) {
	for _, firstLine := range []string{"[", "{", `[{"move":"e4"}]`} {
		_, err := batch.ReadMove([]byte(firstLine))
		assert.EqualError(t, err, firstLine+" is not a JSON object: write each row whole on a line of its own, with no list around them")
	}
}

func TestRowsKeepTheirLineNumbers(t *testing.T) {
	var got []batch.Row
	for row, err := range batch.Rows(strings.NewReader("\ufeff{}\r\n\r\n [] \n")) {
		require.NoError(t, err)
		got = append(got, row)
	}
	assert.Equal(t, []batch.Row{{Line: 1, JSON: []byte("{}")}, {Line: 3, JSON: []byte("[]")}}, got)
}

func TestARowsLinesAreRead(t *testing.T) {
	rules, err := kibitz.LoadRules("kibitz")
	require.NoError(t, err)
	for _, lines := range []string{
		`[{"cp":30,"pv":["g7g6","h5f3"]},{"mate":-1,"pv":["g8f6","h5f7"]}]`,
		`[{"move":"g7g6","cp":30,"line":"g6 Qf3"},{"move":"Nf6","mate":-1,"line":"Qxf7#"}]`,
		`[{"move":"g6","cp":30,"pv":"g6 Qf3"}],"after":{"mate":-1,"pv":["h5f7"]}`,
	} {
		move, err := batch.ReadMove([]byte(`{"fen":"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3","move":"g8f6","lines":` + lines + "}"))
		require.NoError(t, err)
		verdict, err := move.Judge(t.Context(), rules, engine.Options{})
		require.NoError(t, err)
		assert.Equal(t, []string{"g6 Qf3", "Qxf7#"}, []string{verdict.Best.String(), verdict.Reply.String()}, lines)
	}
}
