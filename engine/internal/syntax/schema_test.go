package syntax

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/rules"
)

func TestTheSchemaHasTheLoadersKeys(t *testing.T) {
	type object struct{ Properties map[string]json.RawMessage }
	var schema struct {
		Properties map[string]struct {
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
	for _, name := range (Loader{Builtins: rules.FS}).Names() {
		data, err := rules.FS.ReadFile(name + ".yaml")
		require.NoError(t, err)
		assert.NoError(t, validate(data), name)
	}
	assert.Error(t, validate([]byte("grades: [{lable: x}]")))
}
