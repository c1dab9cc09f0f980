package facts

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/kibitz/kibitz/engine/internal/lang"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/predicates"
	"github.com/kibitz/kibitz/predicates/human"
)

const humanIntro = "These ask a small model of human play, and need no search. A rating is on Lichess's scale, and counts as the " +
	"nearest hundred from 800 to 2600. The model reads the last two moves, where they are known."

// modelCost is the work of asking the model about one position.
const modelCost = 20 * predicateCost

// A choice is a legal move with the chance that a person plays it.
type choice struct {
	move   move
	chance float64
}

func humanFunctions() []Declaration {
	likely := Function2("likelyMoves", "The legal moves, each with the chance that a player of some rating makes it, the likeliest first. "+
		"It knows the last moves for `board`, `after` and `previous.board`.", likelyMoves).named("", "rating")
	likely.function.Cost = modelCost

	chance := pure2("chanceOf",
		"The chance that a player of some rating makes every move of the side that starts a line. A single move can stand for a line.",
		func(l line, rating float64) float64 { return human.ChanceOf(l.lead.recent(), l.Line, ratingOf(rating)) }).named("", "rating")
	chance.function.Cost = 3 * modelCost
	p := &chance.function.Params[0]
	p.Kind, p.Convert = "a line or a move", lineOf
	p.Accepts = func(t reflect.Type) bool { return t == reflect.TypeFor[line]() || t == reflect.TypeFor[move]() }
	return []Declaration{likely, chance}
}

func lineOf(value any) (any, bool) {
	if m, ok := value.(move); ok {
		return line{predicates.Line{Start: m.step.before, Moves: []predicates.Move{m.step.Move}}, m.step.previous, m.step.ply, nil}, true
	}
	l, ok := value.(line)
	return l, ok
}

// ratingOf keeps any number, NaN included, within an int.
func ratingOf(x float64) int {
	if x > 0 {
		return int(min(x, 10_000))
	}
	return 0
}

func likelyMoves(m *Moment, b *predicates.Board, rating float64) ([]choice, error) {
	from := m.anchored(predicates.Line{Start: b})
	if m.Ply > 0 && b.Repeats(m.board(m.Ply-1)) {
		from.lead, from.ply = m.lead(m.Ply-1), m.Ply
	}
	past := from.lead.recent()
	if past.Start == nil {
		past.Start = b
	}
	return lists.Map(human.LikelyMoves(past, ratingOf(rating)), func(c human.Choice) choice {
		return choice{move{&step{c.Move, b, b.Play(c.Move), from.ply, from.lead}}, c.Chance}
	}), nil
}

// recent is the moves that the model remembers, up to and including a step, which may be nil.
func (s *step) recent() (past predicates.Line) {
	for ; s != nil && len(past.Moves) < human.Memory; s = s.previous {
		past.Start, past.Moves = s.before, append(past.Moves, s.Move)
	}
	slices.Reverse(past.Moves)
	return past
}

func choiceRecord() *lang.Record {
	sanOf := func(c choice) san { return san(c.move.step.before.SAN(c.move.step.Move)) }
	return record("choice", "A move that a person might make. It prints as Nf3 (41%).",
		func(c choice, words speech.Words) string {
			return words.Moves(string(sanOf(c))) + " (" + strconv.FormatFloat(100*c.chance, 'f', 0, 64) + "%)"
		},
		field("san", "the move", sanOf),
		field("uci", "the move in UCI notation", func(c choice) string { return c.move.step.String() }),
		field("chance", "the chance that it is made, above 0 and at most 1", func(c choice) float64 { return c.chance }),
		field("move", "the move as a value", func(c choice) move { return c.move }),
	)
}
