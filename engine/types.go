package engine

import (
	"github.com/kibitz/kibitz/engine/internal/facts"
	"github.com/kibitz/kibitz/engine/internal/prose"
	"github.com/kibitz/kibitz/engine/internal/rulefile"
	"github.com/kibitz/kibitz/engine/internal/syntax"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/scores"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// The record and the parts of the rules engine declare these types, and this package is their public
// home. "go doc -all" on the package that an alias names shows fields and methods.

// Scores and evidence.
type (
	// A Score says how good a position is for one player, who is clear from the context.
	// Scores order as the positions do, and the opponent's score is the negation.
	Score = scores.Score
	// A WhiteScore is a score from White's side, as graphs and PGN comments give it.
	WhiteScore = scores.White
	// A Game is what the rules may know of a game, apart from evidence: its moves, ratings,
	// clocks and tags.
	Game = facts.Game
	// Evidence says what a chess engine makes of a position. It may search, look up or
	// replay. Its one method is Search(context.Context, Query) (Reading, error).
	Evidence = facts.Evidence
	// A Probe names one of the searches that judging a move can need.
	Probe = facts.Probe
	// A Query asks for one search on behalf of one move.
	Query = facts.Query
	// A Reading answers a query, with a score for the side to move and a line.
	Reading = facts.Reading
	// A Record is a reading that was written down, with the mover's score.
	Record = facts.Record
	// Recorded is evidence for one move that needs no chess engine.
	Recorded = facts.Recorded
)

// Checkmate is the score of a player who has just given mate.
const Checkmate = scores.Checkmate

// Centipawns is the score of a position with no forced mate.
func Centipawns(n int) Score { return scores.Centipawns(n) }

// MateIn is the score of a forced mate in n moves, or of being mated if n is negative.
func MateIn(n int) Score { return scores.MateIn(n) }

var (
	// ErrUnknown means that the evidence cannot answer a query.
	ErrUnknown = facts.ErrUnknown
	// ErrNoLine means that the evidence is complete and has no such line. For
	// [ProbeSecond], rules then see that no second line exists.
	ErrNoLine = facts.ErrNoLine
)

// The probes. Each is a search for one line.
const (
	ProbeTop      = facts.ProbeTop      // the position before the move
	ProbeSecond   = facts.ProbeSecond   // the same, without the first choice
	ProbeThird    = facts.ProbeThird    // the same, without the first two
	ProbePlayed   = facts.ProbePlayed   // the same, with the played move alone
	ProbeQueening = facts.ProbeQueening // the same, promoting to a queen instead
	ProbeAfter    = facts.ProbeAfter    // the position after the move
	ProbeReplied  = facts.ProbeReplied  // the position after the best reply
	ProbeAccepted = facts.ProbeAccepted // the position after the move, taking what the move offers
	ProbePrevious = facts.ProbePrevious // the position before the opponent's last move
	// ProbePreviousPlayed is that position, with the opponent's move alone.
	ProbePreviousPlayed = facts.ProbePreviousPlayed

	ProbeThreat = facts.ProbeThreat // before the move, with the turn passed
	ProbePass   = facts.ProbePass   // after the move, with the turn passed

	// ProbeGlance is a very shallow search of the position before the move. Each
	// further glance leaves out the choices of those before it.
	ProbeGlance       = facts.ProbeGlance
	ProbeGlanceSecond = facts.ProbeGlanceSecond
	ProbeGlanceThird  = facts.ProbeGlanceThird
	ProbeGlancePlayed = facts.ProbeGlancePlayed

	// ProbeExperiment is any other question that a rule asks, and ProbePlayOut one of which only the
	// first move and the score are used. A move can have many: they go by the query's Key.
	ProbeExperiment = facts.ProbeExperiment
	ProbePlayOut    = facts.ProbePlayOut
)

// Probes lists those that each stand for one question.
func Probes() []Probe { return facts.Standard().Probes() }

// Rule files.
type (
	// A Fault is one thing wrong with a rule file or a setting, with its place.
	Fault = rulefile.Fault
	// Faults is everything wrong with a rule set, in file order. It is the error of a file
	// that does not load, and of an expression that fails as it runs.
	Faults = rulefile.Faults
	// A Param is a threshold or switch that a user can set.
	Param = rulefile.Param
	// A Label says how reports show a grade, a badge or a motif.
	Label = record.Label
	// A Section is a list of rules in a rule file.
	Section = traces.Section
	// Words are a rule file's own words for pieces, sides, scores and headings.
	Words = speech.Words
)

// Format is the version of the rule format that this package reads.
const Format = syntax.Format

// The sections, in the order they come into play.
const (
	SectionVerify = traces.SectionVerify
	SectionGrades = traces.SectionGrades
	SectionMotifs = traces.SectionMotifs
	SectionBadges = traces.SectionBadges
	SectionCauses = traces.SectionCauses
	SectionReview = traces.SectionReview
)

// Parts of a verdict and of a review.
type (
	// A Cause says why a move is an error.
	Cause = record.Cause
	// A Gap is a label that could not be judged, for want of a fact.
	Gap = record.Gap
	// A Summary sums up one player's game.
	Summary = record.Summary
	// An Arrow is drawn on the board after a move.
	Arrow = record.Arrow
	// A Mark is a square that stands out on the board after a move.
	Mark = record.Mark
)

// Traces and documentation.
type (
	// A Trace shows how a verdict was reached: every rule tried, in order.
	Trace = traces.Trace
	// A RuleTrace is one attempt to match a rule.
	RuleTrace = traces.Rule
	// A ConditionTrace is one line of a rule's when.
	ConditionTrace = traces.Condition
	// A Value is a name that a condition read.
	Value = traces.Value
	// A Result is how a condition or a rule came out.
	Result = traces.Result
	// A Split is a condition on which two rule sets part ways over a move.
	Split = prose.Split
	// An Outline is a rule set in plain words, made from the expressions that run.
	Outline = prose.Outline
	// An Account tells a player how one rule gives its label.
	Account = prose.Account
	// An OutlineSection is one section of an outline.
	OutlineSection = prose.OutlineSection
	// An OutlineRule is one rule, or one definition, of an outline.
	OutlineRule = prose.OutlineRule
	// A Topic is a part of the reference to the rule language.
	Topic = rulefile.Topic
	// An Entry documents one fact, function or field.
	Entry = rulefile.Entry
)

// The results. A condition is skipped once an earlier one has not held.
const (
	ResultTrue    = traces.ResultTrue
	ResultFalse   = traces.ResultFalse
	ResultUnknown = traces.ResultUnknown
	ResultSkipped = traces.ResultSkipped
)
