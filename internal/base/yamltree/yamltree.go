// Package yamltree edits YAML as a tree of nodes, which keeps its comments.
package yamltree

import (
	"bytes"

	"gopkg.in/yaml.v3"
)

// Field returns a mapping's value for a key, adding the key if it is missing. An
// empty node becomes a mapping.
func Field(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	mapping.Kind, mapping.Tag, mapping.Value = yaml.MappingNode, "", ""
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, &yaml.Node{})
	return mapping.Content[len(mapping.Content)-1]
}

// Marshal writes a tree with the indent of kibitz's own files.
func Marshal(root *yaml.Node) ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(root)
	return out.Bytes(), err
}
