# Follows the move classifier of Chesskit (github.com/GuillaumeSD/Chesskit, at 05908e3).
# Written from a description of its behaviour; kibitz is not affiliated with it.
#
# Where it had to choose:
# - The original gives a move one label. Here Splendid and Perfect are badges, beside the
#   grade that the move would have without them.
# - The original also calls a move perfect that gains over 10 and crosses 50. The alternative is never
#   above the score before the move, so such a move is over 10 above that as well.
# - Openings come from Lichess's list of names.
# - The original searches every position alike. The verify section is ours.
format: 1
name: chesskit
use: [labels, sentences]
description: >-
  The Chesskit classifier: grades by Win% lost, Splendid for a sound sacrifice, Perfect for
  the only good move. Win% is the mover's chance of winning, by Lichess's curve.

limits:
  - Any loss of material in the best line counts as a sacrifice, even one that every move would suffer.
  - A mate counts as ten pawns, so a slower mate, or a missed one, costs little.
  - A named opening position is an opening move, even if it loses.

params:
  curve: {value: 0.00368208, min: 0.0001, max: 0.05, doc: "How steeply Win% rises, for each centipawn."}
  ceiling: {value: 1000, min: 100, max: 5000, doc: "No score counts for more than this, in centipawns."}
  excellentLoss: {value: 2, min: 0, max: 100, doc: A move that loses at most this much Win% is excellent.}
  okayLoss: {value: 5, min: 0, max: 100, doc: The same for okay.}
  inaccuracyLoss: {value: 10, min: 0, max: 100, doc: The same for an inaccuracy.}
  mistakeLoss: {value: 20, min: 0, max: 100, doc: The same for a mistake. Anything more is a blunder.}
  badgeLoss: {value: 2, min: 0, max: 100, doc: The most Win% that a move with a badge may lose.}
  badgeFloor: {value: 50, min: 0, max: 100, doc: The least Win% that it must keep.}
  winningAnyway: {value: 97, min: 0, max: 100, doc: An alternative with more Win% than this rules out any badge.}
  sparePawns: {value: 1, min: 0, max: 8, doc: To give up this many pawns is no sacrifice.}
  perfectGap: {value: 10, min: 0, max: 100, doc: The only good move leads the alternative by more Win% than this.}
  startScore: {value: 15, min: -100, max: 100, doc: "White's score in the start position, in centipawns."}
  accuracyScale: {value: 103.1668100711649, min: 0, max: 200, doc: The height of the accuracy curve.}
  accuracyDecay: {value: 0.04354415386753951, min: 0, max: 1, doc: How fast accuracy falls with each point of Win% lost.}
  accuracyOffset: {value: 2.166924740191411, min: 0, max: 100, doc: What is taken off the accuracy curve.}
  positionsAWindow: {value: 10, min: 1, max: 100, doc: The window that weighs a move grows by one for each so many positions.}
  leastWindow: {value: 2, min: 2, max: 20, doc: The smallest window.}
  mostWindow: {value: 8, min: 2, max: 20, doc: The largest window.}
  leastWeight: {value: 0.5, min: 0.01, max: 50, doc: The least weight of a move.}
  mostWeight: {value: 12, min: 0.01, max: 50, doc: The most weight of a move.}

labels:
  splendid: {glyph: "!!", nag: 3, color: "#12a5a0"}
  perfect: {glyph: "!", nag: 1, color: "#3f7fd0"}
  opening: {icon: "≡", tone: routine, color: "#a1785a"}

functions:
  win:
    doc: the Win% of a score in centipawns
    params: {centipawns: number}
    value: 100 * logistic(curve * clamp(centipawns, -ceiling, ceiling))

let:
  isTop: {doc: the move is known to be the first choice, value: "move.isTop ?? false"}
  winBefore: {doc: the Win% before the move, value: win(score.before.cp)}
  winAfter: {doc: the Win% after the move, value: win(score.after.cp)}
  loss: {doc: the Win% lost, value: winBefore - winAfter}
  alternative: {doc: the Win% of the best other move, value: "win(isTop ? score.second.cp : score.before.cp)"}
  sound:
    doc: the move is freely chosen, loses next to nothing and leaves the mover no worse
    when: ['grade not in ["opening", "forced"]', loss <= badgeLoss, winAfter >= badgeFloor]
  isSacrifice:
    doc: the mover comes out of the captures that follow with less material, and has given more than a pawn or two
    when:
      - balance(endOf(flurry), move.side) < balance(board, move.side)
      - 'abs(surplus("pawn")) > sparePawns or any(["knight", "bishop", "rook", "queen"], surplus(#) != 0)'

