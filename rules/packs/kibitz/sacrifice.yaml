# What counts as an offer, and when that is a sacrifice.
format: 1

motifs:
  - label: sacrifice
    doc: Material that is really given up, by choice. A trade, a desperado or a blunder is none.
    when:
      - playable and score.after.cp >= prestigeFloor
      - offersPiece
      - staysDown and not poisoned
    reason: [{use: sacrifice}, {use: taking-loses}]
  - id: pawn-sacrifice
    label: sacrifice
    doc: Pawns are loose all the time, so one counts only if it is pushed to be taken and stays lost.
    when:
      - sound
      - offers and move.offer.isMoved and move.piece == "pawn"
      - staysDown and materialAfter(line.accepted, lastingPlies) < 0
    reason: [{use: sacrifice}, {use: taking-loses}]

sentences:
  sacrifice: "Offers {{ map(onOffer, the(#)) }}: {{ head(line.accepted, 1).numbered }} would take the {{ move.offer.name }}."

let:
  offers:
    doc: the move freely leaves something new to be taken
    when:
      - move.offer.isNew ?? false
      - not move.offer.wasTrapped and not isStuck
      - not move.inCheck and not move.isPromotion
      - after.quietPlies < 100
  offersPiece:
    doc: the move freely offers more than a pawn
    value: offers and move.offer.name != "pawn"
  staysDown:
    doc: if the material is taken it is not won straight back, nor soon by an easy trick that merely levels
    when:
      - materialAfter(line.accepted, 1) < 0
      - >-
        move.offer.value > value("knight") or score.accepted.cp > level
        or materialAfter(line.accepted, lastingPlies) < 0 or glance.rank >= veryHardRank
  poisoned:
    doc: the piece was attacked already and is merely guarded by a mate, which nobody says of a queen
    when:
      - move.offer.wasHanging and not move.offer.isMoved
      - move.offer.name != "queen"
      - score.accepted.mating and not score.after.mating

helpers:
  isStuck:
    doc: what is on offer was attacked already, and pinned to its king
    value: move.offer.wasHanging and not move.offer.isMoved and isPinned(board, move.offer.square)

params:
  lastingPlies: {value: 3, min: 1, max: 20, doc: A pawn counts as given up if it is still missing after this many plies.}
