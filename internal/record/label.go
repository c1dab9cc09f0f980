package record

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// A Label says how reports show a grade, a badge or a motif.
type Label struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Glyph string `json:"glyph"`
	// Icon stands for the label on a board. It is the glyph, or else the first letters
	// of the name, unless the file says otherwise.
	Icon string `json:"icon"`
	// NAG is the PGN annotation that the label is written as; 0 for none.
	NAG int `json:"nag"`
	// ScoredAs is the annotation that stands for the label in games that others
	// have marked. It is NAG unless the file says otherwise.
	ScoredAs int `json:"scoredAs"`
	// Color has the form #rrggbb.
	Color string `json:"color"`
	Tone  Tone   `json:"tone"`
	// Habit says in the past tense what a player did who gets a cause or a motif, as in
	// "allowed {tactic}". It may be "".
	Habit string `json:"habit,omitempty"`
}

// A Tone tells reports what a label means for the player. They show the better
// move after an error, and mark praise and errors as key moments.
type Tone string

// The tones.
const (
	TonePraise  Tone = "praise"
	ToneNeutral Tone = "neutral"
	ToneError   Tone = "error"
	// ToneRoutine is for what most moves get, and is not worth a comment in PGN.
	ToneRoutine Tone = "routine"
)

// Grey is the colour of a label that has none.
const Grey = "#8a8f98"

// WithDefaults fills in what the labels section left unsaid.
func WithDefaults(l Label) Label {
	if l.Name == "" {
		l.Name = text.Capital(strings.ReplaceAll(l.ID, "-", " "))
	}
	l.Icon = cmp.Or(l.Icon, l.Glyph, fmt.Sprintf("%.2s", l.Name))
	if l.ScoredAs == 0 {
		l.ScoredAs = l.NAG
	}
	if l.Color == "" {
		l.Color = Grey
	}
	if l.Tone == "" {
		switch l.NAG {
		case 1, 3: // ! and !!
			l.Tone = TonePraise
		case 2, 4, 6: // ?, ?? and ?!
			l.Tone = ToneError
		default:
			l.Tone = ToneNeutral
		}
	}
	return l
}

// LabelAmong finds a label. One that is not there gets defaults.
func LabelAmong(labels []Label, id string) Label {
	for i := range labels {
		if labels[i].ID == id {
			return labels[i]
		}
	}
	return WithDefaults(Label{ID: id})
}
