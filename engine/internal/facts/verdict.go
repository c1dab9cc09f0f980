package facts

import (
	"slices"

	"github.com/notnil/chess"

	"github.com/kibitz/kibitz/predicates"
)

func verdictFacts() []Declaration {
	return []Declaration{
		Fact("grade", "the grade", func(m *Moment) (string, error) { return m.Judge.Grade() }).
			of(GradeDomain).needing(NeedMove | NeedGrade).noting("It is empty if no rung matched."),
		Fact("previous.grade", "the grade of the opponent's last move", func(m *Moment) (string, error) { return m.Judge.PreviousGrade() }).
			of(GradeDomain).needing(NeedMove | NeedGrade).
			noting("It is the one before the whole-game pass. A move that is not itself under review is graded at this one's depth."),
		Fact("motifs", "the motifs", func(m *Moment) ([]string, error) { return m.Judge.Motifs() }).
			of(MotifDomain).needing(NeedMove | NeedMotifs),
		Fact("badge", "the badge", func(m *Moment) (string, error) { return m.Judge.Badge() }).
			of(BadgeDomain).needing(NeedMove | NeedBadge).noting("It is the live badge, and empty if there is none."),
		Fact("causes", "the causes", func(m *Moment) ([]string, error) { return m.Judge.Causes() }).
			of(CauseDomain).needing(NeedVerdict | NeedCauses).noting("They are the labels, and only an error has any."),
	}
}

func gameFacts() []Declaration {
	const inEpisode = NeedMove | NeedEpisode
	return []Declaration{
		certain("game.fromStart", "the game begins at the standard start position",
			func(m *Moment) bool { return m.Start.Repeats(predicates.Start()) }).ofPosition(),
		certain("game.moves", "the moves played before this one", func(m *Moment) []move {
			return slices.DeleteFunc(movesOf(m.steps[:m.Ply]), func(played move) bool { return played.step.Move == predicates.Pass })
		}).ofPosition(),
		certain("episode.length", "the number of moves in the episode", func(m *Moment) int { return len(m.Episode) }).needing(inEpisode),
		certain("episode.from", "the square that the episode's first move leaves",
			func(m *Moment) chess.Square { return m.Moves[m.Episode[0]].From }).needing(inEpisode),
		certain("episode.to", "the square that the episode's last move reaches", func(m *Moment) chess.Square {
			return m.steps[m.Episode[len(m.Episode)-1]].landing()
		}).needing(inEpisode),
		certain("player.side", "the player", func(m *Moment) chess.Color { return m.Player.Side }).needing(NeedPlayer),
		certain("player.accuracies", "the accuracies of the player's moves", func(m *Moment) []float64 { return m.Player.Accuracies }).
			needing(NeedPlayer),
		certain("player.scores", "the scores after the moves of both sides that have an accuracy",
			func(m *Moment) []Score { return m.Player.Scores }).
			needing(NeedPlayer).noting("They are from this player's side."),
		certain("player.indices", "the places of the player's own moves among those scores",
			func(m *Moment) []int { return m.Player.Indices }).needing(NeedPlayer),
	}
}
