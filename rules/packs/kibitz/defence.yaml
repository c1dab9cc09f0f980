# Saving a game, stopping a mate, and taking moves away.
format: 1

motifs:
  - id: stalemate-save
    label: defence
    doc: A player in trouble draws by having no move.
    when: [sound and drawn, byStalemate, inTrouble]
    reason: {use: stalemate}
  - id: perpetual-save
    label: defence
    doc: A player in trouble draws by checking for ever.
    when: [sound and drawn, byPerpetual, inTrouble]
    reason: {use: perpetual}
  - id: stops-mate
    label: defence
    doc: The opponent was threatening a short mate.
    when:
      - sound and not move.inCheck and not score.after.mating
      - score.threat.mated and -score.threat.mate <= shortMate
    reason: {use: stops-mate}
  - label: restriction
    doc: A minor piece settles deep in the enemy's camp, where it threatens little and cramps much.
    when:
      - playable and quiet and move.piece in ["knight", "bishop"]
      - rankOf(move.to, move.side) >= restrictionRank
      - len(move.offers) == 0 and none(hanging(after, move.opponent), .name != "pawn")
      - move.denies >= restrictedMoves and mobility(after, move.opponent) < mobility(board, move.opponent)
    reason: "The {{ move.piece }} on {{ move.to }} takes {{ move.denies }} safe moves away from {{ capital(move.opponent) }}'s pieces."

sentences:
  stops-mate: "Meets a threat of mate in {{ -score.threat.mate }}, starting with {{ line.threat.first }}."
  stalemate: Saves the game by way of stalemate.
  perpetual: "Saves the game by perpetual check: {{ head(line.after, 4).numbered }}."
  saves-draw:
    - {when: ['"defence" in motifs', drawn, byStalemate], use: stalemate}
    - {when: ['"defence" in motifs', drawn, byPerpetual], use: perpetual}

let:
  byStalemate:
    doc: the best line, or taking the offer, ends in stalemate
    value: isStalemate(endOf(line.after)) or (offers and isStalemate(endOf(line.accepted)))
  byPerpetual:
    doc: the move and all the mover's later moves in the best line give check
    when:
      - move.isCheck
      - checksInARow(line.after) >= perpetualChecks
      - checkingPlies(line.after) + 1 >= line.after.plies
  inTrouble:
    doc: the mover is a piece down, or every other move loses
    value: balance(board, move.side) <= -value("knight") or score.second.cp <= losing

params:
  perpetualChecks: {value: 2, min: 1, max: 20, doc: The further checks that the best line must show for a perpetual.}
  restrictedMoves: {value: 4, min: 1, max: 30, doc: The safe piece moves that a restriction must take away.}
  restrictionRank: {value: 6, min: 1, max: 8, doc: The rank that a restricting piece must reach.}
