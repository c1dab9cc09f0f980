// Package core holds the plain types that the parts of the rules engine hand one
// another. It knows neither YAML, expr nor chess. Package engine exports many of them by
// alias, so their exported fields and methods are a promise.
package core

// Each converts a list. The result is never nil.
func Each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// A Section is a list of rules in a rule file.
type Section string

// The sections, in the order they come into play.
const (
	SectionVerify Section = "verify"
	SectionGrades Section = "grades"
	SectionMotifs Section = "motifs"
	SectionBadges Section = "badges"
	SectionCauses Section = "causes"
	SectionReview Section = "review"
)

// Sections lists the sections in that order.
var Sections = []Section{SectionVerify, SectionGrades, SectionMotifs, SectionBadges, SectionCauses, SectionReview}

// A Topic is a part of the reference to the rule language.
type Topic struct {
	Title   string  `json:"title"`
	Intro   string  `json:"intro,omitempty"`
	Entries []Entry `json:"entries"`
}

// An Entry documents one fact, function or field.
type Entry struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Doc  string `json:"doc"`
}
