package rulefile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
)

// A Fault is one thing wrong with a rule file or a setting.
type Fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"` // from 1; 0 if the fault has no place in the file
	Column  int    `json:"column"`
	Message string `json:"message"`
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return f.File + ": " + f.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", f.File, f.Line, f.Column, f.Message)
}

// Faults is everything wrong with a rule set, in file order. It is the error of
// a file that does not load, and of an expression that fails as it runs.
type Faults []Fault

func (faults Faults) Error() string { return strings.Join(lists.Map(faults, Fault.Error), "\n") }

// A Place is a position in a file.
type Place struct {
	File         string
	Line, Column int
}

// FileLine writes the place as file:line.
func (p Place) FileLine() string { return p.File + ":" + strconv.Itoa(p.Line) }

// Fault returns a fault at the place.
func (p Place) Fault(message string) Fault { return Fault{p.File, p.Line, p.Column, message} }

// A Log collects faults, up to so many that the report on a file that is no rule file
// stays short and quick.
type Log struct{ faults Faults }

// Add notes a fault.
func (l *Log) Add(at Place, format string, args ...any) {
	if !l.Full() {
		l.faults = append(l.faults, at.Fault(fmt.Sprintf(format, args...)))
	}
}

// Full reports whether further faults would be dropped.
func (l *Log) Full() bool { return len(l.faults) >= 100 }

// Faults returns the faults in file order.
func (l *Log) Faults() Faults {
	return slices.Compact(slices.SortedStableFunc(slices.Values(l.faults), func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	}))
}

// Err returns the faults as an error, or nil if there are none.
func (l *Log) Err() error {
	if len(l.faults) == 0 {
		return nil
	}
	return l.Faults()
}
