package selection

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
)

// met is what a filter has learnt from the games that it was shown.
type met struct {
	mu sync.Mutex
	// ids are the FIDE ids of the players who are wanted, under whatever name they come next.
	ids map[string]bool
	// matched are the names that the player's matched, and near those that hold it within a word.
	matched, near []string
	undated       int
	firstUndated  string
}

func newMet() *met { return &met{ids: map[string]bool{}} }

// mostNamed is how many names a message lists.
const mostNamed = 8

// NamesPlayers reports whether only some players' sides count.
func (f Filter) NamesPlayers() bool { return f.player != "" || len(f.Names) > 0 }

// IsOwn reports whether a player has one of Names.
func (f Filter) IsOwn(p header.Player) bool {
	return slices.ContainsFunc(f.Names, p.IsNamed) || f.player == "" && f.met.knows(p)
}

// OwnSide is "White" or "Black" if that player alone has one of Names, and otherwise "".
func (f Filter) OwnSide(tags map[string]string) string {
	switch white, black := f.IsOwn(header.PlayerOf(tags, "White")), f.IsOwn(header.PlayerOf(tags, "Black")); {
	case white == black:
		return ""
	case white:
		return "White"
	default:
		return "Black"
	}
}

func (f Filter) isWanted(p header.Player) bool {
	if f.player == "" {
		return f.IsOwn(p)
	}
	return p.HasWords(f.player) || f.met.knows(p)
}

func (m *met) knows(p header.Player) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.ids[p.FideID]
}

// Meet shows the filter a game, picked or not.
func (f Filter) Meet(h Heading) {
	for _, side := range []string{"White", "Black"} {
		if f.NamesPlayers() {
			p := header.PlayerOf(h.Tags, side)
			f.met.notePlayer(p, f.isWanted(p), f.player)
		}
	}
	if f.since.IsZero() && f.until.IsZero() {
		return
	}
	if written := header.UnreadDate(h.Tags); written != "" && f.hasAllButDate(h) {
		f.met.noteUndated(fmt.Sprintf("%.20q in game %d", written, h.Index))
	}
}

func (m *met) notePlayer(p header.Player, isWanted bool, asked string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	list := &m.matched
	if isWanted && p.FideID != "" {
		m.ids[p.FideID] = true
	}
	if !isWanted {
		list = &m.near
	}
	if len(*list) <= mostNamed && !slices.Contains(*list, p.Name) &&
		(isWanted || strings.Contains(strings.ToLower(p.Name), strings.ToLower(asked))) {
		*list = append(*list, p.Name)
	}
}

func (m *met) noteUndated(example string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.undated == 0 {
		m.firstUndated = example
	}
	m.undated++
}

// Notes say whom the player's name has matched, and which games no date could pick.
func (f Filter) Notes() (notes []string) {
	m := f.met
	m.mu.Lock()
	defer m.mu.Unlock()
	switch asked := fmt.Sprintf("--player %.40q", f.player); {
	case f.player == "", slices.Equal(m.matched, []string{f.player}):
	case len(m.matched) > 0:
		notes = append(notes, asked+" matches "+listed(m.matched, "and"))
	case len(m.near) > 0:
		notes = append(notes, asked+" is no player's name, nor a word of one (did you mean "+listed(m.near, "or")+"?)")
	}
	if m.undated > 0 {
		notes = append(notes, fmt.Sprintf("left out %s whose date is ambiguous or no date, such as %s: write it as 2025.01.31",
			text.Count(m.undated, "game"), m.firstUndated))
	}
	return notes
}

func listed(names []string, conjunction string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = fmt.Sprintf("%.40q", name)
	}
	if len(quoted) > mostNamed {
		quoted[mostNamed] = "others"
	}
	return text.List(quoted, conjunction)
}
