package library

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/base/lists"
)

const page = 4096 // SQLite's unit

func TestAllThatCanBeReadIsSalvagedAndTheRestNamed(t *testing.T) {
	l := fresh(t)
	add(t, l, numbered(1, 41))
	require.NoError(t, removeGames(t, l, 7))
	require.NoError(t, l.SetNames(t.Context(), []string{"Ana"}, true))
	sound, err := os.ReadFile(l.Path)
	require.NoError(t, err)
	files := [][]byte{sound[:len(sound)-2*page]}
	for at := 2 * page; at < len(sound); at += page {
		files = append(files, slices.Concat(sound[:at], bytes.Repeat([]byte{0xff}, page), sound[at+page:]))
	}
	withLosses := 0
	for i, content := range files {
		path := filepath.Join(t.TempDir(), "library.db")
		require.NoError(t, os.WriteFile(path, content, 0o600))
		saved, lost, err := Salvage(t.Context(), path)
		require.NoError(t, err, i)
		ids := lists.Map(all(t, saved), func(e Entry) int { return e.ID })
		for id := 1; id <= 40; id++ {
			isNamed := slices.ContainsFunc(lost,
				func(name string) bool { return strings.HasPrefix(name+" ", fmt.Sprint("game ", id, " ")) })
			assert.True(t, id == 7 || isNamed != slices.Contains(ids, id), "file %d, game %d: %v", i, id, lost)
		}
		if len(ids) < 39 && len(ids) >= 39-6 {
			withLosses++
		}
		require.ErrorContains(t, saved.SetNames(t.Context(), []string{"Ben"}, true), "cannot be written")
		saved.Close()
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, content, after)
	}
	assert.Greater(t, withLosses, 10, "a page costs only the few games on it")
}
