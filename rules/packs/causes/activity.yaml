# The move leaves the opponent's pieces better placed.
format: 1

causes:
  - label: allows-initiative
    doc: The reply gives check or makes a threat, and the best move does not meet with it.
    group: [harm, chance]
    when: [isNewAnswer and not answer.isRecapture, 'answer.isCheck or known(menace)']
    squares: ["answer.to", "menace.piece"]
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: {use: allows-initiative}
  - label: allows-outpost
    group: [harm, chance]
    when: [known(outpostMove), 'not known(foothold(bestLine, "outpost"))']
    squares: outpostMove.to
    line: upTo(outpostMove)
    marks: {yellow: outpostMove.to}
    reason: {use: allows-outpost}
  - label: cedes-file
    doc: An enemy rook takes an open file, on which the mover has none.
    group: [harm, chance]
    when:
      - 'none(pieces(outcome, move.side), .name == "rook" and fileOf(#) == fileOf(fileMove.to)) and known(fileMove)'
      - 'not known(foothold(bestLine, "open-file"))'
    squares: fileMove.to
    line: upTo(fileMove)
    arrows: {red: fileMove}
    reason: {use: cedes-file}
  - label: loses-activity
    doc: A piece ends with little scope, and clearly less than after the best move.
    group: [harm, chance]
    when: [outplayed, "scopeLost(cramped) >= scopeGap", "scope(ownLine, cramped) <= scopeGap"]
    squares: destination(ownLine, cramped)
    line: sequel
    reason: {use: loses-activity}
  - label: allows-activity
    doc: An enemy piece moves to where it has clearly more scope than now, or than after the best move.
    group: [harm, chance]
    when: [outplayed, "-scopeLost(freed) >= scopeGap", "scope(ownLine, freed) - freedom(board, freed) >= scopeGap"]
    squares: destination(ownLine, freed)
    line: sequel
    reason: {use: allows-activity}
  - id: misplaces-piece
    label: loses-activity
    doc: The piece that moved has clearly less scope than the best move gives it.
    group: [harm, chance]
    when:
      - not (move.isCapture or move.isCheck or bestMove.isCheck)
      - freedom(bestMove.after, destination(head(line.top, 1), move.from)) - freedom(after, move.to) >= scopeGap
    squares: move.to
    marks: {yellow: move.to}
    reason: {use: misplaces-piece}
  - label: poor-trade
    doc: The move starts an even trade that the best line keeps clear of.
    group: [harm, chance]
    when: ['aimsAt(move, "trades") and answer.to == move.to', "none(head(line.top, positionReach).steps, .uci == move.uci)"]
    squares: move.to
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: {use: poor-trade}

sentences:
  allows-initiative: "Gives {{ capital(move.opponent) }} the initiative with {{ answer.numbered }}{{ (', which ' + does(answer, menace)) ?? '' }}."
  allows-outpost: "Gives a knight the outpost {{ outpostMove.to }}: {{ upTo(outpostMove).numbered }}."
  cedes-file: "Leaves the open {{ fileOf(fileMove.to) }}-file to {{ capital(move.opponent) }}: {{ upTo(fileMove).numbered }}."
  loses-activity: "Leaves {{ the(destination(ownLine, cramped)) }} short of squares after {{ sequel.numbered }}."
  allows-activity: "Lets {{ capital(move.opponent) }}'s {{ freed.name }} become active after {{ sequel.numbered }}."
  misplaces-piece: "The {{ move.piece }} has less scope on {{ move.to }} than on {{ destination(head(line.top, 1), move.from).square }}."
  poor-trade: "The trade on {{ move.to }} helps {{ capital(move.opponent) }}."

functions:
  lead: {doc: how many more safe moves the mover's pieces have, params: {b: board}, value: "mobility(b, move.side) - mobility(b, move.opponent)"}
  scope: {doc: a piece's safe moves at the end of a line, params: {l: line, p: piece}, value: "freedom(endOf(l), destination(l, p))"}
  scopeLost: {doc: how many fewer those are than after the best move, params: {p: piece}, value: "scope(bestLine, p) - scope(ownLine, p)"}

helpers:
  menace: {doc: the threat that it makes, value: 'find(answer.aims, .name in ["threatens-mate", "forks", "pins", "attacks"])'}
  outpostMove: {doc: the opponent's move to an outpost, value: 'foothold(ownLine, "outpost")'}
  fileMove: {doc: the opponent's move to an open file, value: 'foothold(ownLine, "open-file")'}
  outplayed:
    doc: the mover's pieces have less scope, against the opponent's, than after the best move
    when: [sameMaterial and not outcome.inCheck and not bestOutcome.inCheck, "lead(bestOutcome) - lead(outcome) >= scopeGap"]
  cramped: {doc: the mover's piece that loses most scope, value: "last(sortBy(pieces(board, move.side), scopeLost(#) ?? 0))"}
  freed: {doc: the enemy piece that gains most, value: "first(sortBy(pieces(board, move.opponent), scopeLost(#) ?? 0))"}

labels:
  allows-initiative: {habit: gave away the initiative}
  allows-outpost: {habit: gave a knight an outpost}
  cedes-file: {habit: gave up an open file}
  loses-activity: {habit: left a piece passive}
  allows-activity: {habit: let an enemy piece become active}
  poor-trade: {habit: made a trade that helped the opponent}

params:
  scopeGap: {value: 3, min: 1, max: 20, doc: The safe moves by which the two lines must differ for a piece's activity to be a cause.}
