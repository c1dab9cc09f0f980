//go:build unix

package outfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/base/outfile"
)

// folder lists the files of the current folder with their contents.
func folder(t *testing.T) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, _ := os.ReadFile(entry.Name())
		files[entry.Name()] = string(data)
	}
	return files
}

func TestWhatIsNotWholeReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, want := range []string{"", "a.partial", "a.partial-2"} {
		f, err := outfile.Open("a")
		require.NoError(t, err)
		_, err = fmt.Fprint(f, "for ", want)
		require.NoError(t, err)
		elsewhere, err := f.CommitPartial()
		require.NoError(t, err)
		assert.Equal(t, want, elsewhere)
	}
	_, err := outfile.Open("a")
	require.NoError(t, err)
	outfile.DiscardAll()
	assert.Equal(t, map[string]string{"a": "for ", "a.partial": "for a.partial", "a.partial-2": "for a.partial-2"}, folder(t))
}

func TestLinksAndModes(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Symlink("real", "link"))
	assert.EqualError(t, outfile.Replace("link", nil), "cannot write link: it is a link to real, which does not exist")
	require.NoError(t, os.WriteFile("real", []byte("old"), 0o400))
	assert.EqualError(t, outfile.Replace("link", nil), "cannot write link: the file is read-only")
	assert.EqualError(t, outfile.Create("real", nil), "real exists, and is left as it is")
	require.NoError(t, os.Chmod("real", 0o600))
	require.NoError(t, outfile.Replace("link", []byte("new")))
	assert.Equal(t, map[string]string{"link": "new", "real": "new"}, folder(t))
	info, err := os.Stat("real")
	require.NoError(t, err)
	assert.EqualValues(t, 0o600, info.Mode())
	assert.True(t, outfile.Same("link", "./real"))
	assert.True(t, outfile.Same("new", "sub/../new"))
	assert.False(t, outfile.Same("real", "new"))
}

func TestAnOpenDescriptorIsAppendedTo(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("log", []byte("old "), 0o600))
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	require.NoError(t, err)
	defer log.Close()
	link := filepath.Join(t.TempDir(), "link")
	require.NoError(t, os.Symlink(fmt.Sprint("/dev/fd/", log.Fd()), link))
	require.NoError(t, outfile.Replace(link, []byte("new")))
	assert.Equal(t, map[string]string{"log": "old new"}, folder(t))
	assert.True(t, outfile.IsOpenAs("log", log))
}
