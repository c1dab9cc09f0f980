package library

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/game/pgn"
)

// A Correction is a tag to which a later copy of a game gave another value.
type Correction struct {
	Game          int
	Tag, From, To string
}

func (c Correction) String() string {
	return fmt.Sprintf("game %d: %s is now %.80q, and was %.80q", c.Game, c.Tag, c.To, c.From)
}

// reported are the tags whose corrections matter to a player.
var reported = []string{"White", "Black", "Result", "Date", "Round", "Event", "TimeControl", "WhiteElo", "BlackElo"}

// merge returns a game with all that an earlier and a later copy know of it. Where they differ the
// later wins, unless it is unfinished or says the same less fully.
func merge(earlier, later *pgn.Game) (merged *pgn.Game, corrections []Correction) {
	if len(later.Main.Plies) < len(earlier.Main.Plies) || later.Result == "*" && earlier.Result != "*" {
		merged, _ = merge(later, earlier)
		return merged, nil
	}
	merged = later.WithNotesOf(earlier)
	merged.Tags = slices.Clone(earlier.Tags)
	for _, tag := range later.Tags {
		at := slices.IndexFunc(merged.Tags, func(t pgn.Tag) bool { return t.Name == tag.Name })
		if at < 0 {
			merged.Tags = append(merged.Tags, tag)
			continue
		}
		from := merged.Tags[at].Value
		if saysAllOf(tag.Name, from, tag.Value) {
			continue
		}
		merged.Tags[at] = tag
		if tag.Name != "Result" && slices.Contains(reported, tag.Name) && !saysAllOf(tag.Name, tag.Value, from) {
			corrections = append(corrections, Correction{Tag: tag.Name, From: from, To: tag.Value})
		}
	}
	// A result can stand after the moves alone.
	if at := slices.IndexFunc(merged.Tags, func(t pgn.Tag) bool { return t.Name == "Result" }); at >= 0 {
		merged.Tags[at].Value = merged.Result
	}
	if earlier.Result != "*" && earlier.Result != later.Result {
		corrections = append(corrections, Correction{Tag: "Result", From: earlier.Result, To: later.Result})
	}
	return merged, corrections
}

// saysAllOf reports whether a tag's value holds all that another value does.
func saysAllOf(tag, value, other string) bool {
	if header.Known(other) == "" || strings.EqualFold(value, other) {
		return true
	} else if header.Known(value) == "" {
		return false
	}
	in := func(value string) map[string]string { return map[string]string{tag: value} }
	switch tag {
	case "White", "Black":
		return strings.EqualFold(other, tag) || header.Player{Name: value}.HasWords(other)
	case "Date", "UTCDate":
		return header.DayOf(in(other)) == "" || header.DayOf(in(other)) == header.DayOf(in(value))
	case "Event", "Round":
		return len(value) >= len(other) && isPartOf(strings.ToLower(value), strings.ToLower(other))
	case "Site":
		return header.LinkOf(in(value)) != "" && header.LinkOf(in(other)) == ""
	default:
		return false
	}
}

// A Copy is one text of a game.
type Copy struct {
	PGN string
	// Encoding is the one that it came in, and goes out in.
	Encoding text.Encoding
}

func copyOf(game *pgn.Game) (Copy, error) {
	written, err := game.MarshalText()
	return Copy{string(written), game.Encoding}, err
}

func (c Copy) game() (*pgn.Game, error) {
	game := new(pgn.Game)
	if err := game.UnmarshalText([]byte(c.PGN)); err != nil {
		return nil, err
	} else if game.Err != nil {
		return nil, game.Err
	}
	game.Encoding = c.Encoding
	return game, nil
}

// mergeAll merges the copies of a game, in the order in which they came.
func mergeAll(copies []Copy) (merged *pgn.Game, err error) {
	for _, c := range copies {
		game, err := c.game()
		if err != nil {
			return nil, err
		}
		if merged != nil {
			game, _ = merge(merged, game)
		}
		merged = game
	}
	return merged, nil
}
