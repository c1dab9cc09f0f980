package syntax

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/dev/testenv"
	"github.com/kibitz/kibitz/rules"
)

func TestTheSchemaHasTheLoadersKeys(t *testing.T) {
	type object struct{ Properties map[string]json.RawMessage }
	var schema struct {
		Properties, Definitions map[string]struct {
			object
			Items                object
			AdditionalProperties json.RawMessage
			AnyOf                []struct{ Enum []string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(rules.Schema), &schema))
	assert.ElementsMatch(t, topKeys, slices.Collect(maps.Keys(schema.Properties)))
	for section, keys := range ruleKeys {
		assert.ElementsMatch(t, keys, slices.Collect(maps.Keys(schema.Properties[string(section)].Items.Properties)), section)
	}
	var label object
	require.NoError(t, json.Unmarshal(schema.Properties["labels"].AdditionalProperties, &label))
	assert.ElementsMatch(t, labelKeys, slices.Collect(maps.Keys(label.Properties)))
	assert.Equal(t, Loader{Builtins: rules.FS}.Names(), schema.Properties["extends"].AnyOf[0].Enum)
	assert.Equal(t, Loader{Builtins: rules.FS}.Packs(), schema.Definitions["pack"].AnyOf[0].Enum)
	for key, keys := range map[string][]string{
		"params": paramKeys, "let": letKeys, "functions": functionKeys, "sentences": namedSentenceKeys,
	} {
		var forms struct{ AnyOf []object }
		require.NoError(t, json.Unmarshal(schema.Properties[key].AdditionalProperties, &forms))
		assert.ElementsMatch(t, keys, slices.Collect(maps.Keys(forms.AnyOf[1].Properties)), key)
	}
}

func TestTheSchemaAcceptsTheBuiltins(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(rules.Schema))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("schema.json", document))
	schema, err := compiler.Compile("schema.json")
	require.NoError(t, err)
	validate := func(data []byte) error {
		var file any
		require.NoError(t, yaml.Unmarshal(data, &file))
		return schema.Validate(file)
	}
	var files []string
	for _, pattern := range []string{"rules/*.yaml", "rules/packs/*.yaml", "rules/packs/*/*.yaml", "docs/examples/*.yaml"} {
		found, err := filepath.Glob(filepath.Join(testenv.Root(), pattern))
		require.NoError(t, err)
		files = append(files, found...)
	}
	require.NotEmpty(t, files)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.NoError(t, validate(data), file)
	}
	assert.Error(t, validate([]byte("grades: [{lable: x}]")))
}
