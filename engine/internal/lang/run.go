package lang

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/expr-lang/expr/vm"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
)

// run evaluates the expression. The error is an [Unknown], or has been through [Halt].
func (e *Expression) run(f *Frame) (any, error) {
	if e.get == nil {
		return e.execute(f, e.program)
	}
	value, err := e.get(f)
	return value, e.sorted(f, err)
}

func (e *Expression) execute(f *Frame, program *vm.Program) (any, error) {
	if f.depth == len(f.machines) {
		f.machines = append(f.machines, new(vm.VM))
	}
	machine, stacked := f.machines[f.depth], len(f.stack)
	machine.MemoryBudget = uint(f.memory)
	f.depth++
	value, err := machine.Run(program, f)
	f.depth, f.stack = f.depth-1, f.stack[:stacked] // an error leaves arguments behind
	return value, e.sorted(f, err)
}

// sorted tells an unknown and another's failure from a fault of this expression.
func (e *Expression) sorted(f *Frame, err error) error {
	if err == nil || IsUnknown(err) {
		return err
	}
	if h, ok := errors.AsType[*halt](err); ok {
		return h
	}
	if u, ok := errors.AsType[*Unknown](err); ok {
		return u
	}
	offset, message := e.vocabulary.describe(err)
	if strings.Contains(message, "memory budget") {
		message = errMemory.Error()
	}
	return e.failure(f, offset, message)
}

// failure reports an expression that failed as it ran.
func (e *Expression) failure(f *Frame, offset int, message string) error {
	if occasion := f.Subject.Occasion(); occasion != "" {
		message += ", " + occasion
	}
	return Halt(rulefile.Faults{e.fault(offset, message)})
}

var errNil = Inapplicable("it is nil")

// keep evaluates the expression for a result that outlasts it. That is paid for by its
// size, and gets the type that it was checked to have.
func (e *Expression) keep(f *Frame) (any, error) {
	value, err := e.run(f)
	switch value.(type) {
	case nil: // a slot takes nil for "not worked out yet"
		return nil, cmp.Or(err, errNil)
	case bool, int, float64:
		return value, err
	}
	if size := sizeOf(value, f.memory); size > f.memory {
		return nil, e.failure(f, 0, errMemory.Error())
	} else if err := cmp.Or(err, f.spend(size)); err != nil {
		return nil, e.sorted(f, err)
	}
	items, untyped := value.([]any)
	if !untyped || e.Go.Kind() != reflect.Slice || isType[[]any](e.Go) {
		return value, nil
	}
	list := reflect.MakeSlice(e.Go, len(items), len(items))
	for i, item := range items {
		if reflect.TypeOf(item) != e.Go.Elem() {
			return value, nil
		}
		list.Index(i).Set(reflect.ValueOf(item))
	}
	return list.Interface(), nil
}

// Holds evaluates a condition.
func (e *Expression) Holds(f *Frame) (bool, error) {
	value, err := e.in(f).run(f)
	return value == true && err == nil, err
}

// Number evaluates a formula. The result is nil if it is unknown.
func (e *Expression) Number(f *Frame) (*float64, error) {
	if e == nil {
		return nil, nil //nolint:nilnil // no formula, so no figure
	}
	e = e.in(f)
	value, err := e.run(f)
	if IsUnknown(err) {
		return nil, nil //nolint:nilnil // an unknown figure is left out
	}
	if err != nil {
		return nil, err
	}
	x, ok := toNumber(value)
	if !ok || x-x != 0 {
		return nil, e.failure(f, 0, fmt.Sprintf("the result is %.40q, not a finite number", f.Show(value)))
	}
	return &x, nil
}

// As evaluates the expression, and converts its value as a parameter does.
func (e *Expression) As(f *Frame, p *Parameter) (any, error) {
	e = e.in(f)
	value, err := e.keep(f)
	if err != nil {
		return nil, err
	}
	converted, ok := p.convert(value)
	if !ok {
		return nil, e.failure(f, 0, fmt.Sprintf("the result is %.40q, not %s", f.Show(value), p.Kind))
	}
	return converted, nil
}

// Say evaluates a value for a sentence, and pays for its size.
func (e *Expression) Say(f *Frame) (string, error) {
	e = e.in(f)
	value, err := e.run(f)
	if err != nil {
		return "", err
	}
	if err := f.spend(sizeOf(value, f.work)); err != nil {
		return "", e.sorted(f, err)
	}
	return f.program.vocabulary.show(value, f.Subject.Words()), nil
}

// JSON evaluates the expression for a person or a program to read.
func (e *Expression) JSON(f *Frame) (json.RawMessage, error) {
	e = e.in(f)
	value, err := e.keep(f)
	if err == nil {
		value, err = f.forJSON(value)
	}
	if err != nil {
		return nil, e.sorted(f, err)
	}
	data, err := json.Marshal(value)
	if _, unfit := errors.AsType[*json.UnsupportedValueError](err); unfit {
		return nil, e.failure(f, 0, "the result is not a finite number")
	}
	return data, err
}

// Charge pays for work that is done outside any expression, at some place in a file.
func (f *Frame) Charge(work int, at rulefile.Text, owner string) error {
	if err := f.spend(work); err != nil {
		return (&Expression{text: at, owner: owner}).failure(f, 0, err.Error())
	}
	return nil
}
