# The move allows a mate, or misses one. The proof is the mate.
format: 1

causes:
  - label: allows-mate
    group: [harm, dwarfed]
    when: [score.after.mated, not score.before.mated]
    kind: mate
    proof: {test: forced-mate, share: 1, text: [{use: by-mate}, {use: by-other-move}], lines: [continuation, line.top]}
    tactic: mateIn(line.after).name ?? "mate"
    squares: mateIn(line.after)
    line: line.after
    arrows: {red: "head(line.after, 1)"}
    reason: {use: allows-mate}
  - id: allows-mating-attack
    label: allows-mate
    doc: The mate shows only when the line is played out.
    group: [harm, dwarfed]
    when:
      - playedOut.score.mated
      - not bestOut.score.mated
      - (not losesMaterial or lost < 3) and not (dropsPiece ?? false)
      - isRealLoss
    kind: mate
    proof: {test: play-out, share: 1, text: [{use: by-mate}, {use: by-other-move}], lines: [playedOut, bestOut]}
    tactic: '"mate"'
    line: refutation
    arrows: {red: answer}
    reason: {use: allows-mating-attack}
  - label: misses-mate
    group: chance
    when: score.before.mating and not score.after.mating
    kind: mate
    proof: {test: forced-mate, share: 1, text: {use: by-missed-mate}, lines: [continuation, line.top]}
    tactic: mateIn(line.top).name ?? "mate"
    squares: mateIn(line.top)
    line: line.top
    arrows: {green: bestMove}
    reason: {use: misses-mate}

sentences:
  allows-mate:
    - "Allows {{ mateName(mateIn(line.after)) ?? 'mate' }} in {{ -score.after.mate }}{{ toMate(line.after) ?? '' }}."
    - "The key is {{ keyOf(line.after).move.numbered }}, {{ doing(keyOf(line.after)) }}."
    - {when: menaced.score.mated, say: Mate was threatened before the move too.}
  allows-mating-attack: "Allows an attack that ends in mate: {{ head(refutation, 5).numbered }}."
  misses-mate:
    - >-
      {{ score.after.cp >= wonScore ? 'Still wins, but misses' : 'Misses' }} {{ mateName(mateIn(line.top)) ?? 'mate' }}
      in {{ score.before.mate }}{{ toMate(line.top) ?? '' }}.
    - "The key is {{ keyOf(line.top).move.numbered }}, {{ doing(keyOf(line.top)) }}."
  by-mate: "{{ capital(move.side) }} is mated by force."
  by-other-move: "After {{ firstChoice }} {{ capital(move.side) }} would be {{ standing(score.before) }}."
  by-missed-mate: "{{ capital(move.side) }} could mate by force, and after the move cannot."

labels:
  allows-mate: {habit: allowed a forced mate}
  misses-mate: {habit: missed a forced mate}
