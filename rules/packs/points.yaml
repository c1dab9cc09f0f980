# Expected points: what a position is worth to the mover, from 0 for a loss to 1 for a
# win. A pawn matters much in a level game and little in a won one, so a move is better
# measured by these than by centipawns.
format: 1
params:
  curve: {value: 0.0035, min: 0.0001, max: 0.05, doc: "How steeply expected points rise, for each centipawn."}

functions:
  points:
    doc: the expected points of a score
    params: {s: score}
    value: logistic(curve * s.cp)

let:
  isTop:
    doc: the move is known to be the first choice
    value: move.isTop ?? false
  pointsBefore:
    doc: the expected points before the move
    value: points(score.before)
  pointsAfter:
    doc: the expected points after the move
    value: points(score.after)
