package facts

import (
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/predicates"
)

// Settings are the params that the vocabulary itself reads.
type Settings struct {
	GlanceDepth int
	Phases      predicates.PhaseLimits
}

// A setting is a param with its place in [Settings].
type setting struct {
	name, doc   string
	least, most float64
	value       *int
}

// UsualSettings returns the settings of a rule set that changes none. A glance of depth
// 4 is about as far as a player sees without calculating.
func UsualSettings() Settings { return Settings{GlanceDepth: 4, Phases: predicates.UsualPhaseLimits()} }

func (s *Settings) table() []setting {
	return []setting{
		{"glanceDepth", "The depth of the search behind the glance facts.", 1, 20, &s.GlanceDepth},
		{"endgamePieces", "With at most this many knights, bishops, rooks and queens it is an endgame.", 0, 30, &s.Phases.EndgamePieces},
		{"openingPieces", "An opening has more than this many of them.", 0, 30, &s.Phases.OpeningPieces},
		{"openingMoves", "An opening lasts through this move at most.", 0, 100, &s.Phases.OpeningMoves},
	}
}

// SettingParams returns the usual settings as params.
func SettingParams() []rulefile.Param {
	return lists.Map(new(UsualSettings()).table(), func(s setting) rulefile.Param {
		return rulefile.Param{Name: s.name, Doc: s.doc, Value: float64(*s.value), Min: &s.least, Max: &s.most}
	})
}

// SettingsOf returns the settings of a rule set that was loaded with [SettingParams].
func SettingsOf(scope *rulefile.Scope) Settings {
	settings := UsualSettings()
	for _, s := range settings.table() {
		if value, ok := scope.Find(rulefile.KindParam, s.name, 0).Param.Value.(float64); ok {
			*s.value = int(max(s.least, min(value, s.most)))
		}
	}
	return settings
}
