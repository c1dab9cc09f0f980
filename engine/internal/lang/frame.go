package engine

import (
	"errors"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

// A frame is one move being judged at one depth. It is the environment of every
// expression, and remembers each fact and let that has been worked out.
type frame struct {
	*session
	ply   int
	depth int

	slots  []slot
	probes []probeMemo
	offers []offerValue // nil until worked out
	work   int          // what is left of the budget

	grade, badge ladderResult
	motifs       []*rule
	motifsDone   bool
	gaps         []Gap
	trace        *Trace

	hindsight      *Score // for verify rules
	hindsightDepth int
	episode        *episode // for review rules
	player         *player  // for the game's accuracy
}

type slot struct {
	value any
	err   error
}

func (s slot) done() bool { return s.value != nil || s.err != nil }

func (s *session) newFrame(ply, depth int) *frame {
	f := &frame{
		session: s, ply: ply, depth: depth, work: maxWork,
		slots: make([]slot, s.rules.slots), probes: make([]probeMemo, 0, 2),
	}
	if s.Trace {
		f.trace = &Trace{}
	}
	return f
}

func (f *frame) move() predicates.Move     { return f.Moves[f.ply] }
func (f *frame) before() *predicates.Board { return f.boards[f.ply] }
func (f *frame) after() *predicates.Board  { return f.boards[f.ply+1] }
func (f *frame) side() chess.Color         { return f.before().Turn() }

// read returns the value of a param, fact or let.
func (f *frame) read(sym *symbol) (any, error) {
	if sym.constant != nil {
		return sym.constant, nil
	}
	s := &f.slots[sym.slot]
	if !s.done() || sym.needs&(needEpisode|needHindsight) != 0 {
		value, err := sym.compute(f)
		if u, ok := err.(*unknown); ok && u.fact == "" { //nolint:errorlint // facts return it bare, and this path is hot
			err = &unknown{sym.name, u.cause, u.lacking}
		}
		*s = slot{value, err}
	}
	return s.value, s.err
}

// unknown is the error of a fact that has no value.
type unknown struct {
	fact  string
	cause error
	// lacking is set if better evidence or a fuller PGN would supply the value,
	// and not if the question makes no sense for this move.
	lacking bool
}

func (u *unknown) Error() string {
	if u.fact == "" {
		return u.cause.Error()
	}
	return u.fact + " is unknown: " + u.cause.Error()
}

func inapplicable(why string) error { return &unknown{cause: errors.New(why)} }
func lacking(why string) error      { return &unknown{cause: errors.New(why), lacking: true} }

func isUnknown(err error) bool {
	_, ok := err.(*unknown) //nolint:errorlint // never wrapped: expressions unwrap it as they return
	return ok
}

// halt carries an error that is no fault of the expression that met it: one of
// the evidence, or one that another expression has already reported.
type halt struct{ error }

func (h *halt) Unwrap() error { return h.error }
