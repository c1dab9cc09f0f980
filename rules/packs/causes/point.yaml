# The point of a move that is no error. Where none is borne out, nothing is said.
format: 1

sentences:
  point:
    - {when: 'pointKind == "checkmate"', say: Checkmate.}
    - {when: 'pointKind == "mate"', say: "Forces mate: {{ continuation.numbered }}."}
    - {when: 'pointKind == "distant-mate"', say: Forces mate.}
    - {when: 'pointKind == "giveaway"', use: hangs-piece}
    - {when: 'pointKind == "doomed"', use: mate-follows}
    - {when: 'pointKind == "windmill"', say: Goes on with the windmill.}
    - when: pointKind == "tactic"
      say: >-
        Wins {{ prize(gains) }} {{ ownBlow.ply == 1 ? 'by ' + doing(ownBlow) : 'with ' + story(continuation, ownBlow) }}.
    - {when: 'pointKind == "effect"', say: "{{ capital(testedEffect) }}."}
    - when: ['pointKind == "effect"', testedEffect == ownDefence]
      say: "It also {{ threatWords(move, threatOf(continuation)) }}."
    - {when: 'pointKind in ["effect", ""]', use: cannot-be-taken}
  mate-follows: "{{ score.before.mated ? 'No move stops mate' : 'In a lost game, this allows mate' }}{{ toMate(line.after) }}."
  what-it-takes: {when: not move.isRecapture or move.won > 1, say: "Takes {{ the(pieceAt(board, move.capturedOn)) }}."}
  taking-loses: {when: takingLoses, say: "Taking it loses more than it wins: {{ punished(takenOut) }}."}
  why-not-take:
    - {use: taking-loses}
    - when: not takingLoses
      say: "After {{ head(line.accepted, 4).numbered }} {{ capital(move.side) }} is {{ standing(score.accepted) }}."
  cannot-be-taken:
    when: isPoisoned
    say: "{{ capital(the(pieceAt(after, move.offer))) }} cannot be taken: {{ punished(taken) }}."
  natural-move-fails:
    when: naturalFails
    say: "The natural {{ natural.move.numbered }} fails to {{ naturalFlaw.numbered }}."
  first-choice: [{use: point}, {when: 'pointKind == "" or pointKind == "effect" and testedEffect == quietWords', use: natural-move-fails}]
  nothing-better: {use: first-choice}
  nearly-best:
    - {use: point}
    - {use: quicker-mate}
    - {when: ["not (delaysMate ?? false)", 'pointKind not in ["giveaway", "doomed"]'], use: runner-up}
  runner-up: "Nearly as good as {{ firstChoice ?? 'the best move' }}."
  quicker-mate: {when: delaysMate, say: "{{ firstChoice }} mates sooner, in {{ score.before.mate }}."}
  playable: [{use: point}, {use: better-move}]

let:
  delaysMate:
    doc: the move passes up a quicker mate
    when: [not move.isTop, score.before.mating, score.after.cp <= score.before.cp]

