# What is said of any error, beside its causes or for want of one.
format: 1

sentences:
  error:
    - {causes: true}
    - {when: len(causes) == 0, use: what-the-reply-does}
    - {use: time-trouble}
    - {when: not score.after.mated, use: score-falls}
    - {when: not bestIsSharp, use: better-move}
    - {when: bestIsSharp, use: better-tactic}
    - {when: 'opening.name != ""', use: named-error}
  named-error: "The line is known as {{ opening.name }}."
  what-the-reply-does:
    - "{{ capital(move.opponent) }} answers {{ told(line.after) }}."
    - {when: "answer.isCapture and takenBack(line.after).steps[2].isCheck", use: why-not-back}
  better-move:
    when: none(causes, hasPrefix(#, "misses-"))
    say: "{{ firstChoice }} was best{{ (': it ' + remedy) ?? '' }}."
  better-tactic: "The best was {{ told(line.top) }}."
  time-trouble: {when: inTimeTrouble, say: "{{ capital(move.side) }} was in time trouble, with {{ ceil(clock.left) }} s left."}

helpers:
  told:
    doc: the start of a line, with what it does
    params: {l: line}
    value: "story(l, earlyTactic(l)) ?? (l.steps[0].numbered + ', which ' + ownPoint(l)) ?? tradeTold(l) ?? head(l, 3).numbered"
  tradeTold:
    doc: a trade in which a pawn takes back, and comes to stand on the file of another
    params: {l: line}
    cases:
      - when: let back = l.steps[1]; back.isRecapture and len(doubledPawns(back.after, back.side)) > len(doubledPawns(l.start, back.side))
        value: doublingWords(head(l, 2))
  doublingWords: {params: {l: line}, value: 'l.numbered + ", which doubles the pawns on the " + fileOf(l.steps[1].to) + "-file"'}
  ownPoint:
    doc: what the first move of a line does, unless it only trades, so that the point is in what follows
    params: {l: line}
    cases:
      - when: >-
          known(ideaOf(l)) or l.plies < 3 or any(l.steps[0].aims, .name in ["threatens-mate", "forks", "pins"])
            or none(l.steps[0].aims, .name in ["recaptures", "trades"])
        value: effectOf(l)
  bestIsSharp: {doc: no cause is proved and the first choice starts a tactic, value: len(causes) == 0 and known(earlyTactic(line.top))}
  remedyKind:
    doc: what the first choice does; unknown if that is beside the point of the cause, or the move does it too
    cases:
      - {when: "len(causes) > 0 and bestMove.capturedOn == answer.from", value: '"removal"'}
      - when: ["len(causes) > 0 and meetsThreat(line.top)", "menaced.steps[0].uci == answer.uci", "not known(rescueIn(bestMove))"]
        value: 'any(hanging(bestMove.after, move.side), .square == answer.to) ? "none" : "same-threat"'
      - {when: not avoidsBlow and not isAlike, value: '"effect"'}
  remedy:
    by: remedyKind
    cases:
      removal: '"removes " + the(pieceAt(board, answer.from))'
      same-threat: '"meets that threat"'
      none: null
      effect: ownEffectOf(line.top)
  avoidsBlow:
    doc: the point of the first choice is only that it does not do the move's harm
    when:
      - len(causes) > 0 and not bestMove.isCapture
      - not meetsThreat(line.top) or not (known(rescueIn(bestMove)) or mates(menaced) or catchesPawn(line.top))
  isAlike:
    doc: the move seems to do just what the best one does
    value: >-
      (let best = ownEffectOf(line.top); any(move.aims, does(move, #) == best)
        or len(causes) == 0 and best in [testedEffect ?? "", liveThreat(continuation) ?? "", ideaWords(line.after) ?? ""]) ?? false
  inTimeTrouble: {doc: the mover is short of time, value: "clock.left <= min(troubleSeconds, troubleShare * clock.base)"}

params:
  troubleSeconds: {value: 60, min: 0, max: 1800, doc: A player with more seconds left than this is not in time trouble.}
  troubleShare: {value: 0.1, min: 0, max: 1, doc: Nor is one with more than this share of the starting time.}
