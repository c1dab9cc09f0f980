package syntax

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/rules"
)

// layCommon applies the packs that every rule set has. Their params are like the vocabulary's
// settings: they are there without being declared.
func (l *loading) layCommon() {
	for _, name := range rules.CommonPacks {
		pack, _ := Loader{Builtins: rules.FS}.builtin(packs, name)
		l.layer([]source{pack})
	}
	for _, def := range l.spec.Scope.All {
		def.Since, def.Local, def.Implicit = 0, true, true
	}
}

// Thresholds returns the params and bands of those packs, as the rule set has set them.
func (s *Spec) Thresholds() record.Thresholds {
	t := record.Thresholds{Clock: s.Bands["clock"], Spent: s.Bands["spent"]}
	for field, value := range reflect.ValueOf(&t).Elem().Fields() {
		if def := s.Scope.Find(rulefile.KindParam, field.Tag.Get("json"), 0); def != nil {
			number, _ := def.Param.Value.(float64) // anything else is a fault already
			value.SetFloat(number)
		}
	}
	return t
}

func (s *Spec) readBands(d *document, n *yaml.Node) {
	for _, kind := range d.entries(n, "bands", "clock", "spent") {
		var bands []record.Band
		for _, e := range d.entries(kind.value, "the bands of "+kind.key.Value) {
			if from := d.bound(e.value, "a band"); from != nil {
				bands = append(bands, record.Band{Name: text.Clip(e.key.Value, longestName), From: *from})
			}
		}
		slices.SortStableFunc(bands, func(a, b record.Band) int { return cmp.Compare(a.From, b.From) })
		s.Bands[kind.key.Value] = bands
	}
}

// readWords passes over those of the built-in packs, which are the English that all others replace.
func (s *Spec) readWords(d *document, n *yaml.Node) {
	if slices.ContainsFunc(rules.WordPacks, func(name string) bool { return d.isBuiltin && d.name == packs.folder+name+".yaml" }) {
		return
	}
	const longestWords = 300
	english := speech.English()
	for _, e := range d.entries(n, "words", slices.Collect(maps.Keys(english))...) {
		key := e.key.Value
		switch word := text.Clip(d.text(e.value, "the word for "+key), longestWords); {
		case word == "":
		case key == "letters" && utf8.RuneCountInString(word) != len(speech.PieceLetters):
			d.fail(e.value, "letters needs five: those of the king, queen, rook, bishop and knight")
		case !slices.Equal(speech.Placeholders(word), speech.Placeholders(english[key])):
			d.fail(e.value, "the word for %s must have the same names in braces as %q", key, english[key])
		default:
			s.Words[key] = word
		}
	}
}
