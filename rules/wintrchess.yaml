# Follows the WintrChess move classifier (github.com/WintrCat/wintrchess, August
# 2025), quirks included. Written from a description of its behaviour; kibitz is
# not affiliated with it.
#
# Where it had to choose:
# - Theory comes from Lichess's opening names, as the original's does, but from
#   another edition of that list.
# - Without a chess engine the first choice is unknown, and a move is graded by
#   its scores alone.
# - The original searches every position alike. The verify section is ours.
format: 1
name: wintrchess
use: [labels, points, sentences]
description: >-
  The WintrChess classifier: grades by expected points lost, Brilliant for a best
  move that leaves a piece to be taken, Critical for the only good move.

limits:
  - Pawn sacrifices never count.
  - Ignoring the same threat for several moves can be brilliant each time.
  - A move that leaves fewer pieces unsafe than before is never brilliant unless it checks, which rules out Marshall's 23...Qg3.
  - Safety is a count of attackers and defenders, not an exchange played out.
  - Going from being mated to a lost position without mate is a blunder.
  - A named opening position is theory, even if it loses.

params:
  theory: {value: true, doc: Grade named opening positions as theory.}
  bestLoss: {value: 0.01, min: 0, max: 1, doc: A move that loses fewer expected points than this is best.}
  excellentLoss: {value: 0.045, min: 0, max: 1, doc: The same for excellent.}
  okayLoss: {value: 0.08, min: 0, max: 1, doc: The same for okay.}
  inaccuracyLoss: {value: 0.12, min: 0, max: 1, doc: The same for an inaccuracy.}
  mistakeLoss: {value: 0.22, min: 0, max: 1, doc: The same for a mistake. Anything more is a blunder.}
  criticalGap: {value: 0.10, min: 0, max: 1, doc: The expected points that the second choice must lose for the first to be critical.}
  winningAnyway: {value: 700, min: 0, max: 3000, doc: "A second choice this good, in centipawns, rules out any badge."}
  badgeFloor: {value: 0, min: -1000, max: 1000, doc: "The least score after the move, in centipawns, for any badge."}
  allowedMateInaccuracy: {value: 6, min: 1, max: 50, doc: Allowing a mate this long or longer is only an inaccuracy.}
  allowedMateMistake: {value: 3, min: 1, max: 50, doc: Allowing a mate this long or longer is only a mistake.}
  lostMateExcellent: {value: 800, min: 0, max: 3000, doc: Losing a mate is excellent if this many centipawns remain.}
  lostMateOkay: {value: 400, min: 0, max: 3000, doc: The same for okay.}
  lostMateInaccuracy: {value: 200, min: 0, max: 3000, doc: The same for an inaccuracy.}
  lostMateMistake: {value: 0, min: -1000, max: 3000, doc: The same for a mistake.}
  reversedMateMistake: {value: 4, min: 1, max: 50, doc: Going from mating to being mated this slowly or slower is only a mistake.}
  slowerMateExcellent: {value: 1, min: 0, max: 50, doc: A mate that grows by at most this many moves is excellent.}
  slowerMateOkay: {value: 6, min: 0, max: 50, doc: The same for okay. Anything slower is an inaccuracy.}
  accuracyScale: {value: 103.16, min: 0, max: 200, doc: The height of the accuracy curve.}
  accuracyDecay: {value: 4, min: 0, max: 50, doc: How fast accuracy falls with expected points lost.}
  accuracyOffset: {value: 3.17, min: 0, max: 100, doc: What is taken off the accuracy curve.}
  verifyLoss: {value: 0.055, min: 0, max: 1, doc: A move that seems to lose this many expected points gets a closer look.}
  verifyError: {value: 0.075, min: 0, max: 1, doc: One that still seems to lose this many gets the deepest search.}
  verifyDoubt: {value: 0.04, min: 0, max: 1, doc: But only if the closer look has changed its loss by this many.}
  verifyPlain: {value: 0.26, min: 0, max: 1, doc: One that loses this many needs no deepest search to be called a blunder.}
  verifyGap: {value: 0.05, min: 0, max: 1, doc: A first choice that seems this far ahead of the second gets a closer look.}
  verifyOnlyMove: {value: 0.075, min: 0, max: 1, doc: One that still seems this far ahead gets the deepest search.}
  verifyClear: {value: 0.11, min: 0, max: 1, doc: One that is this far ahead needs no deepest search.}
  verifyMargin: {value: 60, min: 0, max: 1000, doc: A first choice this many centipawns short of badgeFloor may still get a closer look.}
  verifySurprise:
    value: 0.04
    min: 0
    max: 1
    doc: A move that scores this many expected points above the first choice is searched more deeply.
  verifyOffer: {value: -150, min: -3000, max: 0, doc: A piece offer is searched in full unless the score is below this many centipawns.}
  verifySwing: {value: 0.06, min: 0, max: 1, doc: A move is judged again if a neighbour's search shifts its expected points by this much.}

let:
  loss:
    doc: the expected points lost
    value: max(pointsBefore - pointsAfter, 0.0)
  gap:
    doc: the expected points that the second choice loses
    value: pointsBefore - points(score.second)
  plain:
    doc: neither score is a mate
    value: not score.before.isMate and not score.after.isMate
  mateAppears:
    doc: there was no mate before the move, and there is one after it
    value: not score.before.isMate and score.after.isMate
  mateVanishes:
    doc: there was a mate before the move, for either side, and there is none after it
    value: score.before.isMate and not score.after.isMate
  mateReverses:
    doc: the mover was mating and is now being mated
    value: score.before.mating and score.after.mated
  mateStays:
    doc: there is a mate before and after the move, and the mover has not turned mating into being mated
    value: score.before.isMate and score.after.isMate and not mateReverses
  delay:
    doc: how much the signed mate distance grew
    value: score.after.mate - score.before.mate
  decided:
    doc: the game is won without this move
    value: >-
      move.hasSecond
        ? (not score.second.isMate and score.second.cp >= winningAnyway)
        : (not score.after.isMate and score.after.cp >= winningAnyway)
  eligible:
    doc: the move is sound, is no queening, no answer to a check and no checkmate
    value: >-
      not move.inCheck and not move.isCheckmate and move.promotion != "queen"
      and score.after.cp >= badgeFloor
  earlier:
    doc: the mover's unsafe pieces before the move
    value: unsafePieces(board, move.side)
  offered:
    doc: the mover's unsafe pieces after the move that are worth more than it captured
    value: unsafePieces(after, move.side, move.captured)
  earlierTrapped:
    doc: the mover's trapped pieces before the move
    value: "filter(earlier, isPieceTrapped(board, #))"
  offeredTrapped:
    doc: the offered pieces that are trapped
    value: "filter(offered, isPieceTrapped(after, #))"
  takesFreePiece:
    doc: the move captures something that was not safe
    value: move.isCapture and not isPieceSafe(board, move.capturedOn)
  mayBeCritical:
    doc: the move passes every test for critical that needs no second line, or is just short of the least score
    value: >-
      isTop and grade == "best" and not move.inCheck and move.promotion != "queen"
      and score.after.cp >= badgeFloor - verifyMargin and not score.after.mating and not takesFreePiece

grades:
  - label: forced
    doc: The only legal move.
    when: move.choices == 1
    reason: {use: only-legal-move}
  - label: theory
    doc: It reaches a named opening position.
    when: [theory, opening.name != ""]
    reason: "{{ opening.name }}."
  - label: best
    doc: The first choice, a move that keeps a mate on course, or one that loses under {{ bestLoss }} expected points, of 1 for a win.
    when: >-
      move.isCheckmate or isTop
      or (plain and loss < bestLoss)
      or (mateAppears and score.after.mating)
      or (mateStays and (delay < 0 or (delay == 0 and score.after.mated)))
    reason:
      - {when: isTop, use: first-choice}
      - {when: not isTop, use: nothing-better}
  - label: excellent
    doc: >-
      It loses under {{ excellentLoss }}, gives up a mate but keeps {{ lostMateExcellent }} centipawns, or delays one by
      {{ slowerMateExcellent }} at most.
    when: >-
      (plain and loss < excellentLoss)
      or (mateVanishes and score.after.cp >= lostMateExcellent)
      or (mateStays and delay <= slowerMateExcellent)
    reason: {use: nearly-best}
  - label: okay
    doc: Likewise, with {{ okayLoss }}, {{ lostMateOkay }} and {{ slowerMateOkay }}.
    when: >-
      (plain and loss < okayLoss)
      or (mateVanishes and score.after.cp >= lostMateOkay)
      or (mateStays and delay <= slowerMateOkay)
    reason: {use: playable}
  - label: inaccuracy
    doc: >-
      It loses under {{ inaccuracyLoss }}, gives up a mate but keeps {{ lostMateInaccuracy }}, delays one further, or allows mate in
      {{ allowedMateInaccuracy }} or more.
    when: >-
      (plain and loss < inaccuracyLoss)
      or (mateAppears and -score.after.mate >= allowedMateInaccuracy)
      or (mateVanishes and score.after.cp >= lostMateInaccuracy)
      or mateStays
    reason: {use: error}
  - label: mistake
    doc: >-
      It loses under {{ mistakeLoss }}, gives up a mate but keeps {{ lostMateMistake }}, or allows mate in {{ allowedMateMistake }} or
      more ({{ reversedMateMistake }} if the mover was mating).
    when: >-
      (plain and loss < mistakeLoss)
      or (mateAppears and -score.after.mate >= allowedMateMistake)
      or (mateVanishes and score.after.cp >= lostMateMistake)
      or (mateReverses and -score.after.mate >= reversedMateMistake)
    reason: {use: error}
  - label: blunder
    doc: Anything worse.
    reason: {use: error}

badges:
  - label: brilliant
    doc: >-
      A best move that leaves a piece to be taken, and keeps at least {{ badgeFloor }} centipawns. The piece is not trapped, and taking
      it does not lose as much. The move is no promotion and no answer to a check, and unless it checks it leaves no fewer pieces unsafe
      than before. The second choice keeps under {{ winningAnyway }}.
    when:
      - grade == "best"
      - eligible
      - not move.isPromotion
      - len(offered) > 0
      - move.isCheck or len(offered) >= len(earlier)
      - "not all(offered, hasDangerLevels(after, #))"
      - len(offeredTrapped) < len(offered)
      - none(earlierTrapped, .square == move.from)
      - len(offeredTrapped) >= len(earlierTrapped)
      - not decided
    reason: ["Leaves the {{ offered }} to be taken.", {use: keeps}]
  - label: critical
    doc: >-
      The first choice, where the second loses at least {{ criticalGap }} expected points and keeps under {{ winningAnyway }}
      centipawns. It keeps at least {{ badgeFloor }}, and does not force mate, queen, answer a check or take a free piece.
    when:
      - isTop
      - grade == "best"
      - eligible
      - not score.after.mating
      - not takesFreePiece
      - not decided
      - move.hasSecond and gap >= criticalGap
    reason: {use: only-move}

accuracy:
  move: accuracyScale * exp(-accuracyDecay * loss) - accuracyOffset
  loss: max(clamp(score.before.cp, -1000, 1000) - clamp(score.after.cp, -1000, 1000), 0)

verify:
  - id: hindsight
    when: abs(points(score.hindsight) - pointsAfter) >= verifySwing
  - id: foresight
    when: abs(points(score.foresight) - pointsBefore) >= verifySwing
  - id: suspected-error
    steps: 1
    when: ['grade not in ["forced", "theory"]', loss >= verifyLoss]
  - id: error
    doc: An error is searched in full only if its first two searches disagree.
    when:
      - grade not in ["forced", "theory"]
      - loss >= verifyError and loss < verifyPlain
      - abs(points(score.shallowerBefore) - points(score.shallowerAfter) - loss) >= verifyDoubt
  - id: contradiction
    doc: The first choice scores much worse once it is played.
    when: [isTop, loss >= verifySwing]
  - id: offer
    when:
      - grade not in ["forced", "theory"]
      - not move.inCheck
      - len(offered) > 0
      - move.isCheck or len(offered) >= len(earlier)
      - "not all(offered, hasDangerLevels(after, #))"
      - len(offeredTrapped) < len(offered)
      - min(score.before.cp, score.after.cp) >= verifyOffer
      - not decided
  - id: other-badge
    doc: For the badges of a file that extends this one.
    when: badge not in ["", "critical"]
  - id: suspected-only-move
    steps: 1
    when: [mayBeCritical, not decided, gap >= verifyGap]
  - id: only-move
    when: [mayBeCritical, not decided, gap >= verifyOnlyMove, gap < verifyClear or not eligible]
  - id: surprise
    doc: The search before the move has missed something that the search after it sees.
    when: ['grade not in ["forced", "theory"]', pointsAfter - pointsBefore >= verifySurprise]
