# The tactics that a move plays, and the trap that it falls for.
format: 1

motifs:
  - label: fork
    doc: One piece attacks two, and wins something by it.
    when: [len(move.forks) > 0, 'winsBy("fork") or winsByForce("forks")']
    arrows: {green: "map(move.forks, arrow(move.to, #))"}
    reason: "Forks {{ map(move.forks, the(#)) }}."
  - label: pin
    doc: A piece cannot leave the line to a greater one, and something is won by it.
    when: [len(move.pins) > 0, 'winsBy("pin") or winsByForce("pins")']
    arrows: {green: "arrow(move.to, move.pins[0].behind)"}
    reason: "Pins {{ the(move.pins[0].front) }} to {{ the(move.pins[0].behind) }}."
  - label: skewer
    doc: A piece must leave the line to a lesser one, and something is won by it.
    when: [len(move.skewers) > 0, 'winsBy("skewer")']
    arrows: {green: "arrow(move.to, move.skewers[0].behind)"}
    reason: "Skewers {{ the(move.skewers[0].front) }} and {{ the(move.skewers[0].behind) }}."
  - label: discovered-attack
    doc: The move opens a line for another piece, and wins something by it. Facing its like without a check only offers a trade.
    when:
      - len(move.discoveries) > 0
      - move.isCheck or move.discoveries[0].behind.name != move.discoveries[0].attacker.name
      - winsBy("discovered-attack")
    arrows: {green: "arrow(move.discoveries[0].attacker, move.discoveries[0].behind)"}
    reason: "Uncovers {{ the(move.discoveries[0].attacker) }} against {{ the(move.discoveries[0].behind) }}."
  - label: back-rank
    doc: The best line, or taking the offer, ends in mate behind the king's own men.
    when:
      - playable
      - >-
        (score.after.mating and isBackRankMate(endOf(line.after)))
        or (offersPiece and score.accepted.mating and isBackRankMate(endOf(line.accepted)))
    reason: "{{ capital(move.opponent) }}'s king is caught on the back rank."
  - label: natural-trap
    doc: The move that a club player would most likely play is a grave error, and leaves the mover worse.
    when:
      - loss > inaccuracyLoss and score.after.cp < -level
      - easy and likelyMoves(board, referenceRating)[0].uci == move.uci
    reason: "A natural trap: no move looks more inviting."

let:
  tacticWins:
    doc: the move is no error, and the best line soon wins more material
    when:
      - playable and not move.isCheckmate
      - materialAfter(line.after, tacticPlies) - value(move.captured) >= tacticGain

functions:
  winsBy:
    doc: the move's tactic wins material, or is part of its mate
    params: {name: text}
    cases:
      - {when: not score.after.mating, value: tacticWins}
      - {value: "playable and any(tactics(continuation), .name == name and .ply == 1 and .isDecisive)"}
  winsByForce:
    doc: the move is no error, and gets the better game by a fork or pin of greater men, however the best line cashes it
    params: {name: text}
    when: [playable and score.after.cp > level, "(plainAim(move).name == name and not move.isCapture) ?? false"]

labels:
  natural-trap: {habit: fell for a natural-looking move}

params:
  tacticPlies: {value: 5, min: 1, max: 20, doc: A tactic must win material within this many plies.}
  tacticGain: {value: 2, min: 1, max: 9, doc: The pawns of material that it must win.}
