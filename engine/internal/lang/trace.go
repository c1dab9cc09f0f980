package lang

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// Values lists the names in an expression that have been worked out, each let with what
// it was worked out from.
func (f *Frame) Values(e *Expression) []traces.Value {
	const asDeepAsItGoes = math.MaxInt
	return f.values(e.in(f), map[*Symbol]bool{}, asDeepAsItGoes)
}

func (f *Frame) values(e *Expression, expanded map[*Symbol]bool, depth int) []traces.Value {
	values := make([]traces.Value, 0, len(e.Reads))
	for _, sym := range e.Reads {
		s := slot{value: sym.Constant}
		if sym.Constant == nil {
			s = f.slots[sym.slot]
		}
		if call, ok := s.value.(traces.Value); ok {
			if depth <= callDepth {
				call.From = nil
			}
			values = append(values, call)
			continue
		}
		value := traces.Value{Name: sym.Name, Value: f.traceText(s)}
		if value.Value == "" {
			continue
		}
		if sym.Body != nil && !expanded[sym] && depth > 1 {
			expanded[sym] = true
			value.From, value.At = f.values(sym.Body, expanded, depth-1), sym.Body.At()
		}
		// A condition or case that is one name, or one call, says no more than that does.
		if last := len(value.From) - 1; last >= 0 && value.From[last].Name == value.Name {
			value.From = slices.Concat(value.From[:last], value.From[last].From)
		}
		values = append(values, value)
	}
	return values
}

// callDepth is how far a trace looks into a call. It is written out as the call returns,
// since the next has other arguments, and a loop may make thousands.
const callDepth = 2

func (f *Frame) noteCall(site *Symbol, body *Expression, result slot) {
	from := f.values(body, map[*Symbol]bool{}, callDepth)
	f.slots[site.slot] = slot{value: traces.Value{Name: site.Name, Value: cmp.Or(f.traceText(result), "…"), From: from}}
}

// traceText is "" for what a trace leaves out.
func (f *Frame) traceText(s slot) string {
	if u := AsUnknown(s.err); u != nil {
		return "unknown (" + u.Cause.Error() + ")"
	}
	if record := f.program.vocabulary.record(reflect.TypeOf(s.value)); record != nil && record.Trace != nil {
		return record.Trace(s.value)
	}
	switch value := s.value.(type) {
	case nil:
		return ""
	case bool:
		return strconv.FormatBool(value)
	case string:
		return strconv.Quote(text.Clip(value, 120))
	default:
		return cmp.Or(text.Clip(f.Show(value), 120), "none")
	}
}
