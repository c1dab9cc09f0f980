# The windmill, underpromotion and zugzwang.
format: 1

motifs:
  - label: windmill
    doc: A run of checks in which one piece discovers check again and again, and gathers material.
    when:
      - playable and checksInARow(windmillLine) >= windmillChecks
      - windmillReach(windmillLine) >= windmillDiscoveries
      - afterChecks(windmillLine) > materialAfter(windmillLine, 1)
    reason: "A windmill follows: {{ head(windmillLine, 8).numbered }}."
  - label: underpromotion
    doc: A promotion for which a queen would do clearly worse.
    when:
      - playable and move.promotion in ["rook", "bishop", "knight"]
      - pointsAfter - points(score.queening) >= greatGap
    reason: "Promotes to a {{ move.promotion }}: with a queen {{ capital(move.side) }} would be {{ standing(score.queening) }}."
  - label: zugzwang
    doc: The opponent would be better off passing. Expected points do not tell one mate from another, so a mate put off counts too.
    when:
      - sound and quiet
      - phase == "endgame" or mobility(after, move.opponent) <= crampedMoves
      - (score.after.mating or search(passed(after), glanceDepth + 3).score.cp < score.after.cp) ?? true # a cheap look first
      - >-
        pointsAfter - points(score.pass) >= zugzwangGap
        or (score.after.mating and score.after.mate <= zugzwangMate and score.pass.cp < score.after.cp)
    reason: "{{ capital(move.opponent) }} is in zugzwang, and would rather pass."

let:
  windmillLine:
    doc: the line in which to look for a windmill
    value: "offersPiece ? line.accepted : line.after"

functions:
  checkingPlies:
    doc: the plies of a line for which the mover keeps checking
    params: {l: line}
    value: 2 * checksInARow(l)
  afterChecks:
    doc: the material that the mover has gained when the checks of a line are over
    params: {l: line}
    value: materialAfter(l, checkingPlies(l))

params:
  windmillChecks: {value: 3, min: 1, max: 20, doc: The checks in a row that make a windmill.}
  windmillDiscoveries: {value: 2, min: 1, max: 10, doc: How many of them one piece must give by discovery.}
  zugzwangGap: {value: 0.2, min: 0, max: 1, doc: The expected points that passing must save the opponent.}
  zugzwangMate:
    value: 1
    min: 1
    max: 10
    doc: >-
      A waiting move that mates within this many is a zugzwang if passing would put the mate off. A search can miscount longer mates.
  crampedMoves:
    value: 8
    min: 0
    max: 50
    doc: Before the endgame, zugzwang is looked for only if the opponent has at most this many safe piece moves.
