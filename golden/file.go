package golden

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/text"
)

const (
	verdictsFolder = "verdicts"
	fileHeader     = "# kibitz golden verdicts, format "
	indent         = "    "
)

// FileName is the path of a rule set's golden file within its gallery.
func FileName(ruleSet string) string {
	return path.Join(verdictsFolder, url.PathEscape(ruleSet)+".txt")
}

// An Entry is a verdict as a golden file holds it.
type Entry struct {
	Labels string // such as "best, brilliant; motifs: sacrifice"
	Reason string
}

// EntryOf writes a verdict down.
func EntryOf(v *engine.Verdict) Entry {
	labels := cmp.Or(v.Grade, "no grade")
	if v.Badge != "" {
		labels += ", " + v.Badge
	}
	if v.Detail != "" {
		labels += " (" + v.Detail + ")"
	}
	if v.LiveBadge != v.Badge {
		labels += "; live: " + v.LiveBadge
	}
	if len(v.Motifs) > 0 {
		labels += "; motifs: " + strings.Join(v.Motifs, ", ")
	}
	return Entry{strings.TrimSpace(text.Plain(labels)), strings.TrimSpace(text.Plain(v.Reason))}
}

// File returns the golden file that accepts the run's verdicts.
func (r *Run) File() []byte {
	file := fmt.Appendf(nil, "%s%d\n", fileHeader, Format)
	for _, c := range r.Cases {
		entry := EntryOf(c.Verdict)
		file = fmt.Appendf(file, "\n%s\n%s%s\n", c.Name, indent, entry.Labels)
		if entry.Reason != "" {
			file = fmt.Appendf(file, "%s%s\n", indent, entry.Reason)
		}
	}
	return file
}

// Accepted reads a rule set's golden verdicts, by the name of their case. It
// returns none if the gallery has no file for that rule set.
func (g *Gallery) Accepted(ruleSet string) (map[string]Entry, error) {
	entries, name := map[string]Entry{}, FileName(ruleSet)
	data, err := fs.ReadFile(g.files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return entries, nil
	} else if err != nil {
		return nil, err
	}
	lines := strings.Split(text.Decode(data), "\n")
	if want := fmt.Sprint(fileHeader, Format); strings.TrimSpace(lines[0]) != want {
		return nil, fmt.Errorf("%s:1: this kibitz reads golden files that start with %q", name, want)
	}
	current := ""
	for i, line := range lines {
		entry, content := entries[current], strings.TrimSpace(line)
		switch indented := line != strings.TrimLeft(line, " \t"); {
		case i == 0 || content == "":
			continue
		case !indented:
			current, entry = content, Entry{}
		case current == "" || entry.Reason != "":
			return nil, fmt.Errorf("%s:%d: a case has a name, a line of labels and at most one line of reason", name, i+1)
		case entry.Labels == "":
			entry.Labels = content
		default:
			entry.Reason = content
		}
		entries[current] = entry
	}
	return entries, nil
}
