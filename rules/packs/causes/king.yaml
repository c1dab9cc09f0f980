# The move lets a pawn or pieces come nearer. Here and after, the lines are compared a few moves on.
format: 1

causes:
  - id: lets-pawn-advance
    label: lets-pawn-run
    group: [harm, chance]
    when:
      - rankOf(runner.to, move.opponent) >= runnerRank
      - rankOf(runner.to, move.opponent) > farthest(bestOutcome) or (runner.uci == answer.uci and isNewAnswer)
    squares: runner.to
    line: upTo(runner)
    arrows: {red: runner}
    reason: {use: lets-pawn-advance}
  - label: exposes-king
    doc: More enemy pieces come to bear on the king.
    group: [harm, chance]
    when: >-
      facesQueen and besiegers(outcome) > max(besiegers(board), besiegers(bestOutcome), 1)
      and any(sequel.steps, not .isRecapture and .to in map(kingAttackers(outcome, move.side), .square))
    squares: ["kingOf(outcome, move.side)", "kingAttackers(outcome, move.side)"]
    line: sequel
    arrows: {red: sequel}
    reason: {use: exposes-king}
  - label: loses-castling
    group: [harm, chance]
    when: [facesQueen, not keepsCastling(ownLine), keepsCastling(bestLine)]
    squares: kingOf(after, move.side)
    line: sequel
    reason: {use: loses-castling}
  - label: weakens-king
    doc: A king on the wing loses some of the pawns in front of it.
    group: [harm, chance]
    when: [facesQueen, 'fileOf(kingOf(board, move.side)) not in ["d", "e"]', "shelter(outcome) < min(shelter(board), shelter(bestOutcome)) and kingOf(outcome, move.side) == kingOf(after, move.side)"]
    squares: kingOf(outcome, move.side)
    line: sequel
    reason: {use: weakens-king}

sentences:
  lets-pawn-advance: "Lets a passed pawn advance: {{ upTo(runner).numbered }}."
  exposes-king: "Lets {{ capital(move.opponent) }}'s pieces close in on the king: {{ sequel.numbered }}."
  loses-castling: "Gives up the right to castle{{ canCastle(after, move.side) ? ' after ' + sequel.numbered : '' }}."
  weakens-king: "Weakens the pawn cover of the king{{ shelter(after) < shelter(board) ? '' : ' after ' + sequel.numbered }}."

functions:
  settled:
    doc: the first few moves of a line, with no trade half done; unknown for a shorter one
    params: {l: line}
    cases:
      - {when: l.plies >= positionReach, value: "head(l, positionReach + (findIndex(tail(l, positionReach).steps, not .isRecapture) ?? 0))"}
  foothold:
    doc: the opponent's first move with some aim in a line
    params: {l: line, name: text}
    value: find(l.steps, .side == move.opponent and aimsAt(#, name))
  keepsCastling:
    doc: the mover castles in a line, or still may
    params: {l: line}
    value: any(l.steps, .isCastling and .side == move.side) or canCastle(endOf(l), move.side)
  besiegers: {doc: the enemy pieces that bear on the mover's king, params: {b: board}, value: "len(kingAttackers(b, move.side))"}
  farthest:
    doc: the rank of the opponent's most advanced passed pawn
    params: {b: board}
    value: "last(sort(map(passedPawns(b, move.opponent), rankOf(#, move.opponent)))) ?? 0"
  shelter: {doc: the pawns in front of the mover's king, params: {b: board}, value: "len(kingShelter(b, move.side))"}

helpers:
  ownLine: {doc: the move and the next few, value: settled(continuation)}
  bestLine: {doc: the best move and the next few, value: settled(line.top)}
  sequel: {doc: the next few moves, value: "tail(ownLine, 1)"}
  outcome: {doc: the position a few moves after the move, value: endOf(ownLine)}
  bestOutcome: {doc: the position a few moves after the best move, value: endOf(bestLine)}
  sameMaterial:
    doc: the two differ by a pawn at most
    value: abs(balance(outcome, move.side) - balance(bestOutcome, move.side)) <= 1
  facesQueen: {doc: the opponent keeps a queen, value: 'any(pieces(outcome, move.opponent), .name == "queen")'}
  runner: {doc: the opponent's push of a passed pawn, value: 'foothold(ownLine, "passed-pawn")'}

labels:
  exposes-king: {habit: let enemy pieces reach the king}
  loses-castling: {habit: gave up castling}
  weakens-king: {habit: weakened the king's pawn cover}

params:
  positionReach: {value: 4, min: 1, max: 12, doc: The plies after which the positions of the two lines are compared.}
  runnerRank: {value: 5, min: 2, max: 7, doc: The rank from which a passed pawn's advance is a cause.}
