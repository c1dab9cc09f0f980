package yamltree_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/base/yamltree"
)

func TestSyntaxFault(t *testing.T) {
	sound := "format: 1\ngrades:\n" + strings.Repeat("  - label: a\n    when: b\n", 22)
	for name, slip := range map[string]string{
		"too little indent": " - label: c\n", "a key out of line": "   reason: c\n", "too much indent": "      reason: c\n",
		"an open quote": "    reason: 'c\n", "an open bracket": "    reason: [c\n", "an unknown alias": "    reason: *c\n",
		"a second colon": "    reason: c: d\n", "no colon": "    reason\n",
	} {
		line, complaint := yamltree.SyntaxFault(sound + slip + "  - label: d\nname: e\n")
		assert.Equal(t, 47, line, name)
		assert.NotContains(t, complaint, "line", name)
	}
	line, _ := yamltree.SyntaxFault(sound)
	assert.Zero(t, line)
}

func TestEditingKeepsComments(t *testing.T) {
	var root yaml.Node
	require.NoError(t, yaml.Unmarshal([]byte("a: 1 # mine\n"), &root))
	require.NoError(t, yamltree.Field(yamltree.Field(root.Content[0], "b"), "c").Encode(2))
	edited, err := yamltree.Marshal(&root)
	require.NoError(t, err)
	assert.Equal(t, "a: 1 # mine\nb:\n  c: 2\n", string(edited))
}

func TestAFallbackNeedsNoQuotesInBrackets(t *testing.T) {
	documents, err := yamltree.Parse("{when: a ?? b, value: 1}")
	require.NoError(t, err)
	pairs := documents[0].Content[0].Content
	assert.Equal(t, "a ?? b", pairs[1].Value)
	assert.Equal(t, 16, pairs[2].Column)
}
