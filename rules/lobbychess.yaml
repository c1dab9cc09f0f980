# Follows the LobbyChess article on move badges, which publishes principles and
# about forty judged positions but no thresholds. Every number here is our reading
# of those positions. kibitz is not affiliated with LobbyChess.
#
# Where it had to choose:
# - "Confirmed by a deeper search" is the verify section: a candidate for
#   Legendary is always judged at the deepest depth.
# - "Covering" a hanging piece is any move after which a piece that was hanging
#   is no longer so.
format: 1
name: lobbychess
use: [labels, sentences, causes]
description: >-
  Two layers that ignore ratings: a grade by centipawns lost, and a badge that
  tells the story, from Legendary to Miss.

limits:
  - Only the piece that moved can be sacrificed, so Fischer's 17...Be6 is merely great.
  - Pawn sacrifices and underpromotions get no badge.
  - Moving a piece that was attacked counts as obvious, which hides Torre's 25.Bf6.
  - Defence is never more than great.
  - Zugzwang, restriction and long king walks are not seen.

params:
  costCap: {value: 500, min: 100, max: 5000, doc: "The most that one move can cost, in centipawns."}
  excellentCost: {value: 25, min: 0, max: 500, doc: A move that costs at most this is excellent.}
  goodCost: {value: 40, min: 0, max: 500, doc: The same for good.}
  inaccuracyCost: {value: 100, min: 0, max: 500, doc: A move that costs less than this is an inaccuracy.}
  mistakeCost: {value: 200, min: 0, max: 500, doc: The same for a mistake. Anything more is a blunder.}
  level: {value: 50, min: 0, max: 300, doc: A score within this many centipawns of zero is level.}
  losing: {value: -200, min: -1000, max: 0, doc: A score this low or lower is lost.}
  winning: {value: 300, min: 0, max: 1500, doc: A score this high or higher is won.}
  opportunity: {value: 90, min: 0, max: 500, doc: "The centipawns that must be handed over, and handed back, for a Miss."}
  prestigeFloor: {value: -100, min: -1000, max: 500, doc: No praise for a move that leaves the mover worse than this.}
  deadDraw: {value: 10, min: 0, max: 100, doc: Two lines within this many centipawns of zero make a dead draw.}
  sacrificeValue: {value: 2, min: 1, max: 9, doc: The pawns of material that a brilliant sacrifice must give up.}
  greatGap: {value: 150, min: 0, max: 1000, doc: "How far ahead of the second line a great move must be, in centipawns."}
  fewMoves: {value: 2, min: 0, max: 10, doc: With at most this many legal moves the choice is obvious.}
  accuracyHalving: {value: 100, min: 10, max: 1000, doc: The cost that halves a move's accuracy.}
  verifyCost: {value: 30, min: 0, max: 500, doc: A move that seems to cost this much is searched more deeply.}
  verifyGap: {value: 90, min: 0, max: 1000, doc: A first choice that seems this far ahead is searched more deeply.}

let:
  isTop:
    doc: the move is known to be the first choice
    value: move.isTop ?? false
  cost:
    doc: the centipawns lost
    value: clamp(score.before.cp - score.played.cp, 0, costCap)
  gap:
    doc: the lead over the second line
    value: score.before.cp - score.second.cp
  sound:
    doc: the move is best or excellent, and leaves the mover no worse than the prestige floor
    value: grade in ["best", "excellent"] and score.played.cp >= prestigeFloor
  isDeadDraw:
    doc: the first two lines are both dead level
    value: abs(score.before.cp) <= deadDraw and move.hasSecond and abs(score.second.cp) <= deadDraw
  pawnFire:
    doc: the move puts a bishop, rook or queen, capturing nothing, where a pawn can legally take it
    value: >-
      move.piece in ["bishop", "rook", "queen"] and not move.isCapture
      and any(capturers(after, move.to), .name == "pawn")
  given:
    doc: the material that the moved piece loses in the exchange on its square
    value: exchange(after, move.to).gain - value(move.captured)
  isSacrifice:
    doc: the moved piece is no pawn or king, and is given up
    value: move.piece not in ["pawn", "king"] and given >= sacrificeValue
  mates:
    doc: the move leads to forced mate
    value: score.played.mating or score.after.mating
  opensMate:
    doc: the move is a quiet first choice, and no mate stood before the opponent's last move
    value: isTop and not move.isCheck and not move.isPromotion and not score.previous.mating
  onlyMate:
    doc: the move is the only one to force mate
    value: score.before.mating and not score.second.mating
  rescues:
    doc: the move takes a hanging piece away, or covers it
    value: >-
      any(hanging(board, move.side), .name != "pawn"
        and (follow(#).square != .square or exchange(after, .square).gain <= 0))
  obvious:
    doc: the move has few rivals, is a recapture or a free capture, or rescues a piece in the one natural way
    value: >-
      move.choices <= fewMoves or move.isRecapture
      or (move.isCapture and exchange(after, move.to).gain <= 0)
      or (rescues and not move.hasTwin)
  letsSlip:
    doc: the opponent's last move handed over an opportunity, and this move hands it back
    value: cost >= opportunity and score.previousPlayed.cp - score.previous.cp >= opportunity

grades:
  - label: best
    doc: The chess engine's first choice.
    when: isTop
    reason: {use: first-choice}
  - label: excellent
    doc: It costs at most {{ excellentCost }} centipawns.
    when: cost <= excellentCost
    reason: {use: nearly-best}
  - label: good
    doc: It costs at most {{ goodCost }}.
    when: cost <= goodCost
    reason: {use: playable}
  - label: inaccuracy
    doc: It costs under {{ inaccuracyCost }}.
    when: cost < inaccuracyCost
    reason: {use: error}
  - label: mistake
    doc: It costs under {{ mistakeCost }}.
    when: cost < mistakeCost
    reason: {use: error}
  - label: blunder
    doc: Anything worse.
    reason: {use: error}

badges:
  - id: missed-mate
    label: miss
    detail: mate
    doc: A forced mate was there, and is gone.
    when: [not isTop, score.before.mating, not score.played.mating]
    reason: {use: missed-mate}
  - id: missed-draw
    label: miss
    detail: draw
    doc: One move kept the score within {{ level }} centipawns of level, and this one leaves {{ losing }} or less.
    when: [not isTop, abs(score.before.cp) <= level, score.played.cp <= losing, score.second.cp <= losing]
    reason: {use: missed-draw}
  - id: missed-win
    label: miss
    detail: win
    doc: The opponent's last move gave a score of {{ winning }} or more, and this one falls below that.
    when: [not isTop, score.before.cp >= winning, score.played.cp < winning, letsSlip]
    reason:
      - "{{ labelName(grade) }}. Missed Win."
      - {use: missed-chance}
  - id: missed-opportunity
    label: miss
    detail: opportunity
    doc: The opponent's last move handed over {{ opportunity }} centipawns, and this one hands as many back.
    when: [not isTop, letsSlip]
    reason:
      - "{{ labelName(grade) }}. Missed Opportunity."
      - {use: missed-chance}
  - label: legendary
    doc: >-
      The first choice puts a bishop, rook or queen, taking nothing, where a pawn can take it. Like all praise, it keeps at least
      {{ prestigeFloor }} centipawns.
    when: [sound, pawnFire, move.isTop, not isDeadDraw]
    reason: "Puts the {{ move.piece }} on {{ move.to }}, where a pawn can take it, and it is the best move on the board."
  - id: brilliant-sacrifice
    label: brilliant
    doc: A best or excellent move gives up the piece that moves, for at least {{ sacrificeValue }} pawns of material.
    when: [sound, isSacrifice, not isDeadDraw]
    reason:
      - "Offers the {{ move.piece }} on {{ move.to }}."
      - {when: len(leftOnOffer) > 0, say: "Also leaves {{ map(leftOnOffer, the(#)) }} to be taken."}
      - {use: keeps}
  - id: brilliant-mate
    label: brilliant
    doc: A best or excellent move starts a forced mate where none was in sight.
    when: [sound, mates, not score.before.mating or opensMate]
    reason: Starts a forced mate where none was in sight.
  - label: great
    doc: >-
      The first choice leads the second by {{ greatGap }} centipawns, and that keeps under {{ winning }}. Unless it mates it is not
      obvious: no recapture, free capture or plain rescue, and one of more than {{ fewMoves }} legal moves.
    when:
      - sound
      - move.isTop
      - not obvious or score.before.mating
      - gap >= greatGap
      - score.second.cp < winning
    reason:
      - {when: onlyMate, say: The only move that mates.}
      - {use: point}
      - {when: not onlyMate, use: only-move}

review:
  - id: one-badge-a-mate
    doc: >-
      A mating attack keeps one badge: its highest, and the earliest among equals.
    episode: score.played.mating
    keep: [legendary, brilliant, great]

accuracy:
  move: 100 * 0.5 ** (cost / accuracyHalving)
  loss: cost

verify:
  - id: hindsight
    when:
      - abs(clamp(score.hindsight.cp, -costCap, costCap) - clamp(score.after.cp, -costCap, costCap)) >= opportunity
  - id: sacrifice
    when: pawnFire or isSacrifice
  - id: suspected-error
    steps: 1
    when: cost >= verifyCost
  - id: error
    when: [cost >= verifyCost, cost < costCap]
  - id: only-move
    when: [sound, isTop, not obvious, gap >= verifyGap, score.second.cp < winning + verifyGap]
  - id: badge
    when: badge != ""
