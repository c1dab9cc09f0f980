# The first choice wins material that the move does not.
format: 1

causes:
  - label: misses-tactic
    group: [chance, dwarfed]
    when: [missesMaterial, known(missedBlow), "not freePiece or missedBlow.gain >= bestMove.won"]
    kind: material
    proof: &forgone {test: play-out, share: forgoneShare, text: {use: by-material}, lines: [playedOut, bestOut]}
    tactic: missedBlow.name
    squares: missedBlow
    line: "head(bestOut, max(missedBlow.ply, chance.line.plies))"
    arrows: {green: "head(bestOut, missedBlow.ply)"}
    reason:
      - {when: "isFirstPoint(bestOut, missedBlow)", use: misses-tactic}
      - {when: "not isFirstPoint(bestOut, missedBlow)", use: material-slips}
  - label: misses-piece
    doc: A man could simply have been taken, or taken back.
    group: [chance, dwarfed]
    when: [missesMaterial, freePiece]
    kind: material
    proof: *forgone
    tactic: 'bestMove.captured == "pawn" or bestMove.isRecapture ? "" : "hanging-piece"'
    squares: bestMove.capturedOn
    line: head(line.top, 1)
    arrows: {green: bestMove}
    reason: {use: misses-piece}
  - id: misses-promotion
    label: misses-tactic
    group: [chance, dwarfed]
    when: [missesMaterial, known(ownQueening)]
    kind: material
    proof: *forgone
    tactic: ownQueening.name
    squares: ownQueening
    line: head(bestOut, ownQueening.ply)
    arrows: {green: bestMove}
    reason: {use: misses-queening}
  - label: misses-material
    group: [chance, dwarfed]
    when: missesMaterial
    kind: material
    proof: *forgone
    tactic: afterTakenBack(line.top).name
    squares: chance.won
    line: gainLine
    arrows: {green: bestMove}
    reason: [{use: wrong-piece}, {use: wrong-order}, {use: material-slips}, {use: why-not-back-then}]

sentences:
  misses-tactic: "Misses {{ story(bestOut, missedBlow) }}, which {{ isSoon(chance) ? '' : 'in the end ' }}wins {{ reward }}."
  misses-piece: "Misses {{ firstChoice }}, taking {{ the(pieceAt(board, bestMove.capturedOn)) }}."
  misses-queening: "Misses {{ head(bestOut, ownQueening.ply).numbered }}, making a {{ ownQueening.move.promotion }}."
  why-not-back-then: "{{ ifWords(line.top) }}."
  wrong-order: {when: "bestOut.steps[2].uci == move.uci", say: The move comes too soon.}
  material-slips:
    - {when: "isPlain(bestOut, gainLine)", say: "Misses {{ gainLine.numbered }}, which wins {{ reward }}."}
    - {when: "not isPlain(bestOut, gainLine)", say: "Misses {{ slowly(bestOut, gainLine, reward) }}."}

helpers:
  missedBlow: {doc: the tactic of the best line, value: combinationIn(bestOut)}
  ownQueening: {doc: its promotion, value: queeningIn(bestOut)}
  gainLine: {doc: that line until the material is won, value: "chance.gain > 0 ? chance.line : bestOut"}
  freePiece:
    doc: the first choice takes a man that the move leaves for good, and that is most of what it wins
    when:
      - 3 * (bestMove.won - exchange(bestMove.after, bestMove.to).gain) > forgone and bestMove.isCapture
      - none(head(playedOut, 3).steps, .side == move.side and .capturedOn == bestMove.capturedOn)

labels:
  misses-tactic: {habit: "missed {tactic}"}
  misses-piece: {habit: left a loose piece or pawn untaken}
  misses-material: {habit: missed a way to win material}
