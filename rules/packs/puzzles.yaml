# Which errors "kibitz puzzles" turns into puzzles, and where each one ends. The command lays
# this pack over any rule set. To change it, use it in your own file and amend its lets.
# Everything here is searched at the effort's full depth.
format: 1
let:
  # These two are asked of each error, in this order.
  findBetter:
    doc: the position before the error is a puzzle, since the player had a clear way to a sound position
    when: [puzzleLoss >= puzzleCost, score.before.cp >= puzzleFloor]
  findPunishment:
    doc: the position after the error is a puzzle for the opponent, who now stands clearly better
    when: [puzzleLoss >= puzzleCost, score.after.cp <= -puzzleLead]

  # These are asked of each of the solver's moves, with the solution so far as line.given.
  isClearlyBest:
    doc: no other move comes near; the solution stops before a move that is not
    cases:
      - {when: move.choices == 1, value: line.given.plies > 1}
      - {when: move.isCheckmate and line.given.plies > 1, value: true} # any mate will do
      - value: >-
          puzzlePoints(score.before) - puzzlePoints(score.second) >= puzzleGap
          or (score.before.mating and score.before.mate <= puzzleMate and not score.second.mating)
  isInHand:
    doc: the solution may stop here, since it mates, or has won material that stays won and no mate is left to play
    cases:
      - {when: move.isCheckmate, value: true}
      - {when: score.after.mating, value: false}
      - {value: "balance(after, move.side) - balance(line.given.start, move.side) + min(materialAfter(line.after, 2) - move.won, 0) >= 1"}
  endsPuzzle:
    doc: the point is made, since it is mate, or there is no mate to play out and nothing more to collect
    cases:
      - {when: move.isCheckmate, value: true}
      - {when: score.after.mating, value: false}
      - value: >-
          spoils(line.after, move.side, 2).gain <= 0 and not (any(line.after.steps[1].aims, .name in ["captures", "promotes"]) ??
          false)

  puzzleRating:
    doc: how hard the solution line.given is, by a least-squares fit to Lichess's rated puzzles
    value: >-
      2040 - 1100 * chanceOf(line.given, 1500) ** 0.5 + 24 * min(line.given.plies, 7) - (last(line.given.steps).isCheckmate ? 170 : 0)

functions:
  puzzlePoints: {doc: the expected points of a score, params: {s: score}, value: logistic(0.00368208 * s.cp)}

helpers:
  puzzleLoss: {doc: the expected points that the error costs, value: puzzlePoints(score.before) - puzzlePoints(score.after)}

params:
  puzzleCost: {value: 0.1, min: 0, max: 1, doc: The expected points that an error must cost to make a puzzle.}
  puzzleGap: {value: 0.18, min: 0, max: 1, doc: The expected points by which each move of a solution must lead the second choice.}
  puzzleMate: {value: 4, min: 0, max: 20, doc: "The only move that mates within this many is clearly best, though others may win."}
  puzzleFloor: {value: -100, min: -1000, max: 1000, doc: "The better move must leave at least this score, in centipawns."}
  puzzleLead: {value: 150, min: 0, max: 1000, doc: "The punishment must gain at least this score, in centipawns."}
