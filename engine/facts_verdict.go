package engine

func verdictFacts() []symbol {
	return []symbol{
		fact("grade", "the grade", func(f *frame) (string, error) {
			result := f.decideGrade()
			return result.label(), result.err
		}).of(gradeDomain).needing(needMove | needGrade).noting("It is empty if no rung matched."),
		fact("motifs", "the motifs", func(f *frame) ([]string, error) {
			matched, err := f.decideMotifs()
			return labelsOf(matched), err
		}).of(motifDomain).needing(needMove | needMotifs),
		fact("badge", "the badge", func(f *frame) (string, error) {
			result := f.decideBadge()
			return result.label(), result.err
		}).of(badgeDomain).needing(needMove | needBadge).noting("It is the live badge, and empty if there is none."),
	}
}

func gameFacts() []symbol {
	const inEpisode = needMove | needEpisode
	return []symbol{
		certain("game.fromStart", "the game begins at the standard start position", (*frame).fromStart).needing(0),
		certain("episode.length", "the number of moves in the episode", func(f *frame) int { return len(f.episode.frames) }).needing(inEpisode),
		certain("episode.from", "the square that the episode's first move leaves", func(f *frame) string {
			return f.episode.frames[0].move().From.String()
		}).of(squareDomain).needing(inEpisode),
		certain("episode.to", "the square that the episode's last move reaches", func(f *frame) string {
			return f.episode.frames[len(f.episode.frames)-1].move().To.String()
		}).of(squareDomain).needing(inEpisode),
		certain("player.side", "the player", func(f *frame) string { return sideName(f.player.side) }).of(sideDomain).needing(needPlayer),
		certain("player.accuracies", "the accuracies of the player's moves", func(f *frame) []float64 { return f.player.accuracies }).needing(needPlayer),
		certain("player.scores", "the scores after the moves of both sides that have an accuracy", func(f *frame) []scoreValue { return f.player.scores }).
			needing(needPlayer).noting("They are from this player's side."),
		certain("player.indices", "the places of the player's own moves among those scores", func(f *frame) []int { return f.player.indices }).needing(needPlayer),
	}
}
