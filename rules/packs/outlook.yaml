# How a game stands after each move. Every rule set has this pack, so that stories, graphs and the
# costs of errors compare from one to the next.
format: 1
accuracy:
  points: logistic(0.00368208 * score.after.cp) # Lichess's curve
params:
  betterScore: {value: 80, min: 1, max: 1000, doc: "A player is called better from this score on, in centipawns."}
  wonScore: {value: 300, min: 1, max: 5000, doc: And winning from this one on.}
