package lang

import (
	"sync"

	"github.com/kibitz/kibitz/internal/base/text"
)

// deferred returns an expression that has only its source, and is compiled when it first runs. A review needs about half of the
// default's expressions, and one move a fifth.
func (c *Compiler) deferred(r Request) *Expression {
	return &Expression{text: r.Text, source: text.OneLine(r.Text.Value), compiled: sync.OnceValue(func() *Expression {
		c.mu.Lock()
		defer c.mu.Unlock()
		e := c.compile(r)
		if e == nil {
			panic(c.faults.Err()) // see [Compiler.Defers]
		}
		return e
	})}
}

// Compiled returns the expression with its type, needs and names.
func (e *Expression) Compiled() *Expression {
	if e.compiled == nil {
		return e
	}
	return e.compiled()
}

// in is [Expression.Compiled], and gives a frame room for the symbols that have been added since it was made.
func (e *Expression) in(f *Frame) *Expression {
	e = e.Compiled()
	if lacking := int(f.program.slots.Load()) - len(f.slots); lacking > 0 {
		f.slots = append(f.slots, make([]slot, lacking)...)
	}
	return e
}
