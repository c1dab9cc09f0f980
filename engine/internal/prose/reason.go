package engine

import (
	"strings"
	"unicode/utf8"
)

// A sentence is one part of a reason: texts with a value between each two.
type sentence struct {
	when   []*expression
	texts  []string
	values []*expression
}

func (c *compiler) sentences(specs []sentenceSpec, owner string, available needs) []sentence {
	return each(specs, func(spec sentenceSpec) sentence {
		s := sentence{when: c.conditions(spec.when, owner, available)}
		c.note(spec.say.text)
		offset := 0
		for rest := spec.say.text; ; {
			before, inside, opens := strings.Cut(rest, "{{")
			if s.texts = append(s.texts, before); !opens {
				return s
			}
			offset += utf8.RuneCountInString(before)
			source, after, closes := strings.Cut(inside, "}}")
			if !closes {
				c.faults.add(spec.say.place(offset), "%s: this {{ has no }}", owner)
				return s
			}
			s.values = append(s.values, c.expression(excerpt{source, spec.say, offset + len("{{"), owner}, available, wantAnything))
			rest, offset = after, offset+utf8.RuneCountInString(source)+len("{{}}")
		}
	})
}

// tell writes a rule's reason. A sentence that reads an unknown fact is left out.
func (f *frame) tell(r *rule) (string, error) {
	if r == nil {
		return "", nil
	}
	reason := ""
	for _, s := range r.reason {
		said, err := f.say(s)
		if err != nil && !isUnknown(err) {
			return "", err
		}
		reason = joinSentences(reason, said)
	}
	return reason, nil
}

func (f *frame) say(s sentence) (string, error) {
	if holds, err := f.allHold(s.when, nil); !holds {
		return "", err
	}
	var said strings.Builder
	for i, e := range s.values {
		value, err := e.run(f)
		if err != nil {
			return "", err
		}
		if f.spend(sizeOf(value, f.work)) != nil {
			return "", e.failure(f, 0, errWork.Error())
		}
		said.WriteString(s.texts[i])
		said.WriteString(show(value))
	}
	said.WriteString(s.texts[len(s.values)])
	return strings.TrimSpace(said.String()), nil
}

func joinSentences(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}
