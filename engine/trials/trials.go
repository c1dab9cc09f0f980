// Package trials lets a tool watch the clauses and numbers of a rule set as it judges, or change one.
package trials

import "github.com/kibitz/kibitz/engine/internal/rulefile"

// A Site is a part of a rule set that can be watched or changed: a clause, a number in an
// expression, or a numeric param.
type Site struct {
	Role  Role
	At    rulefile.Place
	Owner string // the rule, let or function that it stands in; "" for a param
	Text  string // for a number, that of the clause or formula around it
	// Value is that of a number or param, and Whole says that it is written as an integer.
	Value float64
	Whole bool
	// Group marks a clause that is made of others, and Switch one that reads params alone.
	Group, Switch bool
	// Inherited marks what comes from a built-in file that the rule set extends or uses.
	Inherited bool
}

// A Role is the part that a site plays.
type Role string

// The roles. All but the last two are those of clauses.
const (
	RoleAnd    Role = "and"    // it must hold beside others, or is all of a condition
	RoleOr     Role = "or"     // it is one way among several
	RoleChoice Role = "choice" // it stands before a ?
	RoleResult Role = "result" // it is all of a let, a function or a branch
	RoleNumber Role = "number"
	RoleParam  Role = "param"
)

// IsClause reports whether the site is true or false.
func (s Site) IsClause() bool { return s.Role != RoleNumber && s.Role != RoleParam }

// A Trial watches the sites of a rule set as it judges, or changes one. It serves one
// goroutine.
type Trial struct {
	// Seen, if it has room for every site, gathers how each came out.
	Seen []Outcomes
	// Edit is carried out on the site with the index Site, with Value for [EditSet].
	Edit  Edit
	Site  int
	Value float64
	// Values replace further numbers and params, by their sites.
	Values map[int]float64
	// Wordless leaves out reasons and drawings, for a tool that compares labels and causes alone.
	Wordless bool
}

// Outcomes is a set of ways in which a site has come out.
type Outcomes uint8

// A site that has been reached may still have been unknown.
const (
	SeenReached Outcomes = 1 << iota
	SeenTrue
	SeenFalse
)

// An Edit is a change to a site.
type Edit string

// The edits.
const (
	EditTrue  Edit = "true"
	EditFalse Edit = "false"
	EditFlip  Edit = "flip"
	EditSet   Edit = "set"
)

// Meet notes how a site came out, and returns the edit to make there, if any.
func (t *Trial) Meet(site int, outcome Outcomes) Edit {
	if site < len(t.Seen) {
		t.Seen[site] |= outcome
	}
	if site != t.Site {
		return ""
	}
	return t.Edit
}
