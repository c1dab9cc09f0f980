package predicates

import (
	"bytes"
	"cmp"
	_ "embed"
	"hash/fnv"
	"strconv"
	"strings"
	"sync"
)

//go:generate go test -run TestOpeningTableIsCurrent -update

// openingsTable is made from Lichess's opening names, which are CC0.
//
//go:embed openings.tsv
var openingsTable string

var openings = sync.OnceValue(func() map[string]string {
	table := make(map[string]string, strings.Count(openingsTable, "\n"))
	for line := range strings.Lines(openingsTable) {
		if line[0] != '#' {
			key, entry, _ := strings.Cut(strings.TrimSpace(line), "\t")
			table[key] = entry
		}
	}
	return table
})

// These bounds on the book spare much of a game the look-up.
const (
	fewestBookMen   = 20
	longestBookLine = 40 // plies
)

// An OpeningName names a position of opening theory.
type OpeningName struct {
	ECO  string `json:"eco"`
	Name string `json:"name"`
}

// OpeningOf looks a position up by where its pieces stand, so transpositions
// are found. A position on the way to a named one is in the book but has no name.
// Chess960 has no book.
func OpeningOf(b *Board) (name OpeningName, inBook bool) {
	if b.chess960 || b.occupied().count() < fewestBookMen {
		return name, false
	}
	entry, inBook := openings()[b.bookKey()]
	name.ECO, name.Name, _ = strings.Cut(entry, "\t")
	return name, inBook
}

// LastOpening names the last position of a line that has a name.
func LastOpening(l Line) (last OpeningName) {
	b := *cmp.Or(l.Start, start)
	for _, m := range l.First(longestBookLine).Moves {
		b.play(m)
		if name, _ := OpeningOf(&b); name.Name != "" {
			last = name
		}
	}
	return last
}

// BookPlies is how many plies of a line go by before it leaves the book for good.
func BookPlies(l Line) (plies int) {
	const longestDetour = 6 // in plies, after which a transposition is no longer looked for
	b := *cmp.Or(l.Start, start)
	for i, m := range l.First(longestBookLine).Moves {
		b.play(m)
		if _, inBook := OpeningOf(&b); inBook {
			plies = i + 1
		} else if i-plies >= longestDetour {
			break
		}
	}
	return plies
}

// bookKey is a hash of where the pieces stand.
func (b *Board) bookKey() string {
	placement, _, _ := bytes.Cut(b.appendEPD(make([]byte, 0, 96), false), []byte{' '})
	hash := fnv.New64a()
	hash.Write(placement)
	return strconv.FormatUint(hash.Sum64(), 36)
}
