package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz"
	"github.com/kibitz/kibitz/engine"
)

// eachRelease runs a test in a copy of what each released build wrote, if that includes some file.
func eachRelease(t *testing.T, file string, test func(t *testing.T)) {
	t.Helper()
	folders, err := filepath.Glob("testdata/released/*/" + file)
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(filepath.Base(filepath.Dir(folder)), func(t *testing.T) {
			dir := t.TempDir()
			require.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Dir(folder))))
			t.Chdir(dir)
			test(t)
		})
	}
}

// succeed runs kibitz, which must exit with 0 and have nothing to warn of.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	var problems strings.Builder
	cmd := exec.CommandContext(t.Context(), "kibitz", args...)
	cmd.Stderr = &problems
	out, err := cmd.Output()
	require.NoError(t, err, "%s%s", out, &problems)
	require.Empty(t, problems.String())
	return string(out)
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestReleasedRuleFilesAndGalleries(t *testing.T) {
	eachRelease(t, "gallery", func(t *testing.T) {
		t.Helper()
		files, err := filepath.Glob("rules/*.yaml")
		require.NoError(t, err)
		require.NotEmpty(t, files)
		for _, file := range files {
			if name := strings.TrimSuffix(filepath.Base(file), ".yaml"); strings.HasPrefix(name, "own-") {
				assert.Regexp(t, name+": ok, [1-9][0-9]* golden verdicts", succeed(t, "test", "gallery", "--rules", file))
			} else {
				assert.Regexp(t, "accepted [1-9][0-9]* changes", succeed(t, "test", "gallery", "--rules", file, "--update"))
			}
		}
	})
}

// assertWithin checks that a JSON value has all that an older one had.
func assertWithin(t *testing.T, path string, old, current any) {
	t.Helper()
	switch old := old.(type) {
	case map[string]any:
		object, _ := current.(map[string]any)
		for key, value := range old {
			if assert.Contains(t, object, key, path) {
				assertWithin(t, path+"."+key, value, object[key])
			}
		}
	case []any:
		list, _ := current.([]any)
		require.Len(t, list, len(old), path)
		for i, item := range old {
			assertWithin(t, fmt.Sprint(path, "[", i, "]"), item, list[i])
		}
	default:
		if path != ".rules.hash" { // it identifies rules within one release
			assert.Equal(t, old, current, path)
		}
	}
}

func TestReleasedCachesAndReviews(t *testing.T) {
	eachRelease(t, "cache.db", func(t *testing.T) {
		t.Helper()
		assert.Contains(t, succeed(t, "cache", "merge", "--cache", "merged.db", "cache.db"), "14 searches added")
		flags := []string{"--rules", "rules/own-kibitz.yaml", "--exhaustive", "--depth", "12", "--engine", "sh stockfish.sh"}
		for _, cache := range []string{"cache.db", "merged.db"} {
			var old, current any
			require.NoError(t, json.Unmarshal([]byte(contentOf(t, "review.json")), &old))
			require.NoError(t,
				json.Unmarshal([]byte(succeed(t, append(flags, "review", "game.pgn", "--format", "json", "--cache", cache)...)), &current))
			assertWithin(t, "", old, current)
		}
		annotate := func(file string) string {
			return succeed(t, append(flags, "review", file, "--format", "pgn", "--cache", "cache.db")...)
		}
		assert.Equal(t, annotate("game.pgn"), annotate("review.pgn"), "the released annotations are replaced")
	})
}

func TestReleasedRecords(t *testing.T) {
	eachRelease(t, "record.json", func(t *testing.T) {
		t.Helper()
		var stored kibitz.Record
		require.NoError(t, json.Unmarshal([]byte(contentOf(t, "record.json")), &stored))
		var report, annotated strings.Builder
		require.NoError(t, stored.WriteJSON(&report))
		require.NoError(t, stored.WritePGN(&annotated))
		var old, current any
		require.NoError(t, json.Unmarshal([]byte(contentOf(t, "record-report.json")), &old))
		require.NoError(t, json.Unmarshal([]byte(report.String()), &current))
		assertWithin(t, "", old, current)
		assert.Equal(t, contentOf(t, "record.pgn"), annotated.String())
	})
}

func TestReleasedCommandsAndFacts(t *testing.T) {
	var facts []string
	for _, topic := range engine.Reference() {
		_, record, _ := strings.Cut(topic.Title, ": ")
		for _, entry := range topic.Entries {
			facts = append(facts, record+strings.ReplaceAll(entry.Name, "?", "")+"\t"+entry.Type+"\n")
		}
	}
	eachRelease(t, "facts.tsv", func(t *testing.T) {
		t.Helper()
		for fact := range strings.Lines(contentOf(t, "facts.tsv")) {
			assert.Contains(t, facts, strings.ReplaceAll(fact, "?", "")) // an argument may have become optional
		}
		for line := range strings.Lines(contentOf(t, "commands.txt")) {
			path, _, _ := strings.Cut(strings.TrimSpace(line), " -")
			cmd, _, err := newRootCommand().Find(strings.Fields(path)[1:])
			require.NoError(t, err)
			require.Equal(t, path, cmd.CommandPath())
			for flag := range strings.FieldsSeq(strings.TrimPrefix(line, path)) {
				assert.Regexp(t, " "+flag+"[ ,]", cmd.LocalFlags().FlagUsages(), path)
			}
		}
	})
}

func TestADamagedLibraryGivesBackWhatItCan(t *testing.T) {
	sound := contentOf(t, "testdata/released/443a05f/library.db")
	t.Chdir(t.TempDir())
	t.Setenv("KIBITZ_LIBRARY", "library.db")
	const page = 4096
	export := func(damagedText string) (games, problems string, err error) {
		at := strings.Index(sound, damagedText) / page * page
		require.NoError(t, os.WriteFile("library.db", []byte(sound[:at]+strings.Repeat("\xff", page)+sound[at+page:]), 0o600))
		var out, said strings.Builder
		cmd := exec.CommandContext(t.Context(), "kibitz", "library", "export")
		cmd.Stdout, cmd.Stderr = &out, &said
		err = cmd.Run()
		return out.String(), said.String(), err
	}
	games, problems, err := export(`"plies":7`)
	require.NoError(t, err)
	assert.Equal(t, 3, strings.Count(games, "[White "))
	assert.Contains(t, problems, "is damaged, but all of its games can be read")

	_, problems, err = export("A long comment")
	require.EqualError(t, err, "exit status 1")
	assert.Contains(t, problems, "game 2 (Brook, Tom – Ana 2025-02-07) cannot be read")
}
