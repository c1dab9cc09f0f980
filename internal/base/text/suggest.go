package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the end of a message about an unknown name: the nearest valid
// name if one is close, or else the valid names if they are few.
func Suggest(name string, valid []string) string {
	valid = slices.Compact(slices.Sorted(slices.Values(valid)))
	name = strings.ToLower(Clip(name, 64))
	nearest, least := "", len(name)/3+2
	for _, candidate := range valid {
		lower := strings.ToLower(Clip(candidate, 64))
		distance := levenshtein.ComputeDistance(name, lower)
		if strings.HasSuffix(lower, "."+name) {
			distance = min(distance, 1)
		}
		if distance < least {
			nearest, least = candidate, distance
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf(" (did you mean %q?)", nearest)
	case len(valid) > 0 && len(valid) <= 24:
		return " (expected " + List(valid, "or") + ")"
	default:
		return ""
	}
}

// Misspelt returns the valid name that a name is one slip of the fingers from, or "". A
// slip adds, drops or changes a letter, or swaps two.
func Misspelt(name string, valid []string) string {
	name = strings.ToLower(Clip(name, 64))
	letters := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
	for _, candidate := range valid {
		lower := strings.ToLower(candidate)
		if distance := levenshtein.ComputeDistance(name, lower); distance == 1 ||
			distance == 2 && slices.Equal(letters(name), letters(lower)) {
			return candidate
		}
	}
	return ""
}

// OneLine returns a text with one space between its words.
func OneLine(source string) string { return strings.Join(strings.Fields(source), " ") }

// CutSetting takes apart a setting of the form name=value.
func CutSetting(setting string) (name, value string, ok bool) {
	name, value, ok = strings.Cut(setting, "=")
	return strings.TrimSpace(name), strings.TrimSpace(value), ok
}
