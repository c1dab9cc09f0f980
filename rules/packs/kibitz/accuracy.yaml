# A move's accuracy, and a player's.
format: 1

accuracy:
  when: move.choices > 1
  move: 100 * exp(-accuracyDecay * loss)
  loss: "isTop ? 0.0 : max(capped(score.before) - capped(score.after), 0.0)"
  game: (mean(player.accuracies) + harmonicMean(player.accuracies)) / 2

functions:
  capped:
    doc: a score in centipawns, as far as the average loss counts it
    params: {s: score}
    value: clamp(s.cp, -lossCeiling, lossCeiling)

params:
  accuracyDecay: {value: 4.5, min: 0, max: 50, doc: How fast a move's accuracy falls with expected points lost.}
  lossCeiling: {value: 1000, min: 100, max: 5000, doc: "The average loss counts no score beyond this, in centipawns."}