helpers:
  pointKind:
    doc: what there is to say of the move, or ""
    cases:
      - {when: move.isCheckmate, value: '"checkmate"'}
      - {when: "(continuation.plies % 2 == 1 and last(continuation.steps).isCheckmate) ?? false", value: '"mate"'}
      - {when: "score.after.mating ?? false", value: '"distant-mate"'}
      - {when: "(score.after.mated and score.after.mate > -5) ?? false", value: '"doomed"'}
      - {when: "givesAway ?? false", value: '"giveaway"'}
      - {when: "score.after.mated ?? false", value: '"lost"'}
      - {when: "turnsWindmill ?? false", value: '"windmill"'}
      - {when: "winsByTactic ?? false", value: '"tactic"'}
      - {value: 'known(testedEffect) ? "effect" : ""'}
  gains: {doc: what the mover wins by the move, value: "spoils(continuation, move.side, tacticReach)"}
  ownBlow: {doc: the tactic that the move plays or prepares, value: combinationIn(continuation)}
  winsByTactic:
    doc: an early tactic wins material, which is still there when the line is played out
    when:
      - not move.isRecapture and score.after.cp > -wonScore
      - "ownBlow.ply <= 3 and gains.gain > (ownBlow.ply == 1 ? 0 : 1)"
      - playedOut.score.mating or 2 * keptInTheEnd > gains.gain
  givesAway:
    doc: a piece is hung in a game so lost that it costs few expected points
    when: [score.before.cp <= -wonScore, not move.isTop, dropsPiece]
  turnsWindmill:
    doc: the same piece checks again, and uncovers a check every other time
    value: move.isCheck and ((lastOwn.isCheck and lastOwn.to == move.from) ?? true) and windmillReach(continuation) > 1
  testedEffect:
    doc: what the move does, without the attacks and defences that no search bears out
    cases:
      - {when: known(ideaWords(continuation)), value: ideaWords(continuation)}
      - {when: isForcing(move), value: forcingWords(move)}
      - {when: known(ownDefence), value: ownDefence}
      - value: >-
          threatWords(move, threatOf(continuation)) ?? does(move, find(move.aims, .name not in ["escapes", "defends", "attacks"]))
            ?? quietWords
  ownDefence:
    doc: the threat that the move stops, or else a man that it saves, though the score hardly shows it
    cases:
      - {when: meetsThreat(continuation), value: defenceWords(continuation)}
      - when:
          - not move.isCastling and loot(leftStanding).gain > 0
          - none(head(line.after, 3).steps, .capturedOn == saving.piece.square)
        value: does(move, saving)
  saving: {value: 'find(move.aims, .name in ["escapes", "defends"])'}
  leftStanding:
    doc: the best play if that man had been left to be taken
    value: 'ifTaken(menaced, saving.name == "escapes" ? move.from : saving.piece.square)'

  taken: {doc: the best play if what the move offers is taken, value: "searchAmong(after, move.offer.line.steps[0], threatDepth)"}
  isPoisoned:
    doc: the move leaves something new to be taken, which would cost the opponent more
    when:
      - move.offer.isNew and answer.capturedOn != move.offer.square
      - taken.score.cp - score.after.cp >= threatScore
      - none(hanging(after, move.opponent), .square == taken.steps[1].capturedOn)
      - last(taken.steps).isCheckmate or spoils(taken, move.side, 4).gain > 0
  takenOut: {doc: the same by the deeper search and played out, value: settle(line.accepted)}
  takingLoses: (spoils(takenOut, move.side, quotedPlies).gain > 0 and materialWhenQuiet(takenOut, playOutPlies) > 0) ?? false
  punished:
    doc: a line that takes an offer, as far as it shows why that fails
    params: {l: line}
    cases:
      - {when: last(l.steps).isCheckmate, value: l.numbered}
      - value: >-
          (let t = winnerIn(firstGain(tail(l, 1), 3)); head(l, t.ply + 1).numbered + ", " + doing(t)) ?? spoils(l, move.side,
          quotedPlies).line.numbered

  natural: {doc: the move that a club player would most likely make, value: "likelyMoves(board, 1500)[0]"}
  naturalLine: {value: "searchAmong(board, natural.move, playOutDepth)"}
  naturalFlaw:
    doc: the answer to it, and where that only takes back, the moves until material is lost
    value: "tail(naturalLine.steps[1].isRecapture ? spoils(naturalLine, move.opponent, 4).line : head(naturalLine, 2), 1)"
  naturalFails:
    doc: that is another move, which loses material or is mated
    when:
      - natural.uci != move.uci and natural.chance >= 0.25
      - outlook(score.after.cp) - outlook(naturalLine.score.cp) >= forcedReply
      - naturalLine.score.mated or spoils(naturalLine, move.opponent, 4).gain > 0
