# A deliberately simple rule for Brilliant, which a person can check by eye. It
# follows a published five-point description, and takes its grades from
# wintrchess.
#
# Where it had to choose: a forced mate counts as more than any score in
# centipawns, so a sacrifice that mates is "already winning".
format: 1
name: sacrifice
extends: wintrchess
description: >-
  One simple test: Brilliant for a first choice that puts a piece where it can be
  taken at a loss, in a game that is neither lost nor already won.

limits:
  - Pawn sacrifices never count.
  - A piece left hanging on another square is not seen.
  - An exchange is followed for one recapture only.
  - A sacrifice that wins outright gets nothing, since the score before it is already high.

params:
  theory: false
  margin: {value: 2, min: 0, max: 9, doc: "How much more the piece must be worth than what it captured, in pawns."}
  soundAbove: {value: -100, min: -1000, max: 1000, doc: "The score after the move must be above this, in centipawns."}
  alreadyWinning: {value: 500, min: 0, max: 3000, doc: "The score before the move must be at most this, in centipawns."}

let:
  takers:
    doc: the pieces that can legally take the moved piece
    value: capturers(after, move.to)
  givesPiece:
    doc: a cheaper piece can take it, or any piece can without being taken back
    value: >-
      any(takers, .value < value(move.piece)
        or len(capturers(afterCapture(after, #, move.to), move.to)) == 0)

badges:
  - label: brilliant
    doc: >-
      The chess engine's first choice puts a knight, bishop, rook or queen where a cheaper piece can take it, or where any can without
      being taken back. It is worth at least {{ margin }} pawns more than what it captured. The mover had at most {{ alreadyWinning }}
      centipawns before, and has more than {{ soundAbove }} after.
    when:
      - move.isTop
      - move.piece in ["knight", "bishop", "rook", "queen"]
      - value(move.piece) - value(move.captured) >= margin
      - givesPiece
      - score.after.cp > soundAbove
      - score.before.cp <= alreadyWinning
    reason:
      - "Puts the {{ move.piece }} on {{ move.to }}, where the {{ takers[0] }} can take it."
      - {when: len(leftOnOffer) > 0, say: "Also leaves {{ map(leftOnOffer, the(#)) }} to be taken."}
      - {use: keeps}
  - id: critical
    remove: true

verify:
  - id: offer
    when:
      - move.piece in ["knight", "bishop", "rook", "queen"]
      - value(move.piece) - value(move.captured) >= margin
      - givesPiece
  - id: suspected-only-move
    remove: true
  - id: only-move
    remove: true
