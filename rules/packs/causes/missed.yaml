# The move misses a mate, a tactic or a capture.
format: 1

causes:
  - label: misses-mate
    group: chance
    when: score.before.mating and not score.after.mating
    tactic: mateIn(line.top).name ?? "mate"
    squares: mateIn(line.top)
    line: line.top
    arrows: {green: bestMove}
    reason: {use: misses-mate}
  - label: misses-tactic
    group: chance
    when: [missesMaterial and isBorneOut(missedBlow), "not freePiece or missedBlow.gain >= bestMove.won"]
    tactic: missedBlow.name
    squares: missedBlow
    line: "shown(line.top, missedBlow)"
    arrows: {green: "head(line.top, missedBlow.ply)"}
    reason: {use: misses-tactic}
  - label: misses-piece
    doc: A man could simply have been taken, or taken back.
    group: [chance, dwarfed]
    when: [missesMaterial, freePiece]
    tactic: 'bestMove.captured == "pawn" or bestMove.isRecapture ? "" : "hanging-piece"'
    squares: bestMove.capturedOn
    line: head(line.top, 1)
    arrows: {green: bestMove}
    reason: {use: misses-piece}
  - id: misses-promotion
    label: misses-tactic
    group: chance
    when: [missesMaterial, bestMove.isPromotion]
    tactic: '"promotion"'
    squares: [bestMove.from, bestMove.to]
    line: head(line.top, 1)
    arrows: {green: bestMove}
    reason: {use: misses-promotion}
  - label: misses-material
    group: [harm, chance]
    when: [missesMaterial, isDirect(chance)]
    squares: chance.won
    line: chance.line
    arrows: {green: bestMove}
    reason: {use: misses-material}
  - id: misses-capture
    label: misses-piece
    doc: The best move takes a loose man, though the line gives something back.
    group: [chance, dwarfed]
    when: [freePiece, "move.won < bestMove.won and (bestMove.won > 1 or extraHarm <= 0)"]
    squares: bestMove.capturedOn
    line: head(line.top, 1)
    arrows: {green: bestMove}
    reason: {use: misses-piece}
  - id: hangs-to-mate
    label: hangs-piece
    doc: The mating attack starts by taking a piece that has no guard.
    group: chance
    when: [score.after.mated, 'hung.name != "pawn" and len(defenders(after, hung)) == 0']
    tactic: hungTactic
    squares: hung
    marks: {red: hung}
    reason: {use: hangs-to-mate}

sentences:
  misses-mate:
    - "{{ score.after.cp >= wonScore ? 'Still wins, but misses' : 'Misses' }} {{ mateName(mateIn(line.top)) ?? 'mate' }} in {{ score.before.mate }}{{ toMate(line.top) ?? '' }}."
    - "The key is {{ keyOf(line.top).move.numbered }}, {{ doing(keyOf(line.top)) }}."
  misses-tactic: "Misses {{ story(line.top, missedBlow) }}, which wins {{ prize(chance) }}."
  misses-piece: "Misses {{ firstChoice }}, taking {{ the(pieceAt(board, bestMove.capturedOn)) }}."
  misses-promotion: "Misses {{ firstChoice }}, making a {{ bestMove.promotion }}."
  misses-material: "Misses {{ chance.line.numbered }}, which wins {{ prize(chance) }}."
  hangs-to-mate: "Leaves {{ the(pieceAt(after, hung)) }} without a guard."

helpers:
  missesMaterial: {doc: the best move wins more than this one takes or wins, value: "chance.gain > max(gains.gain, grabbed)"}
  grabbed: {doc: what the move takes for nothing, value: "move.won - exchange(after, move.to).gain"}
  missedBlow: {doc: the tactic of the best line, value: combinationIn(line.top)}
  freePiece:
    doc: the best move takes a man at a profit
    value: bestMove.isCapture and exchange(bestMove.after, bestMove.to).gain < bestMove.won

labels:
  misses-mate: {habit: missed a forced mate}
  misses-tactic: {habit: "missed {tactic}"}
  misses-piece: {habit: left a loose piece or pawn untaken}
  misses-material: {habit: missed a way to win material}
