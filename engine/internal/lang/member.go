package lang

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
)

// bindMember binds a fact with a dot in its name, a field or an item of a list.
func (b *binder) bindMember(node *ast.Node, n *ast.MemberNode) {
	property, isField := n.Property.(*ast.StringNode)
	if owner, isName := n.Node.(*ast.IdentifierNode); isName && isField && b.isNamespace(owner.Value) {
		b.bindName(node, owner.Value+"."+property.Value, owner)
		return
	}
	n.Optional = inChain(n)
	b.bind(&n.Node)
	if !isField {
		b.bind(&n.Property)
		return
	}
	if owner, ok := b.readers[n.Node]; ok {
		if record := b.vocabulary.record(owner.Go); record != nil && record.field(property.Value) != nil {
			field := record.field(property.Value)
			ast.Patch(node, b.reading(reader{field.Type, func(f *Frame) (any, error) {
				value, err := owner.get(f)
				if err != nil {
					return nil, err
				}
				return field.Get(f, value)
			}}))
			return
		}
	}
	*node = call(b.fieldReader(property.Value, n.Optional), n.Node)
	(*node).SetLocation(property.Location())
}

// inChain reports whether a node has or follows a ?., which skips the rest of its chain.
func inChain(node ast.Node) bool {
	member, ok := node.(*ast.MemberNode)
	return ok && (member.Optional || inChain(member.Node))
}

// fieldName returns the field that a call reads, or "".
func fieldName(n *ast.CallNode) string {
	if name, ok := strings.CutPrefix(strings.Replace(calleeName(n), "$?.", "$.", 1), "$."); ok {
		return name
	}
	return ""
}

// fieldReader returns the name of the function that reads a field of any record.
func (c *Compiler) fieldReader(field string, optional bool) string {
	name := "$." + field
	if optional {
		name = "$?." + field
	}
	c.config.Functions[name] = &builtin.Function{
		Name: name,
		Func: func(args ...any) (any, error) {
			if optional && args[1] == nil {
				return nil, nil //nolint:nilnil // which is what ?. gives
			}
			return frameOf(args[0]).field(args[1], field)
		},
		Validate: func(types []reflect.Type) (reflect.Type, error) {
			if owner := types[1]; owner == nil || isType[any](owner) || owner.Kind() == reflect.Map {
				return reflect.TypeFor[any](), nil
			}
			found, err := c.vocabulary.field(types[1], field)
			if err != nil {
				return nil, err
			}
			return found.Go, nil
		},
	}
	return name
}

func (v *Vocabulary) field(owner reflect.Type, name string) (*Field, error) {
	var names []string
	if record := v.record(owner); record != nil {
		if field := record.field(name); field != nil {
			return field, nil
		}
		names = lists.Map(record.Fields, func(field Field) string { return field.Name })
	}
	return nil, fmt.Errorf("a %s has no field %q%s", v.TypeName(owner), text.Clip(name, 40), text.Suggest(name, names))
}

func (f *Frame) field(owner any, name string) (any, error) {
	switch owner := owner.(type) {
	case nil:
		return nil, errNothingFound
	case map[string]any:
		return owner[name], nil
	}
	field, err := f.program.vocabulary.field(reflect.TypeOf(owner), name)
	if err != nil {
		return nil, err
	}
	return field.Get(f, owner)
}
