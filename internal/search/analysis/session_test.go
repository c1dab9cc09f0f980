package analysis

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

// stockfishSession has a Stockfish of its own, until the test ends.
func stockfishSession(t *testing.T) *Session {
	t.Helper()
	analyst, err := New(Config{Command: testenv.Program(t, "stockfish"), Jobs: 1})
	require.NoError(t, err)
	t.Cleanup(analyst.Close)
	session, err := analyst.NewSession(t.Context())
	require.NoError(t, err)
	return session
}
