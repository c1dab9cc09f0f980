# Legendary and Brilliant: an offer, or a quiet move, that is sound and hard to see.
format: 1

badges:
  - label: legendary
    doc: >-
      The last move that anyone would look at. A bishop, rook or queen walks into a pawn's reach, taking nothing, in a real sacrifice
      that ranks {{ veryHardRank }} or lower at a glance. Like all praise, it is best or excellent and keeps at least
      {{ prestigeFloor }} centipawns.
    when:
      - worthPraise and "sacrifice" in motifs
      - move.offer.isMoved and move.piece in ["bishop", "rook", "queen"] and not move.isCapture
      - any(capturers(after, move.to), .name == "pawn")
      - glance.rank >= veryHardRank and not isDeadDraw
    reason: {use: offer}
  - id: brilliant-sacrifice
    label: brilliant
    doc: >-
      A real sacrifice of more than a pawn that is hard to see or to believe. It ranks {{ hardRank }} or lower at a glance, looks
      {{ surprise }} expected points worse than it is, or offers the queen or {{ bigSacrifice }} pawns of material.
    when:
      - worthPraise and offersPiece and "sacrifice" in motifs
      - shocks or glance.rank >= hardRank or undervalued
      - needed and not isDeadDraw
    reason: {use: offer}
  - id: brilliant-combination
    label: brilliant
    doc: A piece is put on offer and comes straight back, by a move that is very hard to see.
    when:
      - worthPraise and offersPiece and move.offer.isMoved
      - glance.rank >= veryHardRank or (glance.rank >= hardRank and undervalued)
      - needed and score.after.cp > level
    reason: {use: offer}
  - id: brilliant-surprise
    label: brilliant
    doc: A piece is left to be taken, by a move that a club player makes with a chance under {{ rareChance }}.
    when: [worthPraise and offersPiece, unheardOf, needed and score.after.cp > deadDraw]
    reason: {use: offer}
  - id: brilliant-breakthrough
    label: brilliant
    doc: A pawn is pushed to be taken. It is very hard to see, and is the best move.
    when:
      - worthPraise and strongest and move.offer.isMoved and move.piece == "pawn"
      - glance.rank >= veryHardRank
      - (undervalued or "sacrifice" in motifs) and needed and not isDeadDraw
    reason: {use: offer}
  - id: brilliant-poisoned
    label: brilliant
    doc: >-
      A pawn is put or left to be taken, by a move with a chance under {{ veryHardChance }}. Taking it loses {{ poisonScore }}
      centipawns, and not just to a mate in {{ plainMateMoves }}.
    when:
      - worthPraise and strongest and not offersPiece and likelihood < veryHardChance
      - needed and not isDeadDraw
      - score.accepted.cp - score.after.cp >= poisonScore and not (score.accepted.mating and score.accepted.mate <= plainMateMoves)
    reason: [{use: pawn-left}, {use: offer}]
  - id: brilliant-underpromotion
    label: brilliant
    doc: An underpromotion where a queen would do worse.
    when: sound and "underpromotion" in motifs
    reason: {motif: underpromotion}
  - id: brilliant-quiet
    label: brilliant
    doc: A quiet move that hardly anyone would think of is the only one that wins. A retreat is none.
    when:
      - isTop and quiet and rankOf(move.to, move.side) >= rankOf(move.from, move.side)
      - unheardOf and score.after.cp >= winning
      - score.second.cp < winning and gap >= greatGap
    reason: [{use: point}, {use: only-move}, {use: rarity}]

review:
  - id: one-badge-a-mate
    doc: A mating attack is one idea and keeps one badge, but a quiet piece offer in the middle of it is another.
    episode: [score.after.mating, not (quiet and offersPiece)]
    keep: [legendary, brilliant, great]

sentences:
  pawn-left: {when: not move.offer.isMoved and not offersPiece, say: "Leaves {{ the(pieceAt(after, move.offer)) }} to be taken."}
  offer:
    - when: move.offer.isMoved and not move.isCapture
      say: "Puts the {{ move.piece }} on {{ move.to }}, where it can be taken."
    - when: move.offer.isMoved and move.isCapture
      say: "Takes a {{ move.captured }} on {{ move.to }}, where the {{ move.piece }} can be taken in turn."
    - when: len(leftOnOffer) > 0
      say: "{{ move.offer.isMoved ? 'Also leaves' : 'Leaves' }} {{ map(leftOnOffer, the(#)) }} to be taken."
    - when: '"windmill" in motifs'
      say: "After {{ head(windmillLine, 4).numbered }} a windmill wins {{ afterChecks(windmillLine) > 0 ? 'back more' : 'material back' }}."
    - when: ['"windmill" not in motifs', score.accepted.mating]
      say: >-
        Taking the {{ move.offer.name }} allows {{ score.accepted }}{{ 'back-rank' in motifs ? ' on the back rank' : '' }}{{
        toMate(line.accepted) }}.
    - {when: ['"windmill" not in motifs', score.after.mating and not score.accepted.mating], use: point}
    - when: ['"windmill" not in motifs', not score.after.mating and not score.accepted.mating]
      use: why-not-take
    - {use: saves-draw}
    - {motif: zugzwang}
    - {motif: fork}
    - {motif: discovered-attack}
    - {use: rarity}

let:
  worthPraise:
    doc: the move is a sound offer and no easy one, and is the best way to mate or is made with no material to spare
    when:
      - sound and offers
      - balance(board, move.side) < spareMaterial or (isTop and score.after.mating and move.offer.isMoved)
      - not (delaysMate ?? false) and not desperado
      - not easyOffer
  needed:
    doc: the sacrifice mates, or the game is still open, or it is the strongest move in a game not won anyway
    value: >-
      score.after.mating or score.before.cp < winning
      or (strongest and (score.before.cp < wonAnyway or (isTop and score.second.cp < wonAnyway)))
  shocks:
    doc: the move leaves the queen, or puts a whole piece on offer
    value: move.offer.name == "queen" or (move.offer.isMoved and move.offer.net >= bigSacrifice)

helpers:
  desperado:
    doc: a piece that was attacked sells itself, in a game that another move wins as well
    when: [move.offer.wasHanging and move.offer.isMoved and move.isCapture, score.before.cp >= winning, gap < greatGap]
  easyOffer:
    doc: it is not very hard to find the offer, and what must follow if it is taken
    when:
      - offersPiece or move.offer.isMoved
      - (chanceOf(head(startingWith(move, line.accepted), followUpPlies), referenceRating) >= veryHardChance) ?? easy

params:
  wonAnyway:
    value: 650
    min: 0
    max: 5000
    doc: If the second choice keeps this many centipawns, a sacrifice that does not mate was not needed.
  spareMaterial: {value: 6, min: 0, max: 40, doc: A player this many pawns of material ahead can spare a piece and earns nothing by it.}
  bigSacrifice: {value: 3, min: 1, max: 9, doc: "A piece put on offer for this many pawns, net, is brilliant even if it is easy to see."}
  poisonScore: {value: 120, min: 0, max: 2000, doc: The centipawns that taking an offer must lose for it to be poisoned.}
