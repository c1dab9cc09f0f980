# What a good move does.
format: 1

sentences:
  point:
    doc: what a move that is no error achieves, or nothing
    say:
      - {when: 'merit == "checkmate"', say: Checkmate.}
      - {when: 'merit == "mate"', say: "Forces mate: {{ continuation.numbered }}."}
      - {when: 'merit == "distant-mate"', say: Forces mate.}
      - {when: 'merit == "tactic"', say: "Wins {{ prize(gains) }} {{ ownBlow.ply == 1 ? 'by ' + doing(ownBlow) : 'with ' + story(continuation, ownBlow) }}."}
      - {when: 'merit == "aim"', say: "{{ capital(purpose(move)) }}."}
  first-choice: [{use: point}, {when: 'merit == ""', say: The first choice.}]
  nothing-better: [{use: point}, {when: 'merit == ""', say: Nothing is better.}]
  nearly-best: [{use: point}, {use: quicker-mate}, {when: "not (delaysMate ?? false)", use: runner-up}]
  runner-up: "Nearly as good as {{ firstChoice ?? 'the best move' }}."
  quicker-mate: {when: delaysMate, say: "{{ firstChoice }} mates sooner, in {{ score.before.mate }}."}
  playable: [{use: point}, {use: better-move}]

let:
  delaysMate:
    doc: the move passes up a quicker mate
    when: [not move.isTop, score.before.mating, score.after.cp <= score.before.cp]

helpers:
  merit:
    doc: what there is to say for a move, or ""
    cases:
      - {when: move.isCheckmate, value: '"checkmate"'}
      - {when: "(continuation.plies % 2 == 1 and last(continuation.steps).isCheckmate) ?? false", value: '"mate"'}
      - {when: "score.after.mating ?? false", value: '"distant-mate"'}
      - {when: "score.after.mated ?? false", value: '""'}
      - {when: "(ownBlow.ply <= 3 and gains.gain > 0) ?? false", value: '"tactic"'}
      - {value: 'len(move.aims) > 0 ? "aim" : ""'}
  ownBlow: {doc: the tactic that the move plays or prepares, value: combinationIn(continuation)}
