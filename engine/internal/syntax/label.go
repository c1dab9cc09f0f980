package engine

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/internal/text"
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

var namedColors = map[string]string{
	"black": "#333333", "blue": "#3b82c4", "brown": "#a1785a", "cyan": "#17a2a2", "gold": "#c99700", "gray": "#8a8f98",
	"green": "#4f9d3a", "grey": "#8a8f98", "magenta": "#c23fb0", "orange": "#e07b1f", "pink": "#d9609b",
	"purple": "#8b5cd6", "red": "#d23b3b", "teal": "#17a2a2", "white": "#dddddd", "yellow": "#c9a100",
}

var hexColor = regexp.MustCompile(`^#([0-9a-f]{3}){1,2}$`)

// withDefaults fills in what the labels section left unsaid.
func (l Label) withDefaults() Label {
	if l.Name == "" {
		l.Name = text.Capital(strings.ReplaceAll(l.ID, "-", " "))
	}
	l.Icon = cmp.Or(l.Icon, l.Glyph, fmt.Sprintf("%.2s", l.Name))
	if l.ScoredAs == 0 {
		l.ScoredAs = l.NAG
	}
	if l.Color == "" {
		l.Color = namedColors["grey"]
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

var labelKeys = []string{"name", "glyph", "icon", "nag", "scoredAs", "color", "colour", "tone"}

func (d *document) readLabel(l *Label, n *yaml.Node) {
	for _, e := range d.entries(n, "label "+strconv.Quote(l.ID), labelKeys...) {
		s, ok := d.scalar(e.value, e.key.Value)
		if !ok {
			continue
		}
		switch e.key.Value {
		case "name":
			l.Name = s.text
		case "glyph":
			l.Glyph = s.text
		case "icon":
			l.Icon = s.text
		case "nag":
			l.NAG = d.nag(s)
		case "scoredAs":
			l.ScoredAs = d.nag(s)
		case "color", "colour":
			l.Color = d.color(s)
		case "tone":
			tones := []string{string(TonePraise), string(ToneNeutral), string(ToneError), string(ToneRoutine)}
			if l.Tone = Tone(s.text); !slices.Contains(tones, s.text) {
				d.fail(e.value, "unknown tone %q%s", s.text, text.Suggest(s.text, tones))
			}
		}
	}
}

func (d *document) nag(s scalar) int {
	nag, err := strconv.ParseUint(strings.TrimPrefix(s.text, "$"), 10, 8)
	if err != nil {
		d.fail(s.node, "a NAG is a number from 0 to 255, not %q", text.Clip(s.text, 20))
	}
	return int(nag)
}

func (d *document) color(s scalar) string {
	color := strings.ToLower(s.text)
	switch {
	case namedColors[color] != "":
		return namedColors[color]
	case !hexColor.MatchString(color):
		d.fail(s.node, `the colour %q is neither "#rrggbb" nor a known name%s`, text.Clip(s.text, 40), text.Suggest(color, slices.Collect(maps.Keys(namedColors))))
		return ""
	case len(color) == len("#rgb"):
		return string([]byte{'#', color[1], color[1], color[2], color[2], color[3], color[3]})
	default:
		return color
	}
}
