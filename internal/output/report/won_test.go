package report_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz/internal/dev/testenv/reviewed"
	"github.com/kibitz/kibitz/internal/output/terminal"
)

// White hands over a won position. The scores are those of two versions of Stockfish.
const handedOver = `[FEN "7k/8/8/8/8/8/r7/1R5K b - - 0 1"]

1... Ra1 {[%eval 200.00]} 2. Kg2 {[%eval -87.95]} Rxb1 {[%eval -87.96]} 3. Kf3 {[%eval -79.99]} *`

func TestATablebaseScoreIsAWonPosition(t *testing.T) {
	games := reviewed.WithPGN(t, handedOver, "lichess")
	for format, patterns := range map[string][]string{
		"text": {`Ra1 +1-0`, `Kg2\?\? +0-1 .* from winning to losing\.`, `Kf3 +-79\.99`},
		"html": {`"eval":20000`, `"eval":-8795`},
		"json": {`{"cp":20000,"won":true}`, `{"cp":-8795,"won":true}`, `{"cp":-7999}`},
		"csv":  {`,Ra1,.*,20000,,,,white,+\n`, `,Kg2,.*,black,+\n`, `,Kf3,.*,-7999,+\n`},
		"pgn":  {`White\s+has\s+a\s+won\s+position\.[^*]*Kg2[^*]*Black\s+has\s+a\s+won\s+position\.[^*]*Rxb1\s+{\[%eval -87\.96]}\s+3\.`},
	} {
		written := render(t, format, terminal.Style{}, games)
		assert.NotContains(t, written, "+200.00", format)
		for _, pattern := range patterns {
			assert.Regexp(t, pattern, written, format)
		}
	}
}
