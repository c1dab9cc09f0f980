package workbench_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/internal/game/steps"
	"github.com/kibitz/kibitz/internal/record"
)

func TestGalleryLinesAreLegalAndSequencesCollapse(t *testing.T) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, serve(t, kibitz.Options{})+"/workbench/gallery", http.NoBody)
	require.NoError(t, err)
	_, body := send(t, request)
	var gallery struct {
		Cards []struct {
			ID       string
			Line     record.Line
			Opinions []struct{ Agrees []string }
		}
		Sequences []struct {
			ID       string
			Tellings []struct {
				Verdicts []struct{ Badge, LiveBadge string }
			}
		}
	}
	require.NoError(t, json.Unmarshal([]byte(body), &gallery))

	agrees := map[string][]string{}
	for _, card := range gallery.Cards {
		_, err := steps.Played(card.Line)
		require.NoError(t, err, card.ID)
		assert.Greater(t, len(card.Line.Moves), 1, card.ID)
		agrees[card.ID] = card.Opinions[0].Agrees
	}
	assert.Len(t, agrees, len(gallery.Cards), "each card has an address of its own")
	assert.Equal(t, []string{"best", "brilliant"}, agrees["lobby-opera-qb8"])
	assert.Equal(t, []string{"blunder", "miss"}, agrees["lobby-reti-kg8"])

	require.Len(t, gallery.Sequences, 3)
	for _, sequence := range gallery.Sequences {
		live, kept := 0, 0
		for _, v := range sequence.Tellings[0].Verdicts {
			live, kept = live+min(len(v.LiveBadge), 1), kept+min(len(v.Badge), 1)
		}
		assert.Greater(t, live, 1, sequence.ID)
		assert.Equal(t, 1, kept, sequence.ID)
	}
}
