# Miss: a chance that a club player could have seen is let go.
format: 1

badges:
  - id: missed-mate
    label: miss
    detail: mate
    doc: A mate in {{ shortMate }} or fewer was there, and is gone.
    when:
      - score.before.mating and score.before.mate <= shortMate
      - not score.after.mating and not isTop
      - findable
    reason: {use: error}
  - id: missed-draw
    label: miss
    detail: draw
    doc: One move kept an endgame within {{ level }} centipawns of level, and this one leaves {{ losing }} or less.
    when:
      - not isTop and abs(score.before.cp) <= level and score.after.cp <= losing
      - phase == "endgame" and findable
      - score.second.cp <= losing
    reason: [{causes: true}, {use: time-trouble}, {use: holds-draw}]
  - id: missed-win
    label: miss
    detail: win
    doc: The opponent's last move gave a won game, of {{ winning }} centipawns or more, and this one gives it back.
    when: [score.before.cp >= winning and score.after.cp < winning, letsSlip, findable]
    reason: {use: missed-chance}
  - id: missed-opportunity
    label: miss
    detail: opportunity
    doc: Any other gift of {{ missedChance }} expected points is given back.
    when: [letsSlip, findable]
    reason: {use: missed-chance}

let:
  letsSlip:
    doc: the opponent's last move handed over a chance, and this move hands it back
    when:
      - loss >= missedChance
      - pointsBefore - points(score.previous) >= missedChance
      - points(score.previous) - pointsAfter < missedChance

helpers:
  findable:
    doc: a club player could be expected to see the first choice, or a second that is about as good
    value: (plainMate or isSeen(line.top) or (gap <= excellentLoss and isSeen(line.second))) ?? true
  isSeen:
    doc: a club player could be expected to see the first move of a line
    params: {l: line}
    value: chanceOf(head(l, 1), referenceRating) >= seenChance

params:
  missedChance: {value: 0.11, min: 0, max: 1, doc: "The expected points that must be handed over, and handed back, for a Miss."}
  seenChance: {value: 0.05, min: 0, max: 1, doc: To overlook a move with less chance than this is no Miss.}
