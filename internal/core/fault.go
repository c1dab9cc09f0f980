package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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

func (faults Faults) Error() string { return strings.Join(each(faults, Fault.Error), "\n") }

// maxFaults keeps the report on a file that is not a rule file short and quick.
const maxFaults = 100

func (faults *Faults) add(at place, format string, args ...any) {
	if len(*faults) < maxFaults {
		*faults = append(*faults, at.fault(fmt.Sprintf(format, args...)))
	}
}

func (faults *Faults) full() bool { return len(*faults) >= maxFaults }

func (faults Faults) sorted() Faults {
	slices.SortStableFunc(faults, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return slices.Compact(faults)
}

// A place is a position in a file.
type place struct {
	file         string
	line, column int
}

func (p place) fault(message string) Fault { return Fault{p.file, p.line, p.column, message} }
