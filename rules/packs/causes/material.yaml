# The experiment for material: play both lines out, and count where they are quiet.
format: 1

sentences:
  by-material: >-
    Played out, {{ capital(move.side) }} ends with {{ pawnsWorth(materialGap) }} less than after {{ firstChoice }}.
  by-passing:
    - {when: wasThreatened, use: old-threat}
    - {when: [not wasThreatened, doesHarm], say: "The move itself does the harm: even passing would be better."}
  old-threat: The threat was there before the move.

helpers:
  kept:
    doc: the material that the mover has won when the move has been played out so far
    params: {plies: number}
    value: materialWhenQuiet(playedOut, plies)
  keptByBest:
    doc: the same for the first choice; a line that mates need count nothing
    params: {plies: number}
    value: "score.before.mating ? max(due, kept(plies)) : materialWhenQuiet(bestOut, plies)"
  materialGap:
    doc: the material by which the first choice ends ahead
    cases:
      - {when: score.after.isMate, value: 0}
      - {when: lastingGap > 1, value: lastingGap}
      - {value: "min(lastingGap, gapAt(playOutPlies - 4))"} # a pawn that goes late is often noise
  keptInTheEnd: kept(playedOut.plies)
  lastingGap: min(keptByBest(bestOut.plies) - keptInTheEnd, gapAt(playOutPlies - 2))
  gapAt: {params: {plies: number}, value: keptByBest(plies) - kept(plies)}
  due:
    doc: what the move takes back, or takes for nothing, so that to lose it again is a loss
    value: "move.isRecapture or len(capturers(after, move.to)) == 0 ? move.won : 0"
  lost:
    doc: the part of the gap that the opponent wins, where the rest is what the mover fails to
    value: max(0, min(due - keptInTheEnd, materialGap))
  forgone: materialGap - lost
  harmLeads:
    doc: the first part is the greater, or the only one that comes soon, or a piece that is simply taken
    cases:
      - {when: "lost > 0 and (isSoon(harm) and not isSoon(chance) or ((hung.gain - move.won > 1) ?? false))", value: true}
      - {value: lost >= forgone and not leavesCapture}
  leavesCapture:
    doc: the first choice wins something at once by a capture, and what the move loses is slow to come and little more
    when:
      - forgone > 0 and bestMove.isCapture and not isSoon(harm)
      - chance.line.plies <= 3 and 2 * chance.gain >= lost
  isSoon: {params: {s: spoils}, value: s.gain > 0 and s.line.plies <= quotedPlies}
  losesMaterial:
    doc: the first part accounts for the loss
    value: "not (isGambit ?? false) and (harmLeads ? costs(materialGap) : lost > 1 and costs(lost))"
  isGambit:
    doc: all that goes is a pawn which the mover later pushes to where it is taken
    value: >-
      let push = last(harm.line.steps).previous;
      materialGap == 1 and push.ply > move.ply and push.piece == "pawn" and push.offer.isMoved and not push.offer.wasHanging
  missesMaterial: {doc: the second does, value: "harmLeads ? forgone > 1 and isSoon(chance) and costs(forgone) : costs(materialGap)"}
  materialShare:
    doc: the share of the loss that some pawns of material account for, in expected points or else in centipawns
    params: {pawns: number}
    value: max(shareOf(score.after.cp + pawnScore * pawns), pawnScore * pawns / (score.before.cp - score.after.cp))
  costs:
    params: {pawns: number}
    value: matters(score.after.cp + pawnScore * pawns) and materialShare(pawns) >= 0.5
  lostShare: "materialShare(harmLeads ? materialGap : lost)"
  forgoneShare: "materialShare(harmLeads ? forgone : materialGap)"

  harm:
    doc: what the opponent wins by the move, counted from when the mover has had that
    value: "fruitOf(due > 0 and answer.to != move.to ? refutation : playedOut, move.opponent, lost)"
  chance: {doc: what the first choice wins, value: "fruitOf(bestOut, move.side, forgone)"}
  fruitOf:
    doc: the first spoils of a line that come to most of so many pawns, or are enough to account for the loss
    params: {l: line, s: side, pawns: number}
    value: "find(map([3, 7], spoils(l, s, #)), 2 * .gain > pawns or .gain > 1 and costs(.gain)) ?? spoils(l, s, l.plies)"
  price:
    doc: what the move costs, in words that are not true of the first choice too
    value: "not isDesperate and isTelling(harm, lost) and harm.gain > 2 * (due - keptByBest(playOutPlies)) ? prize(harm) : anyMaterial"
  isDesperate:
    doc: the chess engine answers the loss of a pawn by giving up a piece, which a player would not
    value: (answer.won == 1 and refutation.steps[1].offer.isMoved and refutation.steps[1].offer.net > 1) ?? false
  reward:
    doc: the same for what the first choice wins
    value: "isTelling(chance, forgone) and chance.gain > 2 * kept(playOutPlies) ? prize(chance) : anyMaterial"
  isTelling:
    doc: spoils come soon and mostly last, or are about what is left in the end and no more than the loss is worth
    params: {s: spoils, pawns: number}
    value: >-
      isSoon(s) and s.gain <= pawns + 3
        or s.gain > 0 and abs(s.gain - pawns) <= 1 and 100 * (s.gain - 1) <= score.before.cp - score.after.cp
  anyMaterial: '"material"'
  wasThreatened:
    doc: the best reply was a threat before the move, and passing is little better than the move
    value: "(passing.steps[0].uci == answer.uci and not doesHarm) ?? false"
  doesHarm: {doc: passing would lose much less, value: explains(passing.score.cp)}
  pawnsWorth:
    doc: an amount of material
    params: {pawns: number}
    value: 'pawns == 1 ? "a pawn" : string(pawns) + " pawns'' worth of material"'

params:
  pawnScore: {value: 240, min: 50, max: 500, doc: The centipawns of the loss that one pawn of material accounts for.}
