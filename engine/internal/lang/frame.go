package lang

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/expr-lang/expr/vm"

	"github.com/kibitz/kibitz/engine/trials"
	"github.com/kibitz/kibitz/internal/record/speech"
)

// A Subject is what expressions are about. Facts and functions get it from their frame.
type Subject interface {
	// Occasion ends the message about a rule that fails: "while judging e4".
	Occasion() string
	// Words are the rule file's, and Word puts a text of a spoken domain into them.
	Words() speech.Words
	Word(text string) string
}

// A Frame is the environment of the expressions about one subject. It remembers each
// fact and let that has been worked out. It serves one goroutine.
type Frame struct {
	Subject Subject
	// Absent are the needs that this subject does not meet. Their facts are unknown.
	Absent Needs
	// Tracing keeps what [Frame.Values] needs.
	Tracing bool
	// Trial must be set for expressions that were compiled with [Sites].
	Trial *trials.Trial

	program      *Program
	slots        []slot
	work, memory int   // what is left of the one, and the limit on the other
	args         []any // of the rule file's function that is running
	captured     []any // the loop items and variables of the left side of a ??
	stack        []any // see stackedCalls
	machines     []*vm.VM
	depth        int // how many of the machines are running
}

type slot struct {
	value any
	err   error
}

func (s slot) done() bool { return s.value != nil || s.err != nil }

// A Program is what the expressions of one rule set share.
type Program struct {
	vocabulary *Vocabulary
	slots      atomic.Int64
	frames     sync.Pool
}

// NewFrame returns a frame with the budget for one move. Release it after use.
func (p *Program) NewFrame(subject Subject) *Frame {
	f, ok := p.frames.Get().(*Frame)
	if !ok {
		f = &Frame{program: p}
	}
	f.Subject, f.Absent, f.Tracing, f.work, f.memory = subject, 0, false, maxWork, maxMemory
	return f
}

// Release forgets all that the frame has worked out, and ends its use.
func (f *Frame) Release() {
	clear(f.slots)
	f.Subject = nil
	f.program.frames.Put(f)
}

// A Symbol is something with a name that an expression reads: a param, a let, a fact, an
// argument, a condition of a let, or a call of one of the rule file's functions.
type Symbol struct {
	Name, Doc string
	Type
	// Constant is the value of a param, and Body what defines a let.
	Constant any
	Body     *Expression

	needs    Needs
	compute  func(*Frame) (any, error)
	slot     int
	fleeting bool        // it is worked out each time that it is read
	callee   *Expression // of a call of the file's own function
}

func (f *Frame) read(sym *Symbol) (any, error) {
	if s := f.slots[sym.slot]; s.done() && !sym.fleeting {
		return s.value, s.err
	}
	value, err := sym.compute(f)
	if u, ok := err.(*Unknown); ok && u.fact == "" { //nolint:errorlint // see IsUnknown
		err = &Unknown{sym.Name, u.Cause, u.Lacking}
	}
	f.slots[sym.slot] = slot{value, err}
	return value, err
}

// Unknown is the error of something that has no value.
type Unknown struct {
	fact  string
	Cause error
	// Lacking is set if better evidence or a fuller PGN would supply the value, and not if
	// the question has no answer.
	Lacking bool
}

func (u *Unknown) Error() string {
	if u.fact == "" {
		return u.Cause.Error()
	}
	return u.fact + " is unknown: " + u.Cause.Error()
}

// Inapplicable returns the error of a question with no answer.
func Inapplicable(why string) error { return &Unknown{Cause: errors.New(why)} }

// Lacking returns the error of a value that exists, but is not to be had.
func Lacking(why error) error { return &Unknown{Cause: why, Lacking: true} }

// AsUnknown returns an error as an Unknown, or nil.
func AsUnknown(err error) *Unknown {
	u, _ := err.(*Unknown) //nolint:errorlint // see IsUnknown
	return u
}

// IsUnknown reports whether an error is an [Unknown]. None is ever wrapped, since
// expressions unwrap it as they return.
func IsUnknown(err error) bool { return AsUnknown(err) != nil }

// Failure returns an error unless it is an [Unknown].
func Failure(err error) error {
	if IsUnknown(err) {
		return nil
	}
	return err
}

type halt struct{ error }

func (h *halt) Unwrap() error { return h.error }

// Halt marks an error that is no fault of the expression that met it: one of the
// evidence, or one that another expression has already reported.
func Halt(err error) error { return &halt{err} }

// Cause undoes [Halt], for the caller of the rules engine.
func Cause(err error) error {
	if h, ok := errors.AsType[*halt](err); ok {
		return h.error
	}
	return err
}
