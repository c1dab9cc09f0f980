package syntax

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
)

var namedColors = map[string]string{
	"black": "#333333", "blue": "#3b82c4", "brown": "#a1785a", "cyan": "#17a2a2", "gold": "#c99700", "gray": record.Grey,
	"green": "#4f9d3a", "grey": record.Grey, "magenta": "#c23fb0", "orange": "#e07b1f", "pink": "#d9609b",
	"purple": "#8b5cd6", "red": "#d23b3b", "teal": "#17a2a2", "white": "#dddddd", "yellow": "#c9a100",
}

var hexColor = regexp.MustCompile(`^#([0-9a-f]{3}){1,2}$`)

var labelKeys = []string{"name", "glyph", "icon", "nag", "scoredAs", "color", "colour", "tone", "habit"}

// readLabels lays a labels section over the spec's. With onlyNew it changes no label.
func (s *Spec) readLabels(d *document, n *yaml.Node, onlyNew bool) {
	for _, e := range d.entries(n, "labels") {
		id := text.Clip(strings.ToLower(e.key.Value), longestName)
		if s.Labels[id] == nil {
			s.Labels[id], s.LabelOrder = &record.Label{ID: id}, append(s.LabelOrder, id)
		} else if onlyNew {
			continue
		}
		d.readLabel(s.Labels[id], e.value)
	}
}

func (d *document) readLabel(l *record.Label, n *yaml.Node) {
	for _, e := range d.entries(n, "label "+strconv.Quote(l.ID), labelKeys...) {
		s, ok := d.scalar(e.value, e.key.Value)
		if !ok {
			continue
		}
		s.Value = text.Clip(s.Value, longestName)
		switch e.key.Value {
		case "name":
			l.Name = s.Value
		case "glyph":
			l.Glyph = s.Value
		case "icon":
			l.Icon = s.Value
		case "habit":
			l.Habit = s.Value
		case "nag":
			l.NAG = d.nag(s)
		case "scoredAs":
			l.ScoredAs = d.nag(s)
		case "color", "colour":
			l.Color = d.color(s)
		case "tone":
			tones := []string{string(record.TonePraise), string(record.ToneNeutral), string(record.ToneError), string(record.ToneRoutine)}
			l.Tone = record.Tone(s.Value)
			if !slices.Contains(tones, s.Value) {
				d.fail(e.value, "unknown tone %q%s", s.Value, text.Suggest(s.Value, tones))
			}
		}
	}
}

func (d *document) nag(s rulefile.Text) int {
	nag, err := strconv.ParseUint(strings.TrimPrefix(s.Value, "$"), 10, 8)
	if err != nil {
		d.faults.Add(s.Place(-1), "a NAG is a number from 0 to 255, not %q", text.Clip(s.Value, 20))
	}
	return int(nag)
}

func (d *document) color(s rulefile.Text) string {
	color := strings.ToLower(s.Value)
	switch {
	case namedColors[color] != "":
		return namedColors[color]
	case !hexColor.MatchString(color):
		d.faults.Add(s.Place(-1), `the colour %q is neither "#rrggbb" nor a known name%s`, text.Clip(s.Value, 40),
			text.Suggest(color, slices.Collect(maps.Keys(namedColors))))
		return ""
	case len(color) == len("#rgb"):
		return string([]byte{'#', color[1], color[1], color[2], color[2], color[3], color[3]})
	default:
		return color
	}
}
