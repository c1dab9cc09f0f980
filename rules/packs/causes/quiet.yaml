# The point of a good move that neither makes a threat nor meets one. It is never given as the
# cause of an error, or as the merit of a better move.
format: 1

helpers:
  quietKind:
    doc: which point it is; "" or unknown if there is none
    cases:
      - {when: move.isCheck or len(move.offers) > 0, value: '""'}
      - {when: known(faced), value: '"trade"'}
      - {when: move.inCheck, value: 'move.piece == "king" ? "" : "block"'}
      - {when: leavesHome, value: '"development"'}
      - {when: 'move.piece == "knight" and isCentre(move.to)', value: '"centre"'}
      - {when: 'move.piece != "pawn"', value: '""'}
      - {when: known(preparedPush), value: '"preparation"'}
      - {when: known(supported), value: '"support"'}
      - {when: known(freedBishop), value: '"way"'}
      - {when: known(keptOut), value: '"guard"'}
      - {when: makesFlight, value: '"flight"'}
  quietWords:
    by: quietKind
    cases:
      "": null
      trade: '"offers a trade of " + move.piece + "s"'
      block: '"blocks the check"'
      development: '"develops the " + move.piece'
      centre: '"brings the knight to the centre"'
      preparation: '"prepares to bring a pawn to " + preparedPush.to'
      support: '"supports " + the(supported)'
      way: '"opens the way for " + the(freedBishop)'
      guard: '"keeps " + the(keptOut) + " away from " + wingSquare'
      flight: '"gives the king a flight square on " + move.from'

  isCentre: {params: {sq: square}, value: "isCentral(sq) and rankOf(sq) in [4, 5]"}
  nowGuards:
    doc: the man that moved bears on a square
    params: {sq: square}
    value: any(controllers(after, sq, move.side), .square == move.to)
  faced:
    doc: a piece of its own kind that the move steps up to, and that the best reply trades or takes away
    value: find(controllers(after, move.to, move.opponent), .name == move.piece and .name != "pawn" and .square == answer.from)
  leavesHome:
    when:
      - rankOf(move.from, move.side) == 1
      - 'move.piece == "knight" and fileOf(move.from) in ["b", "g"] or move.piece == "bishop" and fileOf(move.from) in ["c", "f"]'
  preparedPush:
    doc: the advance of another pawn to a square in the centre that this one guards, which the best line soon makes
    value: find(head(line.after, 4).steps, .side == move.side and .piece == "pawn" and not .isCapture and isCentre(.to) and nowGuards(.to))
  supported:
    doc: a pawn in the centre that had no pawn to guard it
    value: >-
      find(pieces(after, move.side), .name == "pawn" and isCentre(#) and nowGuards(#)
        and none(controllers(board, #, move.side), .name == "pawn"))
  freedBishop:
    doc: a bishop that was shut in at home, and can leave by the pawn's square
    value: 'find(controllers(after, move.from, move.side), .name == "bishop" and rankOf(#, .side) == 1 and freedom(board, #) == 0)'
  wingSquare:
    doc: the square that a rook's pawn comes to guard
    cases:
      - when: fileOf(move.to) in ["a", "h"]
        value: 'shifted(move.to, fileOf(move.to) == "a" ? 1 : -1, move.side == "white" ? 1 : -1)'
  keptOut:
    doc: a bishop or knight that could have come out to that square safely
    value: >-
      let visit = find(legalMoves(passed(board)), .to == wingSquare and .piece in ["bishop", "knight"] and not .isCapture
        and rankOf(.from, .side) < 4 and exchange(.after, .to).gain <= 0);
      pieceAt(board, visit.from)
  makesFlight:
    doc: the king was shut in on its first rank, where a rook or a queen could mate it
    when:
      - 'rankOf(move.to, move.side) == 3 and (fileOf(move.to) in ["c", "f"] ? phase == "endgame" : phase != "opening")'
      - any(pieces(board, move.opponent), .name in ["rook", "queen"])
      - none(legalMoves(board), .piece == "king" and rankOf(.to, move.side) > 1)
      - any(legalMoves(passed(after)), .piece == "king" and .to == move.from)
