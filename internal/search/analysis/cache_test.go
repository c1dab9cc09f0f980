package analysis

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/search/uci"
)

var anEntry = entry{"Fake", uci.Line{Depth: 3, Score: 20, Moves: []string{"e2e4"}}, 7}

func saved(t *testing.T, path string) (searches int64) {
	t.Helper()
	cache, err := ReadCache(t.Context(), path)
	require.NoError(t, err)
	defer cache.Close()
	stats, err := cache.Stats(t.Context())
	require.NoError(t, err)
	for _, s := range stats {
		searches += s.Searches
	}
	return searches
}

// fill is a run that finishes one search. It returns its warnings.
func fill(t *testing.T, path string, k key) (warnings []error) {
	t.Helper()
	f := openForgiving(path, func(err error) { warnings = append(warnings, err) })
	f.put(t.Context(), k, anEntry)
	f.close()
	return warnings
}

func TestACacheThatWasReadOnlyCanBeWrittenAgain(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a b?#%.db")
	require.Empty(t, fill(t, "/"+path, key{1}))
	require.NoError(t, os.Chmod(path, 0o444))
	assert.ErrorIs(t, fill(t, path, key{2})[0], outfile.ErrReadOnly)
	assert.EqualValues(t, 1, saved(t, path))
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, left, 1, "reading leaves no file")

	require.NoError(t, os.WriteFile(path+"-shm", nil, 0o444))
	require.NoError(t, os.Chmod(path, 0o644))
	f := openForgiving(path, nil)
	info, err := os.Stat(path + "-shm")
	require.NoError(t, err)
	assert.False(t, outfile.IsReadOnly(info))
	f.close()
	assert.Empty(t, fill(t, path, key{2}))
	assert.EqualValues(t, 2, saved(t, path))
}

func TestSearchesWaitOutALock(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cache.db")
	other, err := OpenCache(t.Context(), path)
	require.NoError(t, err)
	defer other.Close()
	lock, err := other.db.BeginTx(t.Context(), nil)
	require.NoError(t, err)

	var warning error
	f, hasty := openForgiving(path, func(err error) { t.Error(err) }), openForgiving(path, func(err error) { warning = err })
	f.put(t.Context(), key{1}, anEntry)
	line, _ := f.get(t.Context(), key{1})
	assert.Equal(t, anEntry.line, line)
	hasty.patience = 0
	hasty.put(t.Context(), key{9}, anEntry)
	hasty.close()
	assert.ErrorContains(t, warning, "locked, so it lacks 1 search of this run")

	require.NoError(t, lock.Rollback())
	f.retryAt = time.Time{}
	f.put(t.Context(), key{2}, anEntry)
	assert.EqualValues(t, 2, saved(t, path), "before the run ends")
	f.close()
}

func TestMergeTakesWhatIsStillInTheLog(t *testing.T) {
	t.Chdir(t.TempDir())
	running := openForgiving("shard.db", nil)
	defer running.close()
	running.put(t.Context(), key{1}, anEntry)
	running.put(t.Context(), key{2}, anEntry)
	require.Empty(t, fill(t, "all.db", key{1}))

	all, err := OpenCache(t.Context(), "all.db")
	require.NoError(t, err)
	defer all.Close()
	for _, c := range []struct {
		path  string
		added int64
	}{{"shard.db", 1}, {"shard.db", 0}, {"all.db", 0}} {
		added, err := all.Merge(t.Context(), c.path)
		require.NoError(t, err)
		assert.Equal(t, c.added, added)
	}
}
