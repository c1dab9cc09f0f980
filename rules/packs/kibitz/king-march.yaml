# A walk of the king, which only the whole game shows.
format: 1

review:
  - id: king-march
    doc: The king walks up the board while the enemy queen looks on.
    episode: marches
    pause: 1
    when: marchesFar
    motif: king-march
    reason: "Part of a king march from {{ episode.from }} to {{ episode.to }}."
  - id: march-is-no-error
    doc: A step of that march is not marked as an error for looking slow by itself.
    episode: marches
    pause: 1
    when: [marchesFar, 'grade == "inaccuracy"']
    grade: good
    reason: "Slow by itself, but part of a king march from {{ episode.from }} to {{ episode.to }}."

let:
  marches:
    doc: the king steps forward unforced, with the enemy queen on the board
    when:
      - move.piece == "king" and not move.inCheck
      - rankOf(move.to, move.side) > rankOf(move.from, move.side)
      - any(pieces(board, move.opponent), .name == "queen")
      - score.after.cp >= prestigeFloor

helpers:
  marchesFar:
    doc: the king's whole walk gains enough ranks
    value: rankOf(episode.to, move.side) - rankOf(episode.from, move.side) >= marchRanks

params:
  marchRanks: {value: 3, min: 1, max: 7, doc: The ranks that a king must advance to make a march.}
