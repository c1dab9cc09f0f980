package workbench_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/mutation"
)

// askTune posts to one of Tune's routes, and decodes the answer.
func askTune[T any](t *testing.T, address, route string, request map[string]any) (answer T) {
	t.Helper()
	status, body := post(t, address+"/workbench/tune/"+route, request)
	require.Equal(t, http.StatusOK, status, body)
	require.NoError(t, json.Unmarshal([]byte(body), &answer))
	return answer
}

func TestTuneWritesSettingsIntoADraft(t *testing.T) {
	address := serve(t, kibitz.Options{})
	type draft struct {
		RuleFile         string
		Waiting, Refused []string
		Faults           engine.Faults
	}
	edit := func(ruleFile *string, set ...string) draft {
		return askTune[draft](t, address, "draft", map[string]any{"base": "wintrchess", "ruleFile": ruleFile, "set": set})
	}
	assert.Contains(t, edit(nil).RuleFile, "extends: wintrchess")
	assert.Equal(t, draft{
		RuleFile: "# mine\nextends: wintrchess\nparams:\n  criticalGap: 0.3\n",
		Refused:  []string{"bestLoss=2: 2 is out of range: it goes from 0 to 1"},
	}, edit(new("# mine\nextends: wintrchess\n"), "bestLoss=2", "criticalGap=0.3"))

	emptied := edit(new(""))
	assert.Empty(t, emptied.RuleFile)
	assert.NotEmpty(t, emptied.Faults)
	assert.Equal(t, []string{"criticalGap=0.3"}, edit(new("params: {bestLoss: "), "criticalGap=0.3").Waiting)
}

func TestTuneNamesWhatMovedAndShowsIt(t *testing.T) {
	address := serve(t, kibitz.Options{})
	type labelling struct{ Labels []struct{ ID string } }
	type change struct {
		Case, Move, Source string
		Old, New           labelling
	}
	request := map[string]any{"base": "wintrchess", "ruleFile": "extends: wintrchess\nparams: {criticalGap: 0.9}"}
	changes := askTune[struct{ Changes []change }](t, address, "moved", request).Changes
	at := slices.IndexFunc(changes, func(c change) bool { return c.Source == "Reti 1921" })
	require.GreaterOrEqual(t, at, 0)
	assert.Equal(t, "1.Kg7", changes[at].Move)
	assert.NotEqual(t, changes[at].Old, changes[at].New)

	type shown struct {
		FEN   string
		Moved bool
		Why   []string
	}
	request["case"] = changes[at].Case
	opened := askTune[shown](t, address, "case", request)
	assert.Equal(t, "7K/8/k1P5/7p/8/8/8/8 w - - 0 1", opened.FEN)
	require.NotEmpty(t, opened.Why)
	assert.Contains(t, opened.Why[0], "criticalGap = 0.9")

	request["base"], request["ruleFile"] = "kibitz", "extends: wintrchess" // and the file's own counts
	assert.Equal(t, shown{FEN: opened.FEN}, askTune[shown](t, address, "case", request))
}

func TestTuneRefusesBadRequests(t *testing.T) {
	address := serve(t, kibitz.Options{})
	type body = map[string]any
	const file = "extends: lichess"
	for name, c := range map[string]struct {
		route  string
		body   body
		status int
		says   string
	}{
		"an unknown base":    {"draft", body{"base": "lichen"}, 400, "no built-in rule set"},
		"too many settings":  {"draft", body{"base": "lichess", "set": make([]string, 201)}, 400, "limited to 200 settings"},
		"a faulty file":      {"moved", body{"base": "lichess", "ruleFile": "grades: ["}, 400, `"faults"`},
		"a damaged game":     {"moved", body{"base": "lichess", "ruleFile": file, "game": "z!"}, 400, "damaged"},
		"an unknown case":    {"case", body{"base": "lichess", "ruleFile": file, "case": "x"}, 404, "no move"},
		"margins of nothing": {"margins", body{"ruleFile": ""}, 400, `"faults"`},
	} {
		status, answer := post(t, address+"/workbench/tune/"+c.route, c.body)
		assert.Equal(t, c.status, status, name)
		assert.Contains(t, answer, c.says, name)
	}
}

func TestMarginsComeInTheOrderAskedFor(t *testing.T) {
	address := serve(t, kibitz.Options{})
	request := map[string]any{"ruleFile": "extends: wintrchess", "params": []string{"okayLoss", "theory", "none", "bestLoss"}}
	response, err := http.DefaultClient.Do(newPost(t.Context(), t, address+"/workbench/tune/margins", request))
	require.NoError(t, err)
	defer response.Body.Close()
	lines := json.NewDecoder(response.Body)
	for _, want := range []string{"okayLoss", "bestLoss"} { // a switch has none
		var line struct{ Margin mutation.Margin }
		require.NoError(t, lines.Decode(&line))
		m := line.Margin
		assert.Equal(t, want, m.Param)
		assert.True(t, *m.Low.Last <= m.Value && m.Value <= *m.High.Last, want)
		assert.NotContains(t, m.High.Fixture, "/", "a fixture goes by its title")
	}
}
