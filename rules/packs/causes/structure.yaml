# The move gives up time, or something that lasts.
format: 1

causes:
  - label: loses-time
    doc: The reply chases a piece away.
    group: [harm, chance]
    when: ["line.after.steps[1].from == chased.square", 'chased.name != "pawn" and not line.after.steps[1].isCapture', isNewAnswer]
    squares: chased
    line: head(line.after, 2)
    arrows: {red: answer}
    reason: {use: loses-time}
  - label: allows-passed-pawn
    group: [harm, chance]
    when: [sameMaterial, "passers(outcome) > max(passers(board), passers(bestOutcome)) and known(newPasser)"]
    squares: newPasser
    line: sequel
    reason: {use: allows-passed-pawn}
  - label: weakens-pawns
    group: [harm, chance]
    when: [sameMaterial, "len(weakPawns(outcome)) > max(len(weakPawns(board)), len(weakPawns(bestOutcome)))", known(newWeakPawn)]
    squares: newWeakPawn
    line: sequel
    reason: {use: weakens-pawns}
  - label: loses-bishop-pair
    group: [harm, chance]
    when: [sameMaterial, "hasPair(bestOutcome, move.side) and not hasPair(outcome, move.side)", "hasPair(outcome, move.opponent)"]
    line: sequel
    reason: {use: loses-bishop-pair}
  - label: neglects-development
    group: [harm, chance]
    when: ['phase == "opening"', 'not aimsAt(move, "develops")', "len(undeveloped(outcome, move.side)) > len(undeveloped(bestOutcome, move.side))"]
    squares: laggard
    marks: {yellow: laggard}
    reason: {use: neglects-development}

sentences:
  loses-time: "Loses time: {{ answer.numbered }} chases {{ the(chased) }} away."
  allows-passed-pawn: "Gives {{ capital(move.opponent) }} a passed pawn on the {{ fileOf(newPasser) }}-file after {{ sequel.numbered }}."
  weakens-pawns: "Leads to {{ newWeakPawn in doubledPawns(outcome, move.side) ? 'doubled pawns' : 'an isolated pawn' }} on the {{ fileOf(newWeakPawn) }}-file after {{ sequel.numbered }}."
  loses-bishop-pair: "Gives up the bishop pair after {{ sequel.numbered }}."
  neglects-development: "Neglects development: {{ the(laggard) }} is still at home."

functions:
  hasPair: {doc: a side has two bishops, params: {b: board, s: side}, value: 'count(pieces(b, s), .name == "bishop") > 1'}
  passers: {doc: the opponent's passed pawns, params: {b: board}, value: "len(passedPawns(b, move.opponent))"}
  weakPawns: {doc: the mover's doubled and isolated pawns, params: {b: board}, value: "concat(doubledPawns(b, move.side), isolatedPawns(b, move.side))"}

helpers:
  chased: {doc: the man that the reply attacks, value: 'find(answer.aims, .name == "attacks").piece'}
  newWeakPawn:
    doc: a pawn that becomes weak, on a file that had none
    value: "let files = map(weakPawns(board), fileOf(#)); find(weakPawns(outcome), fileOf(#) not in files)"
  newPasser:
    doc: a pawn of the opponent's that becomes passed
    value: "let old = map(passedPawns(board, move.opponent), destination(ownLine, #) ?? #); find(passedPawns(outcome, move.opponent), # not in old)"
  laggard:
    doc: a piece that the best line develops, and this one does not
    value: "find(undeveloped(outcome, move.side), # not in undeveloped(bestOutcome, move.side))"

labels:
  loses-time: {habit: had a piece chased away}
  allows-passed-pawn: {habit: allowed a passed pawn}
  weakens-pawns: {habit: took on weak pawns}
  loses-bishop-pair: {habit: gave up the bishop pair}
  neglects-development: {habit: neglected development}
