package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/record/traces"
	"github.com/kibitz/kibitz/rules"
)

// recordModule is the TypeScript for what the pages share with Go: the types of a record, the bounds of a
// score and the English words.
func recordModule() ([]byte, error) {
	var m module
	fmt.Fprintf(&m, "// Code generated from internal/record and rules/packs by go generate. DO NOT EDIT.\n\n")
	fmt.Fprintf(&m, "export const CHECKMATE = %d;\nexport const MOST_CENTIPAWNS = %d;\nexport const LEAST_WON = %d;\n",
		int(scores.Checkmate), scores.MostCentipawns, scores.LeastWon)
	m.declare(reflect.TypeFor[record.Game]())
	english, err := speech.Read(rules.PagePacks...)
	if err != nil {
		return nil, err
	}
	words, err := json.MarshalIndent(english, "", "  ")
	fmt.Fprintf(&m, "\nexport const ENGLISH = %s;\n", words)
	return m.Bytes(), err
}

// reportModule is the TypeScript for the JSON report, which the npm package gives.
func reportModule() ([]byte, error) {
	var m module
	fmt.Fprintf(&m, "// Code generated from internal/output/asjson by go generate. DO NOT EDIT.\n\n")
	fmt.Fprintf(&m, "export type Score = { readonly cp: number; readonly won?: true } | { readonly mate: number };\n")
	m.declare(reflect.TypeFor[asjson.Game]())
	return m.Bytes(), nil
}

func (m *module) declare(root reflect.Type) {
	m.typeOf(root)
	for i := 0; i < len(m.structs); i++ { //nolint:intrange // the list grows as fields name further structs
		fmt.Fprintf(m, "\nexport interface %s {\n%s}\n", m.structs[i].Name(), m.fieldsOf(m.structs[i]))
	}
}

// A module declares each struct that it meets, as encoding/json writes it.
type module struct {
	bytes.Buffer
	structs []reflect.Type
}

func (m *module) typeOf(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[traces.Parts]():
		return m.typeOf(reflect.TypeFor[[][]int32]())
	case t == reflect.TypeFor[scores.Score]():
		return "Score"
	case kind == reflect.Struct && t.Name() == "":
		return "{ " + text.OneLine(m.fieldsOf(t)) + " }"
	case kind == reflect.Struct:
		if !slices.Contains(m.structs, t) {
			m.structs = append(m.structs, t)
		}
		return t.Name()
	case kind == reflect.Pointer:
		return m.typeOf(t.Elem()) + " | null"
	case kind == reflect.Slice:
		return "ReadonlyArray<" + m.typeOf(t.Elem()) + ">"
	case kind == reflect.Map:
		return "Readonly<Record<string, " + m.typeOf(t.Elem()) + ">>"
	case kind == reflect.String:
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	default:
		return "number"
	}
}

func (m *module) fieldsOf(t reflect.Type) string {
	var fields strings.Builder
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case key == "":
		case strings.HasPrefix(options, "omit"):
			fmt.Fprintf(&fields, "  readonly %s?: %s;\n", key, strings.TrimSuffix(m.typeOf(field.Type), " | null"))
		default:
			fmt.Fprintf(&fields, "  readonly %s: %s;\n", key, m.typeOf(field.Type))
		}
	}
	return fields.String()
}
