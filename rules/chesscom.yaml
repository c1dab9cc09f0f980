# Follows what Chess.com has published about Game Review: the bands of expected
# points, and the wording of Brilliant, Great and Miss. kibitz is not affiliated
# with Chess.com.
#
# Where it had to choose: the curve from score and rating to expected points is
# not published, so the one here is an estimate. So is every threshold of the badges.
# The accuracy formula is fitted to games that the site reviewed; see docs/accuracy.md.
format: 1
name: chesscom
use: [labels, points, sentences, causes]
description: >-
  An estimate of Chess.com's Game Review, in which praise scales with the player's
  rating: the lower it is, the more generous.

limits:
  - The curve from score and rating to expected points is our estimate, as is the accuracy formula.
  - What is obvious comes from a model of Lichess players, which is asked with the rating as it stands.
  - Pawn sacrifices never count.
  - A piece that is put on offer counts as sacrificed even if it comes straight back, as it does on the site.

params:
  defaultRating: {value: 1200, min: 100, max: 3500, doc: The rating of a player whose game has no Elo tag.}
  lowRating: {value: 400, min: 0, max: 1500, doc: At this rating and below the rules are at their most generous.}
  highRating: {value: 2600, min: 1600, max: 4000, doc: At this rating and above they are at their strictest.}
  lowCurve: {value: 0.0024, min: 0.0001, max: 0.05, doc: "How steeply expected points rise, for each centipawn, at the low rating."}
  highCurve: {value: 0.004, min: 0.0001, max: 0.05, doc: The same at the high rating.}
  excellentLoss: {value: 0.02, min: 0, max: 1, doc: A move that loses at most this many expected points is excellent.}
  goodLoss: {value: 0.05, min: 0, max: 1, doc: The same for good.}
  inaccuracyLoss: {value: 0.10, min: 0, max: 1, doc: The same for an inaccuracy.}
  mistakeLoss: {value: 0.20, min: 0, max: 1, doc: The same for a mistake. Anything more is a blunder.}
  lowNearlyBest: {value: 0.09, min: 0, max: 1, doc: The expected points that a brilliant move may lose at the low rating.}
  highNearlyBest: {value: 0.06, min: 0, max: 1, doc: The same at the high rating.}
  badPosition: {value: -80, min: -1000, max: 500, doc: "No praise for a move that leaves the mover worse than this, in centipawns."}
  alreadyWon: {value: 800, min: 0, max: 5000, doc: "If another move keeps this many centipawns, the game is won without the sacrifice."}
  plainChance: {value: 0.5, min: 0, max: 1, doc: A sacrifice that players of that rating make this often is not brilliant.}
  lowGreatGap: {value: 0.07, min: 0, max: 1, doc: The expected points by which a great move must lead the second choice at the low rating.}
  highGreatGap: {value: 0.08, min: 0, max: 1, doc: The same at the high rating.}
  lostPoints: {value: 0.3, min: 0, max: 0.5, doc: A position with fewer expected points than this is lost.}
  wonPoints: {value: 0.65, min: 0.5, max: 1, doc: A position with more expected points than this is won.}
  safePoints: {value: 0.8, min: 0.5, max: 1, doc: No move is great if another keeps more expected points than this.}
  obviousChance: {value: 0.8, min: 0, max: 1, doc: Nor is one that players of that rating make this often.}
  missedChance: {value: 0.05, min: 0, max: 1, doc: The expected points that a Miss must lose.}
  missedGift: {value: 0.12, min: 0, max: 1, doc: Those that the opponent's error must have given.}
  missedExcess: {value: 0.2, min: 0, max: 1, doc: To lose this many more than were given is a plain error.}
  missedMaterial: {value: 2, min: 1, max: 9, doc: The pawns of material that make a chance by themselves.}
  missedPlies: {value: 3, min: 1, max: 9, doc: The plies in which the best line must win that material.}
  accuracyDecay: {value: 11, min: 0, max: 50, doc: How fast a move's accuracy falls with expected points lost.}
  accuracyCurve: {value: 0.002, min: 0.0001, max: 0.05, doc: "How steeply expected points rise for accuracy, at any rating."}
  harmonicShare: {value: 0.85, min: 0, max: 1, doc: "The weight of the harmonic mean, which a bad move pulls down, in a player's accuracy."}
  leastAccuracy: {value: 22, min: 1, max: 100, doc: That mean counts no move as less accurate than this.}
  verifyLoss: {value: 0.035, min: 0, max: 1, doc: A move that seems to lose this many expected points gets a closer look.}
  verifyPlain: {value: 0.3, min: 0, max: 1, doc: One that loses this many needs no deepest search to be called a blunder.}
  verifyGap: {value: 0.06, min: 0, max: 1, doc: A first choice that seems this far ahead of the second is searched more deeply.}
  verifyOffer: {value: -200, min: -3000, max: 0, doc: A piece offer is searched in full unless it leaves fewer centipawns than this.}

let:
  strength:
    doc: the player's place between the low rating, 0, and the high one, 1
    value: "clamp((ownRating - lowRating) / (highRating - lowRating), 0, 1)"
  curve:
    amend: true
    doc: how steeply this player's expected points rise
    value: lowCurve + strength * (highCurve - lowCurve)
  nearlyBest:
    doc: what a brilliant move may lose at this rating
    value: lowNearlyBest + strength * (highNearlyBest - lowNearlyBest)
  greatGap:
    doc: the lead that a great move needs at this rating
    value: lowGreatGap + strength * (highGreatGap - lowGreatGap)
  pointsSecond:
    doc: the expected points of the second choice
    value: points(score.second)
  drop:
    doc: the fall in expected points
    value: max(pointsBefore - pointsAfter, 0.0)
  loss:
    doc: the expected points lost
    value: "isTop ? 0.0 : drop"
  chosen:
    doc: the move is neither forced nor book
    value: grade not in ["forced", "book"]
  offersPiece:
    doc: the move freely leaves a piece to be taken that was not on offer before
    value: >-
      known(move.offer) and move.offer.name != "pawn" and move.offer.isNew
      and not move.offer.wasTrapped and not move.inCheck and not move.isPromotion
  ignoresThreat:
    doc: the piece was attacked before the move, and stays where it is
    value: move.offer.wasHanging and not move.offer.isMoved
  reallyLeft:
    doc: the mover stays ahead, and the piece is the queen or does not come straight back
    value: score.after.cp > 0 and (move.offer.name == "queen" or materialAfter(line.accepted, 1) < 0)
  withoutIt:
    doc: the centipawns of the best other move
    value: "isTop ? score.second.cp : score.before.cp"
  takesFreely:
    doc: the move recaptures, or takes something for free
    value: move.isRecapture or (move.isCapture and exchange(after, move.to).gain <= 0)

helpers:
  ownRating: {doc: the player's rating, value: "float(rating.mover) ?? defaultRating"}
  accuracyLoss:
    doc: the expected points lost, as accuracy counts them
    value: "isTop ? 0.0 : max(logistic(accuracyCurve * score.before.cp) - logistic(accuracyCurve * score.after.cp), 0.0)"
  likelihood: {doc: the chance that a player of that rating makes the move, value: "chanceOf(move, ownRating)"}
  obvious:
    doc: the move recaptures, or nearly every player of that rating makes it
    value: move.isRecapture or likelihood >= obviousChance
  fallsShort:
    doc: the move loses a chance in a position that was not lost, but little more
    when: [loss >= missedChance and pointsBefore >= lostPoints, points(score.previous) - pointsAfter < missedExcess]
  letsSlip:
    doc: the opponent's error gave a chance, and the move hands it back but loses little more
    when: [fallsShort, pointsBefore - points(score.previous) >= missedGift]

grades:
  - label: forced
    doc: The only legal move.
    when: move.choices == 1
    reason: {use: only-legal-move}
  - label: book
    doc: Opening theory that loses at most {{ inaccuracyLoss }} expected points, of 1 for a win.
    when: [opening.isBook, "(drop <= inaccuracyLoss) ?? true"]
    reason: {use: book}
  - label: best
    doc: The first choice, or a move that loses nothing.
    when: loss == 0
    reason:
      - {when: isTop, use: first-choice}
      - {when: not isTop, use: nothing-better}
  - label: excellent
    doc: It loses at most {{ excellentLoss }}.
    when: loss <= excellentLoss
    reason: {use: nearly-best}
  - label: good
    doc: It loses at most {{ goodLoss }}.
    when: loss <= goodLoss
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
  - label: brilliant
    doc: >-
      A piece sacrifice that loses at most {{ lowNearlyBest }} expected points at a rating of {{ lowRating }}, down to
      {{ highNearlyBest }} at {{ highRating }}. It keeps at least {{ badPosition }} centipawns, no other move keeps {{ alreadyWon }},
      and players of that rating make it with a chance under {{ plainChance }}.
    when:
      - chosen and offersPiece and likelihood < plainChance
      - loss <= nearlyBest
      - score.after.cp >= badPosition
      - not ignoresThreat or (move.unavoidableLoss <= move.offer.net and reallyLeft)
      - withoutIt < alreadyWon or (score.after.mating and withoutIt < score.after.cp and isTop)
    reason: ["Leaves {{ map(onOffer, the(#)) }} to be taken.", {use: keeps}]
  - label: great
    doc: >-
      The only good move: it leads the second choice by {{ lowGreatGap }} expected points, up to {{ highGreatGap }} at the high rating,
      and that keeps under {{ safePoints }}. It is no recapture, and players of that rating make it with a chance under
      {{ obviousChance }}.
    when:
      - chosen and isTop and score.after.cp >= badPosition
      - not obvious and not move.isCheckmate
      - pointsBefore - pointsSecond >= greatGap
      - pointsSecond < safePoints
    reason:
      - {use: point}
      - {use: only-move}
  - id: missed-mate
    label: miss
    detail: mate
    doc: A forced mate was there, and is gone.
    when: [score.before.mating, not score.after.mating and not isTop]
    reason: {use: error}
  - label: miss
    detail: win
    doc: >-
      The opponent's error gave {{ missedGift }} expected points and a won position, of over {{ wonPoints }}, and the move does not take
      it.
    when: [letsSlip, pointsBefore > wonPoints and pointsAfter <= wonPoints]
    reason: {use: missed-chance}
  - id: missed-opportunity
    label: miss
    detail: opportunity
    doc: Any other such gift is handed back, by a move that loses {{ missedChance }} or more.
    when: letsSlip
    reason: {use: missed-chance}
  - id: missed-material
    label: miss
    detail: opportunity
    doc: The best move wins {{ missedMaterial }} pawns of material more within {{ missedPlies }} plies.
    when: [fallsShort, "materialWhenQuiet(line.top, missedPlies) - max(materialWhenQuiet(line.after, 2 * missedPlies), 0) >= missedMaterial"]
    reason: {use: error}

accuracy:
  move: 100 * exp(-accuracyDecay * accuracyLoss)
  game: "(1 - harmonicShare) * mean(player.accuracies) + harmonicShare * harmonicMean(map(player.accuracies, max(#, leastAccuracy)))"
  loss: "isTop ? 0.0 : max(clamp(score.before.cp, -1000, 1000) - clamp(score.after.cp, -1000, 1000), 0.0)"

verify:
  - id: hindsight
    when: abs(points(score.hindsight) - pointsAfter) >= inaccuracyLoss
  - id: suspected-error
    steps: 1
    when: [chosen, drop >= verifyLoss]
  - id: error
    when: [chosen, drop >= goodLoss, drop < verifyPlain]
  - id: contradiction
    doc: The first choice scores much worse once it is played.
    when: [isTop, drop >= inaccuracyLoss]
  - id: candidate
    when: badge not in ["", "great", "miss"]
  - id: sacrifice
    when: [chosen, offersPiece, score.after.cp >= verifyOffer]
  - id: only-move
    when: [chosen, isTop, not takesFreely and not obvious, pointsBefore - pointsSecond >= verifyGap]
