package record

import (
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// A Review is what one rule set makes of a game.
type Review struct {
	Rules string `json:"rules"`
	Hash  string `json:"hash"`
	// Labels are the badges and grades that the rules can give, and Motifs and Causes theirs.
	Labels     []Label      `json:"labels"`
	Motifs     []Label      `json:"motifs"`
	Causes     []Label      `json:"causes"`
	Words      speech.Words `json:"words"`
	Thresholds Thresholds   `json:"thresholds"`

	White    Summary   `json:"white"`
	Black    Summary   `json:"black"`
	Gaps     []Gap     `json:"gaps,omitempty"`
	Verdicts []Verdict `json:"verdicts"` // one for each move
	// Stories tell the game to "White", to "Black", and under "" to an onlooker.
	Stories map[string]Story `json:"stories"`
	Traces  *traces.Table    `json:"traces,omitempty"` // if the moves were traced
}

// Thresholds are the params and bands of the packs that every rule set has, which say what each means.
type Thresholds struct {
	BetterScore float64 `json:"betterScore"`
	WonScore    float64 `json:"wonScore"`

	StoryErrors    float64 `json:"storyErrors"`
	StoryPraise    float64 `json:"storyPraise"`
	StoryCost      float64 `json:"storyCost"`
	StoryOwnWeight float64 `json:"storyOwnWeight"`

	FindingGames       float64 `json:"findingGames"`
	FindingRecurrences float64 `json:"findingRecurrences"`
	FindingErrors      float64 `json:"findingErrors"`
	FindingDoubt       float64 `json:"findingDoubt"`
	MostFindings       float64 `json:"mostFindings"`
	ClassGames         float64 `json:"classGames"`
	PeriodGames        float64 `json:"periodGames"`
	TrendGames         float64 `json:"trendGames"`
	TrendDoubt         float64 `json:"trendDoubt"`

	SlipPlies   float64 `json:"slipPlies"`
	SlipCost    float64 `json:"slipCost"`
	SlipGames   float64 `json:"slipGames"`
	BranchGames float64 `json:"branchGames"`
	BranchShare float64 `json:"branchShare"`

	StrengthMoves  float64 `json:"strengthMoves"`
	StrengthSpread float64 `json:"strengthSpread"`
	FindChance     float64 `json:"findChance"`
	FindLoss       float64 `json:"findLoss"`
	PeerCost       float64 `json:"peerCost"`
	PeerOpening    float64 `json:"peerOpening"`
	PeerMiddlegame float64 `json:"peerMiddlegame"`
	PeerEndgame    float64 `json:"peerEndgame"`
	PeerHalving    float64 `json:"peerHalving"`
	PeerLowest     float64 `json:"peerLowest"`
	PeerHighest    float64 `json:"peerHighest"`

	Clock []Band `json:"clock"`
	Spent []Band `json:"spent"`
}

// A Band runs from some seconds up to those of the next.
type Band struct {
	Name string  `json:"name"`
	From float64 `json:"from"`
}

// A Summary sums up one player's game.
type Summary struct {
	Accuracy *float64 `json:"accuracy"`
	// ACPL is the mean of the rule file's loss formula, rounded.
	ACPL *int `json:"acpl"`
	// Counts holds how often the player got each grade and each badge.
	Counts map[string]int `json:"counts"`
	Strength
}

// Strength is the rating at which a player played. A record has it, where a bare review does not.
type Strength struct {
	Rating *Rating `json:"rating"` // nil with too few moves
	// PhaseRatings has those of the phases that have enough.
	PhaseRatings map[string]Rating `json:"phaseRatings,omitempty"`
}

// A Rating is an estimate on Lichess's scale, with the range in which the true one mostly lies.
type Rating struct {
	Estimate int `json:"estimate"`
	Low      int `json:"low"`
	High     int `json:"high"`
}

// In writes the rating with its range, or a dash if there is none.
func (r *Rating) In(words speech.Words) string {
	if r == nil {
		return words.Figure(nil, "")
	}
	return words.Say("ratingRange", "{estimate}", strconv.Itoa(r.Estimate), "{low}", strconv.Itoa(r.Low), "{high}", strconv.Itoa(r.High))
}

// A Gap is a label that could not be judged, for want of a fact.
type Gap struct {
	Label string `json:"label"`
	Why   string `json:"why"`
}

// A Story is a game in a few moments.
type Story struct {
	Summary string   `json:"summary"`
	Moments []Moment `json:"moments"` // in the order of the game
}

// A Moment is a move that mattered.
type Moment struct {
	Ply  int    `json:"ply"`
	Text string `json:"text"`
}

// Label says how to show a grade or a badge.
func (r *Review) Label(id string) Label { return LabelAmong(r.Labels, id) }

// LabelsOf returns the verdict's grade and badge, those that it has.
func (r *Review) LabelsOf(v *Verdict) []Label {
	return lists.Map(slices.DeleteFunc(slices.Compact([]string{v.Grade, v.Badge}), func(id string) bool { return id == "" }), r.Label)
}

// Trace returns how a verdict was reached, or nil.
func (r *Review) Trace(v *Verdict) *traces.Trace {
	if r.Traces == nil {
		return nil
	}
	return r.Traces.Trace(v.Tried)
}
