package uci

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestLastWords(t *testing.T) {
	for output, want := range map[string]string{
		"X by Y\nid name X\noption name Y\nuciok\nreadyok":   "",
		"info string old news\nbestmove e2e4\noops":          `, having last said "oops"`,
		"info string low\ninfo depth 1\ninfo depth 2\n\x1b!": `, having last said "info string low", "info depth 2" and "\x1b!"`,
		"1\n2\n3\n4\n5\n6\n7\n8\n9":                          `, having last said "2", "3", "4", "5", "6", "7", "8" and "9"`,
		strings.Repeat("x", 400):                             `, having last said "` + strings.Repeat("x", 300) + `…"`,
	} {
		var last lastWords
		for line := range strings.Lines(output) {
			last.add(strings.Fields(line))
		}
		assert.Equal(t, want, last.String())
	}
}

func TestASignalThatEndsAChessEngineIsNamed(t *testing.T) {
	_, err := Start(t.Context(), []string{"sh", "-c", "kill -TERM $$"}, Patience{Silence: time.Minute, Total: time.Minute})
	assert.EqualError(t, err, "does not answer as a UCI chess engine: it stopped (signal: terminated)")
}
