# The experiment for threats: let one side pass, and see what the other does.
format: 1

helpers:
  threatOf:
    doc: what the first move of a line threatens; a player sees the attack on a piece before anything but a mate
    params: {l: line}
    cases:
      - {when: "attackLeads(l) ?? false", value: grabbing(l)}
      - {value: greatestThreat(l)}
  attackLeads:
    params: {l: line}
    when:
      - attacked(l.steps[0]).name not in ["pawn", l.steps[0].piece] or not known(greatestThreat(l))
      - not mates(freeMove(l)) and not freeMove(l).steps[0].isPromotion
      - loot(grabbing(l)).gain > 1 or bites(grabbing(l), leadOf(l))
  attacked: {params: {m: move}, value: 'find(m.aims, .name == "attacks").piece'}
  grabbing: {params: {l: line}, value: "ifTaken(freeMove(l), attacked(l.steps[0]))"}
  ifTaken:
    doc: the best play if a free move is used to take a man, given the best play with that free move
    params: {free: line, sq: square}
    value: >-
      let grab = exchange(free.start, sq).line.steps[0];
      free.steps[0].uci == grab.uci ? free : searchAmong(free.start, grab, threatDepth)
  greatestThreat:
    doc: the best use of a free move, if that is new, and mates, wins material or is worth as much
    params: {l: line}
    cases:
      - when:
          - bites(freeMove(l), leadOf(l)) or leadOf(freeMove(l)) - leadOf(l) >= 3 * threatScore
          - let next = freeMove(l).steps[0]; next.from == l.steps[0].to or isNewThreat(l, next)
        value: freeMove(l)
  isNewThreat:
    doc: a move could not have been played at once to the same effect
    params: {l: line, next: move}
    when:
      - not l.start.inCheck
      - >-
        (let atOnce = searchAmong(l.start, next, threatDepth);
        any(hanging(l.start, next.opponent), .square == next.to) ? leadOf(l) - leadOf(atOnce) >= 2 * threatScore
          : not bites(atOnce, leadOf(l))) ?? true
  freeMove: {params: {l: line}, value: "search(passed(l.steps[0].after), threatDepth)"}
  bites:
    doc: a line soon mates or wins material, and its side gains that much over some score
    params: {l: line, was: number}
    value: leadOf(l) - was >= threatScore and (mates(l) or loot(l).gain > 0)
  mates:
    doc: a line is a short mate for the side that starts it
    params: {l: line}
    value: "(l.steps[0].side == move.side ? l.score.mating : l.score.mated) and abs(l.score.mate) < 4"
  threatKind:
    params: {m: move, t: line}
    cases:
      - {when: mates(t), value: '"mate"'}
      - {when: "(threatTactic(t).ply == 1 and (t.steps[0].won <= 1 or t.steps[0].from != m.to)) ?? false", value: '"tactic"'}
      - {when: "t.steps[0].isPromotion", value: '"promotion"'}
      - {when: "t.steps[0].from == m.to and t.steps[0].captured == m.piece and not m.isCapture", value: '"trade"'}
      - {when: "known(preyOf(m, t))", value: '"attack"'}
      - {when: 'aimsAt(t.steps[0], "captures")', value: '"capture"'}
      - when: ["loot(t).gain > 0 and loot(t).line.plies < 6", "t.steps[0].isCheck or t.steps[0].isCapture or pressesOn(m, t)"]
        value: '"line"'
  pressesOn:
    doc: the man that moved makes the next two moves as well
    params: {m: move, t: line}
    value: t.steps[0].from == m.to and t.steps[2].from == t.steps[0].to
  loot: {doc: what a threat wins, params: {t: line}, value: "spoils(t, t.steps[0].side, 3)"}
  preyOf:
    doc: the man that the one which moved attacks, and takes in its threat
    params: {m: move, t: line}
    value: >-
      let grab = find(head(t, 3).steps, .from == m.to and aimsAt(#, "captures"));
      find(pieces(t.start, m.opponent), .square == grab.capturedOn and pieceAt(t.start, m.to) in controllers(t.start, #, m.side))
  threatTactic: {params: {t: line}, value: "winnerIn(firstGain(t, 3))"}
  threatWords:
    doc: a move's threat in words
    params: {m: move, t: line}
    by: threatKind(m, t)
    cases:
      mate: '"threatens mate with " + t.steps[0].numbered'
      tactic: '"threatens " + t.steps[0].numbered + ", " + doing(threatTactic(t))'
      promotion: '"threatens to promote"'
      trade: '"offers a trade of " + m.piece + "s"'
      attack: '"attacks " + the(preyOf(m, t))'
      capture: '"threatens to take " + the(pieceAt(t.start, t.steps[0].capturedOn))'
      line: '"threatens " + loot(t).line.numbered'

  menaced: {doc: what the opponent threatened before the move, value: "search(passed(board), threatDepth + 1)"}
  meetsThreat:
    doc: the opponent had a threat, which does not work after the first move of a line of the mover's
    params: {l: line}
    value: >-
      (not l.steps[0].isCheck and not l.steps[0].isCapture and not isMatedAnyway(l) and not comesTrue(l)
        and (bites(menaced, -l.score.cp) or catchesPawn(l) or forestalls(l))) ?? false
  isMatedAnyway:
    doc: by the score, or by a mate in one that a shallow search has missed
    params: {l: line}
    value: l.score.mated or mates(menaced) and any(legalMoves(l.steps[0].after), .isCheckmate)
  comesTrue:
    doc: the opponent soon carries that threat out in a line
    params: {l: line}
    value: any(head(l, 8).steps, .uci == menaced.steps[0].uci and .captured == menaced.steps[0].captured)
  threatStands:
    doc: after the move itself the threat is carried out, or its mate or its prey is had in another way
    value: >-
      comesTrue(continuation) or score.after.mated or queens(continuation)
        or menaced.steps[0].isCapture and not known(destination(head(continuation, 8), menaced.steps[0].capturedOn))
  catchesPawn:
    doc: a passed pawn would queen, and now does not
    params: {l: line}
    when:
      - l.score.cp - menaced.score.cp >= threatScore
      - any(passedPawns(board, move.opponent), .square == menaced.steps[0].from)
      - queens(menaced) and not queens(l)
  queens: {doc: the opponent promotes in a line, params: {l: line}, value: "any(l.steps, .isPromotion and .side == move.opponent)"}
  forestalls:
    doc: a quiet move of the opponent's would be strong, and now loses material
    params: {l: line}
    when:
      - l.score.cp - menaced.score.cp >= 1.5 * threatScore and not menaced.steps[0].isCapture and not known(threatOf(l))
      - bites(tail(searchAmong(l.steps[0].after, menaced.steps[0], threatDepth), 1), l.score.cp) ?? false
  rescueIn:
    doc: the aim by which a move saves the man that the threat would take
    params: {m: move}
    value: >-
      let prey = menaced.steps[0].capturedOn;
      find(m.aims, .name == "escapes" and m.from == prey
        or .name == "defends" and .piece.square == prey and .piece.value <= value(menaced.steps[0].piece))
  defenceKind:
    params: {l: line}
    cases:
      - {when: mates(menaced), value: '"mate"'}
      - {when: "known(rescueIn(l.steps[0]))", value: '"rescue"'}
      - {when: catchesPawn(l), value: '"pawn"'}
      - {when: 'menaced.steps[0].capturedOn == l.steps[0].from or aimsAt(l.steps[0], "escapes")', value: '"escape"'}
      - {value: 'bites(menaced, -l.score.cp) ? "material" : "prophylaxis"'}
  defenceWords:
    params: {l: line}
    by: defenceKind(l)
    cases:
      mate: '"stops the threat of mate"'
      rescue: does(l.steps[0], rescueIn(l.steps[0]))
      pawn: '"catches the passed pawn on " + menaced.steps[0].from'
      escape: '"takes the " + l.steps[0].piece + " out of danger"'
      material: '"meets the threat of " + menaced.steps[0].numbered + ", which would win " + prize(loot(menaced))'
      prophylaxis: '"prevents " + menaced.steps[0].numbered'

params:
  threatDepth: {value: 7, min: 1, max: 30, doc: The depth of the search for what a move threatens.}
  threatScore: {value: 100, min: 0, max: 1000, doc: The centipawns that a threat must be worth.}
