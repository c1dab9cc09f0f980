package acceptance

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/fixtures"
	"github.com/kibitz/kibitz/internal/dev/testenv"
)

// Ethereal 12 ignores both searchmoves and a bound on nodes.
func TestEtherealReviewsAWholeGame(t *testing.T) {
	ethereal := testenv.Find("ethereal-chess")
	if ethereal == "" {
		t.Skip("ethereal-chess is packaged for Debian only, and is not installed")
	}
	cached := kibitz.Config{Engine: ethereal, Nodes: 4000, Jobs: 2, Cache: filepath.Join(t.TempDir(), "cache.db")}
	options := kibitz.Options{Rules: load(t, "kibitz"), Depth: 9}
	cold := review(t, cached, options, fixtures.SampleGame)
	assert.Contains(t, cold[0].Engine, "Ethereal")
	for _, r := range cold[0].Reviews {
		assert.Empty(t, r.Gaps(), r.Rules.Name())
	}
	assert.Equal(t, "brilliant", cold[0].Reviews[0].Verdicts[21].Badge, "11...Na4")

	warm := review(t, cached, options, fixtures.SampleGame)
	assert.Zero(t, warm[0].Nodes)
	assert.Equal(t, asPGN(t, cold), asPGN(t, warm))
	alone := review(t, kibitz.Config{Engine: ethereal, Nodes: cached.Nodes, Jobs: 1, NoCache: true}, options, fixtures.SampleGame)
	assert.Equal(t, asPGN(t, cold), asPGN(t, alone))
}
