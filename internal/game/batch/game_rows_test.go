package batch_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/game/batch"
)

func TestGamesAreReadHoweverTheyAreLaidOut(t *testing.T) {
	const (
		plain    = `{"moves": ["e4"]}`
		wrapped  = "{\"moves\": [\"e4\", \"e5\"], \"positions\": [\n{\"lines\": [{\"cp\": 25, \"pv\": [\"e2e4\"]}]},\n\n null, null]}"
		indented = "{\n  \"moves\": [\n    \"e4\"\n  ]\n}"
	)
	// Each game as its line and its plies, of which a wrong one has none.
	for source, want := range map[string]string{
		plain + "\n" + plain:                                     "1:1 2:1",
		wrapped + "\n" + plain + "\n" + wrapped:                  "1:2 5:1 6:2",
		"\n " + indented + "\n" + indented:                       "2:1 7:1",
		"\n [" + plain + ",\n" + wrapped + "]":                   "2:1 3:2",
		`{"moves": ["e4",` + "\n" + plain + "\nsundry\n" + plain: "1:0 2:1 3:0 4:1",
	} {
		for _, saved := range []string{source, "\ufeff" + strings.ReplaceAll(source, "\n", "\r\n")} {
			var read []string
			for row, err := range batch.GameRows(strings.NewReader(saved)) {
				require.NoError(t, err, saved)
				game, _ := batch.ReadGame(row.JSON)
				read = append(read, fmt.Sprint(row.Line, ":", len(game.Moves)))
			}
			assert.Equal(t, want, strings.Join(read, " "), saved)
		}
	}
}

func TestAFaultNamesItsLineAndKey(t *testing.T) {
	var last batch.Row
	var err error
	for row, rowErr := range batch.GameRows(strings.NewReader("[\n{\"moves\": [\"e4\"]},\n{\n\"clocks\": [\nNaN]\n}\n]")) {
		last, err = row, rowErr
	}
	require.ErrorContains(t, err, "invalid character 'N'")
	assert.Equal(t, 5, last.Line)

	_, err = batch.ReadGame([]byte(`{"moves": ["e4"], "fen": 3}`))
	assert.EqualError(t, err, `"fen" cannot be a JSON number`)
}
