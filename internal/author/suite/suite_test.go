package suite_test

import (
	"context"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/predicates"
)

// level is evidence by which every position is level.
type level struct{}

func (level) Search(context.Context, engine.Query) (engine.Reading, error) {
	return engine.Reading{}, nil
}

func gallery(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "gallery")
	line, err := predicates.ParseLine("", "e4", "e5")
	require.NoError(t, err)
	draft := suite.Draft{
		Game: engine.Game{Line: line, Tags: map[string]string{"White": "Morphy, Paul", "Black": "Duke"}}, Options: engine.Options{From: 1},
	}
	path, err := draft.Add(t.Context(), dir, "level", level{})
	require.NoError(t, err)
	assert.Equal(t, "morphy-duke-1-e5.yaml", filepath.Base(path))

	_, err = draft.Add(t.Context(), dir, "level", level{})
	require.ErrorContains(t, err, "exists, and is left as it is")
	draft.MayNumber = true
	path, err = draft.Add(t.Context(), dir, "level", level{})
	require.NoError(t, err)
	assert.Equal(t, "morphy-duke-1-e5-2.yaml", filepath.Base(path))
	return dir
}

func TestARunFailsUntilItIsAcceptedAndThenOnlyIfStrict(t *testing.T) {
	s, err := suite.Open(gallery(t))
	require.NoError(t, err)
	set, err := ruleset.Builtin("lichess")
	require.NoError(t, err)
	failed := func() bool {
		result, err := s.Check(t.Context(), set, false)
		require.NoError(t, err)
		return result.Failed()
	}
	assert.Empty(t, s.RuleSets())
	assert.True(t, failed())
	s.Update = true
	assert.False(t, failed())
	assert.Equal(t, []string{"lichess"}, s.RuleSets())
	s.Update, s.Cover = false, true
	assert.False(t, failed())
	s.Strict = true
	assert.True(t, failed())
}

func TestAFolderThatIsNotThereIsAnEmptyGalleryOnlyToSearchFor(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "none")
	_, err := suite.Open(missing)
	require.ErrorIs(t, err, fs.ErrNotExist)
	empty, err := suite.OpenOrEmpty(missing)
	require.NoError(t, err)
	assert.Empty(t, empty.Fixtures)
}

func TestASequenceHoldsEachMoveOfItsFixture(t *testing.T) {
	s, err := suite.Open("")
	require.NoError(t, err)
	set, err := ruleset.Builtin("lichess")
	require.NoError(t, err)
	run, err := s.Gallery.Run(t.Context(), set)
	require.NoError(t, err)
	sequences := suite.Sequences(run)
	require.Len(t, sequences, 3)
	for _, indices := range sequences {
		last := run.Cases[indices[len(indices)-1]]
		assert.Len(t, indices, len(last.Fixture.Moves))
		assert.Contains(t, last.Verdict.SAN, "#")
	}
}
