// Package lists holds what package slices lacks.
package lists

// Map converts a list. The result is never nil, so as JSON it is always a list.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
