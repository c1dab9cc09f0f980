package record

import "github.com/kibitz/kibitz/internal/base/text"

// Winner is the side that has a won position after the move, as a tablebase shows it:
// "white", "black", or "" if neither has.
func (v *Verdict) Winner() string {
	switch {
	case v.Eval == nil || !v.Eval.Score().IsWon():
		return ""
	case *v.Eval > 0:
		return "white"
	default:
		return "black"
	}
}

// sayHasWon puts in words what PGN's [%eval] can only give as a number.
func (r *Review) sayHasWon(side string) string {
	return text.Capital(r.Words.Say("hasWon", "{side}", r.Words.Say(side)))
}
