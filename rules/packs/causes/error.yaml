# What is said of any error, beside its causes or for want of one.
format: 1

sentences:
  error:
    - {causes: true}
    - {when: len(causes) == 0, use: what-the-reply-does}
    - {use: time-trouble}
    - {when: not score.after.mated, use: score-falls}
    - {use: better-move}
    - {when: 'opening.name != ""', use: named-error}
  named-error: "The line is known as {{ opening.name }}."
  what-the-reply-does: >-
    {{ capital(move.opponent) }} answers {{ (answer.numbered + ', which ' + effectOf(line.after)) ?? head(line.after, 3).numbered }}.
  better-move:
    when: none(causes, hasPrefix(#, "misses-"))
    say: "{{ firstChoice }} was best{{ (': it ' + remedy) ?? '' }}."
  time-trouble: {when: inTimeTrouble, say: "{{ capital(move.side) }} was in time trouble, with {{ ceil(clock.left) }} s left."}

helpers:
  remedyKind:
    doc: what the first choice does; unknown if that is beside the point of the cause, or the move does it too
    cases:
      - {when: "len(causes) > 0 and bestMove.capturedOn == answer.from", value: '"removal"'}
      - when: ["len(causes) > 0 and meetsThreat(line.top)", "menaced.steps[0].uci == answer.uci", "not known(rescueIn(bestMove))"]
        value: '"same-threat"'
      - {when: not avoidsBlow and not isAlike, value: '"effect"'}
  remedy:
    by: remedyKind
    cases:
      removal: '"removes " + the(pieceAt(board, answer.from))'
      same-threat: '"prevents that"'
      effect: ownEffectOf(line.top)
  avoidsBlow:
    doc: the point of the first choice is only that it does not do the move's harm
    when:
      - len(causes) > 0 and not bestMove.isCapture
      - not meetsThreat(line.top) or not (known(rescueIn(bestMove)) or mates(menaced) or catchesPawn(line.top))
  isAlike: {doc: the move seems to do just what the best one does, value: "(purpose(move) == ownEffectOf(line.top)) ?? false"}
  inTimeTrouble: {doc: the mover is short of time, value: "clock.left <= min(troubleSeconds, troubleShare * clock.base)"}

params:
  troubleSeconds: {value: 60, min: 0, max: 1800, doc: A player with more seconds left than this is not in time trouble.}
  troubleShare: {value: 0.1, min: 0, max: 1, doc: Nor is one with more than this share of the starting time.}
