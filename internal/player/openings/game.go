// Package openings sums up how a player's games begin: as a tree of positions, and beside a repertoire. The pack of the same
// name has its thresholds and words.
package openings

import (
	"slices"
	"strings"

	"github.com/kibitz/kibitz/internal/game/header"
	"github.com/kibitz/kibitz/internal/player/stats"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/predicates"
)

// A Game is one side of a game.
type Game struct {
	ID     int    `json:"game"`
	Title  string `json:"title"` // the players
	Date   string `json:"date"`
	Result string `json:"result"`
	Color  string `json:"color"` // white or black

	Player header.Player   `json:"-"`
	Line   predicates.Line `json:"-"`

	isJudged    bool
	afterTheory *scores.Score
	slips       []stats.Slip
}

// NewGame returns the side "White" or "Black" of a game that has no review yet.
func NewGame(id int, tags map[string]string, result, side string, line predicates.Line) Game {
	g := record.Game{Tags: tags}
	return Game{
		ID: id, Title: g.Title(nil), Date: g.Known("Date"), Result: result, Color: strings.ToLower(side),
		Player: header.PlayerOf(tags, side), Line: line,
	}
}

// Judge takes what a review has made of that side.
func (g *Game) Judge(d *stats.Digest) {
	g.isJudged, g.afterTheory, g.slips = true, d.AfterTheory, d.Slips
}

// isOwn reports whether the player makes the move with an index.
func (g *Game) isOwn(ply int) bool {
	return strings.EqualFold(g.Line.Start.Turn().Name(), g.Color) == (ply%2 == 0)
}

// A Career is the games of one player.
type Career struct {
	Player string
	// IsYou is set if that is the reader.
	IsYou bool
	Games []Game
	// Rules hold the words and thresholds.
	Rules *record.Review
}

// OfBusiest keeps the games of the player who has the most.
func OfBusiest(rules *record.Review, games []Game) Career {
	var roster header.Roster
	counts, busiest := map[int]int{}, 0
	for _, g := range games {
		place := roster.Place(g.Player)
		if counts[place]++; counts[place] > counts[busiest] {
			busiest = place
		}
	}
	r := Career{Rules: rules, Games: slices.DeleteFunc(games, func(g Game) bool { return roster.Place(g.Player) != busiest })}
	if len(r.Games) > 0 {
		r.Player = roster.Name(busiest)
	}
	return r
}
