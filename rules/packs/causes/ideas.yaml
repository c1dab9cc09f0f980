# What the first move of a line does, for either side: an idea that has a name, a threat that a
# search bears out, or what the board plainly shows.
format: 1

helpers:
  effectOf:
    doc: the phrase for it, or unknown
    params: {l: line}
    value: >-
      let m = l.steps[0];
      ideaWords(l) ?? (isForcing(m) and not tradesPawns(m) ? forcingWords(m)
        : takingWords(l) ?? liveThreat(l) ?? plainWords(m))
  liveThreat:
    doc: the threat of a move that takes nothing; a capture that comes this far is taken back
    params: {l: line}
    cases: [{when: "not l.steps[0].isCapture", value: "threatWords(l.steps[0], threatOf(l))"}]
  plainWords:
    doc: an aim that needs no search to bear it out
    params: {m: move}
    cases:
      - when: not m.isCheck and not tradesPawns(m)
        value: does(m, find(m.aims, .name not in ["escapes", "defends"]))
  takingWords:
    doc: a capture of a piece, or of a pawn that the line does not answer by taking back
    params: {l: line}
    cases:
      - when: l.steps[0].won > 1 or l.steps[1].to != l.steps[0].to
        value: takes(pieceAt(l.start, l.steps[0].capturedOn))
  takes: {params: {p: piece}, value: '"takes " + the(p)'}
  tradesPawns: {params: {m: move}, value: 'm.piece == "pawn" and aimsAt(m, "trades")'}
  ownEffectOf:
    doc: the same for a line of the mover's, which may also stop a threat that the move does not
    params: {l: line}
    value: 'ideaWords(l) ?? (not isForcing(l.steps[0]) and meetsThreat(l) and threatStands ? defenceWords(l) : effectOf(l))'
  isForcing:
    params: {m: move}
    value: any(m.aims, .name in ["promotes", "recaptures", "captures", "trades", "stops-mate", "threatens-mate", "forks", "pins"])
  forcingWords:
    params: {m: move}
    value: >-
      does(m, m.aims[0]) + ((andWord + does(m, find(m.aims[1:], .name in ["threatens-mate", "forks", "pins"]))) ?? "")
  andWord: '" and "'

  ideaOf:
    doc: the name of the idea; unknown if there is none
    params: {l: line}
    cases:
      - {when: "isWindmill(l)", value: '"windmill"'}
      - {when: "isInBetween(l)", value: '"in-between-check"'}
      - {when: "known(endingOf(l)) and leadOf(l) >= wonScore", value: '"won-ending"'}
      - {when: "known(endingOf(l)) and officers(endOf(head(l, 3))) == 0", value: '"pawn-ending"'}
      - {when: "givesUp(l)", value: '"sacrifice"'}
      - {when: "endsAttack(l.steps[0])", value: '"queen-trade"'}
      - {when: "opensCentre(l.steps[0]) and leadOf(l) > 0", value: '"open-centre"'}
      - {when: "known(trappedBy(l))", value: '"traps"'}
      - {when: "known(piledOn(l.steps[0]))", value: '"piles-on"'}
      - {when: "stopsCastling(l.steps[0]) ?? false", value: '"stops-castling"'}
      - {when: "storms(l.steps[0])", value: '"pawn-storm"'}
  ideaWords:
    params: {l: line}
    by: ideaOf(l)
    cases:
      windmill: '"starts a windmill: " + head(l, 7).numbered'
      in-between-check: >-
        takesBackNext(l) ? "slips in a check before taking back"
          : "gains time with a check before the " + waiting(l.steps[0]).name + " must move"
      won-ending: '"trades into " + endingOf(l) + " that is won"'
      pawn-ending: '"trades into a pawn ending"'
      sacrifice: '"gives up the " + l.steps[0].piece + " for " + the(pieceAt(l.start, l.steps[0].capturedOn))'
      queen-trade: '(l.steps[0].isCapture ? "trades queens" : "offers a trade of queens") + " to end the attack on the king"'
      open-centre: '"opens the centre while the enemy king is still there"'
      traps: '"traps " + the(trappedBy(l))'
      piles-on: '"attacks " + the(piledOn(l.steps[0])) + ", which is pinned"'
      stops-castling: '"stops the enemy king from castling short"'
      pawn-storm: '"storms the enemy king with the pawns"'
  leadOf:
    doc: a line's score for the side that starts it
    params: {l: line}
    value: "l.steps[0].side == move.side ? l.score.cp : -l.score.cp"
  isWindmill:
    doc: a run of checks in which one piece moves to and fro, and uncovers every other one
    params: {l: line}
    value: >-
      let own = filter(head(l, 7).steps, .side == l.steps[0].side);
      all(own, .isCheck) and any(own, len(.discoveries) > 0) and (own[3].from == own[2].to and own[2].from == own[1].to) ?? false
  waiting:
    doc: another piece of the mover's that is attacked
    params: {m: move}
    value: find(hanging(m.board, m.side), .square != m.from and .gain > 1)
  isInBetween:
    doc: a check comes before a recapture, or before a piece that hangs is seen to
    params: {l: line}
    value: >-
      let m = l.steps[0];
      m.isCheck and not m.isRecapture and not m.inCheck and (takesBackNext(l) or l.steps[1].to != m.to or l.steps[1].won <= m.won)
        and (takesBackNext(l) or ((waiting(m).name == "queen" or waiting(m).square == l.steps[2].from) ?? false))
  takesBackNext:
    params: {l: line}
    value: (l.steps[0].previous.isCapture and l.steps[2].capturedOn == l.steps[0].previous.to) ?? false
  givesUp:
    doc: a piece takes a lesser man and is taken, and nothing like it comes back in the next two moves
    params: {l: line}
    value: >-
      (l.steps[0].isCapture and l.steps[1].capturedOn == l.steps[0].to and l.steps[1].won > l.steps[0].won + 1
        and none(head(l, 5).steps[2:], .side == l.steps[0].side and .won >= 3)) ?? false
  officers: {params: {b: board}, value: 'count(concat(pieces(b, "white"), pieces(b, "black")), .name not in ["pawn", "king"])'}
  hasQueen: {params: {b: board, s: side}, value: 'any(pieces(b, s), .name == "queen")'}
  endingOf:
    doc: the ending into which the first move of a line trades its piece, or offers to
    params: {l: line}
    cases:
      - when:
          - l.steps[0].piece != "pawn" and l.steps[1].to == l.steps[0].to
          - "value(l.steps[0].isCapture ? l.steps[0].captured : l.steps[2].captured) == value(l.steps[0].piece)"
          - officers(endOf(head(l, 3))) <= 2
        value: endingWords(endOf(head(l, 3)))
  endingWords: {params: {b: board}, value: 'officers(b) == 0 ? "a pawn ending" : "an ending"'}
  endsAttack:
    doc: the queen meets the one that leads an attack on her king
    params: {m: move}
    when:
      - m.piece == "queen" and not m.isRecapture and officers(m.board) > 6
      - let attack = kingAttackers(m.board, m.side); len(attack) > 1 and any(attack, .name == "queen" and rankOf(#, .side) > 1)
      - >-
        m.isCapture ? m.captured == "queen" and aimsAt(m, "trades")
          : any(controllers(m.after, m.to, m.opponent), .name == "queen") and exchange(m.after, m.to).gain <= 0
  isCentral: {params: {sq: square}, value: 'fileOf(sq) in ["d", "e"]'}
  opensCentre:
    doc: a pawn takes or challenges another in the centre, where only the enemy king is
    params: {m: move}
    when:
      - m.piece == "pawn" and isCentral(m.to) and not m.isRecapture and hasQueen(m.board, m.side)
      - m.captured == "pawn" or any(controllers(m.after, m.to, m.opponent), .name == "pawn")
      - isCentral(kingOf(m.board, m.opponent)) and not isCentral(kingOf(m.board, m.side))
  trappedBy:
    doc: a piece that a quiet move attacks, which has no safe square, cannot be shielded and is won in the line
    params: {l: line}
    value: >-
      let prey = find(tactics(head(l, 1)), .name == "trapped-piece" and not .move.isCapture).pieces[0];
      find([prey], any(hanging(l.steps[1].after, prey.side), .square == prey.square)
        and any(spoils(l, l.steps[0].side, l.plies).won, .name == prey.name))
  piledOn:
    doc: a piece that is pinned already, and that a quiet move attacks once more, so that it would be won
    params: {m: move}
    value: >-
      find(pieces(m.after, m.opponent), let man = #; not m.isCapture and not m.isCheck and man.name not in ["pawn", "king"]
        and isPinned(m.board, man) and any(controllers(m.after, man, m.side), .square == m.to) and exchange(m.after, man).gain > 0)
  stopsCastling:
    doc: a piece comes to bear on the way of a king that was ready to castle short
    params: {m: move}
    when:
      - not m.isCheck and not m.isCapture and canCastle(m.after, m.opponent) and fileOf(kingOf(m.after, m.opponent)) == "e"
      - >-
        let way = map([1, 2], shifted(kingOf(m.after, m.opponent), #, 0));
        all(way, isEmpty(m.after, #) and len(controllers(m.board, #, m.side)) == 0) and any(way, len(controllers(m.after, #, m.side)) > 0)
  storms:
    doc: a pawn goes at the enemy king, on the wing where its own is not
    params: {m: move}
    when:
      - m.piece == "pawn" and not m.isCapture and rankOf(m.to, m.side) > 3 and hasQueen(m.board, m.side) and officers(m.board) > 6
      - let target = kingOf(m.board, m.opponent); not isCentral(target) and fileDistance(m.to, target) < 2
      - fileDistance(m.to, kingOf(m.board, m.side)) > 2 and none(m.aims, .piece.value > 1)
