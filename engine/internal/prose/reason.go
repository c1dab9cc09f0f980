// Package prose puts things into words: the reason for a verdict, a rule set as a person
// would read it, and where two traces part ways.
package prose

import (
	"strings"
	"unicode/utf8"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
)

// A Reason is a list of sentences.
type Reason []Sentence

// A Sentence says texts with a value between each two, or else a named sentence, or else
// what a motif or the causes say.
type Sentence struct {
	when   []*lang.Expression
	texts  []string
	values []*lang.Expression
	used   Reason
	motif  string
	causes *bool

	source rulefile.Text
	owner  string
}

// LongestReason is the number of characters at which a reason is cut.
const LongestReason = 2000

// A Teller gives the reasons that another one quotes.
type Teller interface {
	// TellMotif gives the reason of one of the move's motifs, or "" if it lacks that motif.
	TellMotif(label string) (string, error)
	// TellCauses gives the reasons of the move's causes if they are wanted, and no more than once.
	TellCauses(wanted bool) (string, error)
}

// Tell writes the reason. A sentence that reads an unknown fact is left out.
func (r Reason) Tell(f *lang.Frame, teller Teller) (string, error) {
	told := ""
	for i := 0; i < len(r) && len(told) <= utf8.UTFMax*LongestReason; i++ {
		said, err := r[i].say(f, teller)
		if lang.Failure(err) != nil {
			return "", err
		}
		told = Join(told, said)
	}
	return told, nil
}

func (s *Sentence) say(f *lang.Frame, teller Teller) (string, error) {
	for _, condition := range s.when {
		if holds, err := condition.Holds(f); !holds {
			return "", err
		}
	}
	if err := f.Charge(1+len(s.texts), s.source, s.owner); err != nil {
		return "", err
	}
	switch {
	case s.motif != "":
		return teller.TellMotif(s.motif)
	case s.causes != nil:
		return teller.TellCauses(*s.causes)
	case s.texts == nil:
		return s.used.Tell(f, teller)
	case len(s.values) == 0:
		return strings.TrimSpace(s.texts[0]), nil
	}
	var said strings.Builder
	for i, e := range s.values {
		value, err := e.Say(f)
		if err != nil {
			return "", err
		}
		said.WriteString(s.texts[i])
		said.WriteString(value)
	}
	said.WriteString(s.texts[len(s.values)])
	return strings.TrimSpace(said.String()), nil
}

// Join puts one sentence after another, up to [LongestReason].
func Join(first, second string) string {
	if first != "" && second != "" {
		first += " "
	}
	if joined := first + second; len(joined) <= LongestReason {
		return joined
	}
	return text.Clip(first+text.Clip(second, LongestReason), LongestReason)
}
