# Follows the judgments and the accuracy of Lichess's server analysis, as
# published at lichess.org/page/accuracy. kibitz is not affiliated with Lichess.
#
# Where it had to choose: Lichess never judges its engine's first choice. A game's
# [%eval] comments do not record that choice, so from them alone a few first
# choices are judged by their scores.
format: 1
name: lichess
use: [labels, sentences]
description: >-
  Lichess's server analysis: Inaccuracy, Mistake and Blunder by the drop in winning
  chances, and no praise.

limits:
  - No move is ever praised.
  - A slower mate is not judged.
  - From [%eval] comments alone, the chess engine's own first choice can be marked as an error.

params:
  curve: {value: 0.00368208, min: 0.0001, max: 0.05, doc: "How steeply winning chances rise, for each centipawn."}
  startScore: {value: 15, min: -100, max: 100, doc: "White's score in the start position, in centipawns."}
  inaccuracyDrop: {value: 0.1, min: 0, max: 2, doc: "The drop in winning chances, which run from -1 to 1, that makes an inaccuracy."}
  mistakeDrop: {value: 0.2, min: 0, max: 2, doc: The same for a mistake.}
  blunderDrop: {value: 0.3, min: 0, max: 2, doc: The same for a blunder.}
  mateInaccuracy: {value: 999, min: 0, max: 5000, doc: Allowing or losing a mate is only an inaccuracy beyond this many centipawns.}
  mateMistake: {value: 700, min: 0, max: 5000, doc: The same for a mistake.}
  ceiling: {value: 1000, min: 100, max: 5000, doc: "Accuracy and ACPL count no score beyond this, in centipawns."}
  accuracyScale: {value: 103.1668100711649, min: 0, max: 200, doc: The height of the accuracy curve.}
  accuracyDecay: {value: 0.04354415386753951, min: 0, max: 1, doc: How fast accuracy falls with each point of Win% lost.}
  accuracyOffset: {value: 3.166924740191411, min: 0, max: 100, doc: What is taken off the accuracy curve.}
  accuracyBonus: {value: 1, min: 0, max: 10, doc: What is added to it for the uncertainty of the analysis.}
  pliesAWindow: {value: 10, min: 1, max: 100, doc: The window that weighs a move grows by one for each so many plies.}
  leastWindow: {value: 2, min: 2, max: 20, doc: The smallest window.}
  mostWindow: {value: 8, min: 2, max: 20, doc: The largest window.}
  leastWeight: {value: 0.5, min: 0.01, max: 50, doc: The least weight of a move.}
  mostWeight: {value: 12, min: 0.01, max: 50, doc: The most weight of a move.}
  verifyDrop: {value: 0.06, min: 0, max: 2, doc: A move that seems to drop this much in winning chances is searched more deeply.}
  verifyPlain: {value: 0.45, min: 0, max: 2, doc: One that drops this much needs no deepest search to be called a blunder.}

labels:
  inaccuracy: {color: "#3f97d0"}
  mistake: {color: "#d99000"}

let:
  was:
    doc: the score before the move, in centipawns
    value: "move.ply == 1 and game.fromStart ? startScore : float(score.before.cp)"
  scoreHad: {amend: true, value: "score.before ?? cp(was)"}
  left:
    doc: the score after the move, in centipawns
    value: float(score.after.cp)
  wasMate:
    doc: there was a forced mate before the move
    value: score.before.isMate ?? false
  drop:
    doc: the drop in winning chances
    value: 2 * (logistic(curve * was) - logistic(curve * left))
  plain:
    doc: neither score is a mate
    value: not wasMate and not score.after.isMate
  mateAllowed:
    doc: there was no mate, and now the mover is being mated
    value: not wasMate and score.after.mated
  mateLost:
    doc: the mover had a forced mate, and no longer has one
    value: (score.before.mating ?? false) and not score.after.mating
  judged:
    doc: the move is not known to be the first choice, and its score fell
    value: left < was and not (move.isTop ?? false)
  cappedWas: clamp(was, -ceiling, ceiling)
  cappedLeft: clamp(left, -ceiling, ceiling)
  winDrop:
    doc: the drop in Win%
    value: 100 * (logistic(curve * cappedWas) - logistic(curve * cappedLeft))
  wins:
    doc: the player's Win% at the start and after each move
    value: 'concat([winOf(player.side == "white" ? startScore : -startScore)], map(player.scores, winOf(.cp)))'
  window:
    doc: how many values of Win% weigh a move
    value: int(clamp(floor(len(player.scores) / pliesAWindow), leastWindow, mostWindow))
  weights:
    doc: how sharp the game was around each of the player's moves
    value: >-
      map(player.indices, let from = max(# - window + 2, 0);
        clamp(stddev(wins[from:from + window]), leastWeight, mostWeight))

helpers:
  winOf:
    doc: the Win% of a score in centipawns
    params: {centipawns: number}
    value: 100 * logistic(curve * clamp(centipawns, -ceiling, ceiling))

grades:
  - label: blunder
    doc: >-
      The winning chances, which run from -1 to 1, drop by {{ blunderDrop }} or more. Or it allows a mate when no more than
      {{ mateMistake }} centipawns behind, or gives one up and is no more than that ahead. The first choice is never judged.
    when:
      - judged
      - >-
        (plain and drop >= blunderDrop)
        or (mateAllowed and was >= -mateMistake)
        or (mateLost and left <= mateMistake)
    reason: {use: error}
  - label: mistake
    doc: Likewise, with {{ mistakeDrop }} and {{ mateInaccuracy }}.
    when:
      - judged
      - >-
        (plain and drop >= mistakeDrop)
        or (mateAllowed and was >= -mateInaccuracy)
        or (mateLost and left <= mateInaccuracy)
    reason: {use: error}
  - label: inaccuracy
    doc: They drop by {{ inaccuracyDrop }} or more, or any other mate is allowed or given up.
    when:
      - judged
      - (plain and drop >= inaccuracyDrop) or mateAllowed or mateLost
    reason: {use: error}

accuracy:
  when: not move.isCheckmate
  move: >-
    winDrop <= 0 ? 100.0
      : clamp(accuracyScale * exp(-accuracyDecay * winDrop) - accuracyOffset + accuracyBonus, 0, 100)
  loss: max(cappedWas - cappedLeft, 0)
  game: >-
    (weightedMean(player.accuracies, weights)
      + harmonicMean(map(player.accuracies, max(#, 1.0)))) / 2

verify:
  - id: hindsight
    when: 2 * abs(logistic(curve * score.hindsight.cp) - logistic(curve * left)) >= inaccuracyDrop
  - id: suspected-error
    steps: 1
    when: drop >= verifyDrop or mateAllowed or mateLost
  - id: contradiction
    doc: The first choice scores much worse once it is played.
    when: [move.isTop, drop >= inaccuracyDrop]
  - id: error
    when: (drop >= verifyDrop or mateAllowed or mateLost) and drop < verifyPlain
