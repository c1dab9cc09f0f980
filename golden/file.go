package golden

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// VerdictsFormat is the version of golden files. Those of format 1 hold no figures.
const VerdictsFormat = 2

const (
	verdictsFolder = "verdicts"
	fileHeader     = "# kibitz golden verdicts, format "
	indent         = "    "
)

// FileName is the path of a rule set's golden file within its gallery.
func FileName(ruleSet string) string {
	return path.Join(verdictsFolder, url.PathEscape(ruleSet)+".txt")
}

// File returns the golden file that accepts the run's verdicts.
func (r *Run) File() []byte {
	file := fmt.Appendf(nil, "%s%d\n", fileHeader, VerdictsFormat)
	for c, entry := range r.entries() {
		file = fmt.Appendf(file, "\n%s\n%s%s\n%s%s\n", c.Name, indent, entry.Labels, indent, entry.Figures)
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
	format, err := strconv.Atoi(strings.TrimPrefix(strings.TrimSpace(lines[0]), fileHeader))
	if err != nil || format < 1 || format > VerdictsFormat {
		return nil, fmt.Errorf("%s:1: this kibitz reads golden files that start with \"%s%d\", or an earlier format", name, fileHeader,
			VerdictsFormat)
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
			return nil, fmt.Errorf("%s:%d: a case has a name, a line of labels, one of figures from format 2 on, and at most one line "+
				"of reason", name, i+1)
		case entry.Labels == "":
			entry.Labels = content
		case entry.Figures == "" && format > 1:
			entry.Figures = content
		default:
			entry.Reason = content
		}
		entries[current] = entry
	}
	return entries, nil
}
