package lang

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"

	"github.com/expr-lang/expr/ast"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/speech"
)

// Show writes a value in English, as a message quotes it.
func (f *Frame) Show(value any) string { return f.program.vocabulary.show(value, nil) }

// show writes a value as it reads in a sentence.
func (v *Vocabulary) show(value any, words speech.Words) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	case float64:
		return words.Number(strconv.FormatFloat(math.Round(value*1e4)/1e4+0, 'f', -1, 64))
	}
	if record := v.record(reflect.TypeOf(value)); record != nil {
		return record.Show(value, words)
	}
	if items, isList := elements(value); isList {
		return text.List(lists.Map(items, func(item any) string { return v.show(item, words) }), words.Say("and"))
	}
	return fmt.Sprint(value)
}

// speak has the texts of spoken domains put into the rule file's words, wherever they
// end up in the result as they are. Those that are compared stay as they are.
func (b *binder) speak(node *ast.Node) {
	if _, isBody := (*node).(*ast.PredicateNode); !isBody && slices.Contains(b.vocabulary.Spoken, b.domainWithin(*node)) {
		wrap(node, "$word")
		return
	}
	var parts []*ast.Node
	switch n := (*node).(type) {
	case *ast.ConditionalNode:
		parts = []*ast.Node{&n.Exp1, &n.Exp2}
	case *ast.BinaryNode:
		if n.Operator == "+" || n.Operator == "??" {
			parts = Children(n)
		}
	case *ast.ArrayNode, *ast.PredicateNode:
		parts = Children(n)
	case *ast.VariableDeclaratorNode:
		parts = []*ast.Node{&n.Expr}
	case *ast.BuiltinNode:
		if slices.Contains([]string{"map", "upper", "lower", "join"}, n.Name) {
			parts = Children(n)
			if n.Name == "map" {
				parts = parts[1:]
			}
		}
	case *ast.CallNode:
		if fn := b.callees[calleeName(n)]; fn != nil && fn.Restyles {
			parts = Children(n)[1:]
		}
	}
	for _, part := range parts {
		b.speak(part)
	}
}

// domainWithin is domainOf, but it also follows texts that are picked from a list.
func (b *binder) domainWithin(node ast.Node) Domain {
	switch n := node.(type) {
	case *ast.MemberNode, *ast.SliceNode, *ast.PredicateNode:
		return b.domainWithin(*Children(n)[0])
	case *ast.BuiltinNode:
		switch n.Name {
		case "filter", "find", "first", "last", "reverse", "sort", "sortBy", "take":
			return b.domainWithin(n.Arguments[0])
		case "map":
			return b.domainWithin(n.Arguments[1])
		}
	}
	return b.domainOf(node)
}

func word(args ...any) (any, error) {
	subject := frameOf(args[0]).Subject
	switch value := args[1].(type) {
	case string:
		return subject.Word(value), nil
	case []string:
		return lists.Map(value, subject.Word), nil
	case []any:
		return lists.Map(value, func(item any) any { spoken, _ := word(args[0], item); return spoken }), nil
	default:
		return value, nil
	}
}

// forJSON returns a value as encoding/json should see it.
func (f *Frame) forJSON(value any) (_ any, err error) {
	object, isMap := value.(map[string]any)
	if record := f.program.vocabulary.record(reflect.TypeOf(value)); record != nil && record.JSON != nil {
		return record.JSON(value), nil
	} else if record != nil {
		object = map[string]any{}
		for _, field := range record.Fields {
			object[field.Name], err = orNil(field.Get(f, value))
			if err != nil {
				return nil, err
			}
		}
	} else if items, isList := elements(value); isList {
		list := make([]any, len(items))
		for i := 0; err == nil && i < len(items); i++ {
			list[i], err = f.forJSON(items[i])
		}
		return list, err
	} else if !isMap {
		return value, nil
	}
	converted := make(map[string]any, len(object))
	for key, item := range object {
		converted[key], err = f.forJSON(item)
		if err != nil {
			return nil, err
		}
	}
	return converted, nil
}