helpers:
  pairs:
    doc: the move and the best play after it, in an even number of plies
    value: let whole = startingWith(move, line.after); head(whole, len(whole.steps) - len(whole.steps) % 2)
  flurry:
    doc: that line, until two plies in a row capture nothing
    value: "head(pairs, (findIndex(pairs.steps, #index > 0 and not .isCapture and not .previous.isCapture) + 1) ?? len(pairs.steps))"
  surplus:
    doc: how many more of a kind of piece the mover takes there than the opponent
    params: {kind: text}
    value: "sum(map(filter(flurry.steps, .captured == kind), .side == move.side ? 1 : -1))"
  wins:
    doc: the player's Win% at the start and after each move
    value: 'concat([win(player.side == "white" ? startScore : -startScore)], map(player.scores, win(.cp)))'
  window: {doc: how many values of Win% weigh a move, value: "int(clamp(ceil(len(wins) / positionsAWindow), leastWindow, mostWindow))"}
  around:
    doc: the values of Win% that are centred on a position, or else the first or last of the game
    params: {at: integer}
    value: >-
      let half = int(ceil(window / 2));
      at < half ? take(wins, window) : at + half > len(wins) ? wins[-window:] : wins[at - half:at + half]

grades:
  - label: opening
    doc: The pieces stand as in a named opening.
    when: opening.name != ""
    reason: "{{ opening.name }}."
  - label: forced
    doc: The only legal move.
    when: move.choices == 1
    reason: {use: only-legal-move}
  - label: best
    doc: The chess engine's first choice.
    when: isTop
    reason: {use: first-choice}
  - label: excellent
    doc: It loses at most {{ excellentLoss }} of Win%.
    when: loss <= excellentLoss
    reason: {use: nearly-best}
  - label: okay
    doc: It loses at most {{ okayLoss }}.
    when: loss <= okayLoss
    reason: {use: playable}
  - label: inaccuracy
    doc: It loses at most {{ inaccuracyLoss }}.
    when: loss <= inaccuracyLoss
    reason: {use: error}
  - label: mistake
    doc: It loses at most {{ mistakeLoss }}.
    when: loss <= mistakeLoss
    reason: {use: error}
  - label: blunder
    doc: Anything worse.
    reason: {use: error}

badges:
  - label: splendid
    doc: >-
      A sacrifice of a piece, or of more pawns than {{ sparePawns }}. It loses at most {{ badgeLoss }} of Win% and keeps
      {{ badgeFloor }}, and no other move has over {{ winningAnyway }}.
    when: [sound, isSacrifice, alternative <= winningAnyway]
    reason: ["Gives up material with {{ flurry.numbered }}.", {use: keeps}]
  - label: perfect
    doc: As sound as that, no recapture, and over {{ perfectGap }} above every other move.
    when:
      - sound
      - not ((previous.isCapture and previous.to == move.to) ?? false)
      - alternative <= winningAnyway
      - winAfter - alternative > perfectGap
    reason:
      - {when: isTop, use: only-move}
      - {when: not isTop, say: Stronger than it seemed before it was played.}

accuracy:
  move: "loss <= 0 ? 100.0 : max(accuracyScale * exp(-accuracyDecay * loss) - accuracyOffset, 0)"
  loss: max(clamp(score.before.cp, -ceiling, ceiling) - clamp(score.after.cp, -ceiling, ceiling), 0)
  points: winAfter / 100
  game: >-
    (weightedMean(player.accuracies, map(player.indices, clamp(stddev(around(# + 1)), leastWeight, mostWeight)))
      + harmonicMean(map(player.accuracies, max(#, 1.0)))) / 2

verify:
  - id: hindsight
    when: abs(win(score.hindsight.cp) - winAfter) > okayLoss
  - id: error
    when: [grade != "opening", abs(loss) > okayLoss]
  - id: badge
    when: badge != ""
