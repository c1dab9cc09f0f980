package weaknesses

import (
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/player/stats"
)

// A Class is the table of several players as a person reads it.
type Class struct {
	Title   string     `json:"title"`
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"` // each starts with a name
	Notes   []string   `json:"notes"`

	SharedTitle string   `json:"sharedTitle"`
	Shared      []string `json:"shared"`
}

// ClassOf returns nil if the players make none.
func ClassOf(players *stats.Players) *Class {
	class, words := players.Class(), players.Rules.Words
	if class == nil {
		return nil
	}
	say := func(key string) string { return words.Say(key) }
	c := &Class{
		Title:   say("theClass"),
		Columns: lists.Map([]string{"playerColumn", "gamesColumn", "playedLike", "trendColumn", "topWeakness"}, say),
		Rows:    lists.Map(class.Pupils, func(p stats.Player) []string { return viewOf(players, &p).row() }),
		Notes:   []string{say("ratingScale")}, SharedTitle: say("sharedWeaknesses"),
		Shared: lists.Map(class.Shared, func(s stats.Shared) string {
			return words.Say("sharedBy", "{weakness}", text.Capital(s.Brief), "{names}", strings.Join(s.Names, " · "))
		}),
	}
	if class.LeftOut > 0 {
		c.Notes = append(c.Notes, words.Count("pupilsLeftOut", class.LeftOut))
	}
	if len(c.Shared) == 0 {
		c.Shared = []string{say("nothingShared")}
	}
	return c
}

func (v view) row() []string {
	limits := &v.players.Rules.Thresholds
	trend, weakness := v.Say("tooFewToTell"), v.Figure(nil, "")
	switch t := v.Trend; {
	case t != nil && t.Later.Accuracy > t.Earlier.Accuracy:
		trend = v.Say("rising")
	case t != nil:
		trend = v.Say("falling")
	case float64(v.DatedGames()) >= limits.TrendGames:
		trend = v.Say("steady")
	}
	if len(v.Findings) > 0 {
		weakness = text.Capital(v.Findings[0].Brief)
	} else if float64(v.Games) < limits.FindingGames {
		weakness = v.Say("tooFewToTell")
	}
	return []string{v.Player.Player, strconv.Itoa(v.Games), v.Rating.In(v.Words), trend, weakness}
}
