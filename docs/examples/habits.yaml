# A pack of the habits that a children's coach looks for, good and bad. It adds only
# motifs, to any rule set that has the usual grades.
format: 1

motifs:
  # What went wrong.
  - label: allows-fork
    doc: The best reply attacks two pieces at once, and wins material.
    when: [slip, len(reply.forks) > 0, losesMaterial]
    reason: >-
      This allows a fork: after {{ reply }}, their {{ pieceAt(reply.after, reply.to).name }} attacks {{ map(reply.forks, yours(#)) }}
      at once.
  - label: loose-piece
    doc: The best reply takes a piece, and wins material by it.
    when:
      - slip and reply.isCapture and reply.captured != "pawn"
      - exchange(after, reply.to).gain > move.won and losesMaterial
    reason: "They can take {{ yours(pieceAt(after, reply.to)) }} with {{ reply }}. Before you move, ask: is everything safe?"
  - label: too-fast
    doc: An error that was played at once, with plenty of time on the clock.
    when: [slip, "(clock.spent <= hastySeconds and clock.before >= plentyOfSeconds) ?? false"]
    reason: "You moved very fast, with at least {{ floor(clock.before / 60) }} minutes on your clock. Sit on your hands!"
  - label: same-piece-twice
    doc: A piece moves again for no reason, while others have yet to come out.
    when:
      - idle and move.piece not in ["pawn", "king"]
      - (lastOwn.to == move.from) ?? false
      - len(sleepers) > 0
    reason: ["You moved the same piece twice.", {use: wake-up}]
  - label: early-queen
    doc: The queen leaves the first rank before most of the knights and bishops.
    when:
      - idle and move.piece == "queen" and leavesHome
      - len(sleepers) >= earlyQueenSleepers
    reason:
      - Your queen came out early.
      - {when: '"same-piece-twice" not in motifs', use: wake-up}
  - label: doubled-pawns
    doc: A pawn captures onto a file that has one already, and is not taken at once.
    when:
      - move.piece == "pawn" and move.isCapture and not move.isPromotion
      - count(doubledPawns(after, move.side), fileOf(#) == fileOf(move.to)) == 2
      - not ((reply.isCapture and fileOf(reply.to) == fileOf(move.to)) ?? false)
    reason: "Now you have doubled pawns on the {{ fileOf(move.to) }}-file. They cannot protect each other."

  # What went well.
  - label: develops
    doc: A knight or bishop comes out in the opening.
    when: [fine, phase == "opening", 'move.piece in ["knight", "bishop"]', leavesHome, not move.isCapture]
    reason: "Your {{ move.piece }} joins the game."
  - label: castles
    doc: Castling, behind at least two pawns.
    when: [fine, move.isCastling, "len(kingShelter(after, move.side)) >= 2"]
    reason: You castled, and your king has pawns to hide behind.
  - label: open-file
    doc: A rook steps onto a file without pawns.
    when:
      - fine and move.piece == "rook" and not move.isCapture and phase != "endgame"
      - fileOf(move.to) in openFiles(board) and fileOf(move.from) not in openFiles(board)
    reason: "Your rook found the open {{ fileOf(move.to) }}-file. Rooks love files without pawns."
  - label: passed-pawn
    doc: A pawn becomes a passed one, and is safe where it stands.
    when:
      - fine and move.piece == "pawn"
      - stands(passedPawns(after, move.side), move.to) and not stands(passedPawns(board, move.side), move.from)
      - len(capturers(after, move.to)) == 0
    reason: "You have a passed pawn on {{ move.to }}: none of their pawns can stop it."

labels:
  allows-fork: {name: allows a fork}
  loose-piece: {name: loose piece}
  too-fast: {name: too fast}
  same-piece-twice: {name: same piece twice}
  early-queen: {name: early queen}
  doubled-pawns: {name: doubled pawns}
  open-file: {name: open file}
  passed-pawn: {name: passed pawn}

let:
  slip:
    doc: the move is an error
    value: grade in ["inaccuracy", "mistake", "blunder"]
  fine:
    doc: the move is as good as any
    value: grade in ["book", "best", "excellent"]
  reply:
    doc: the opponent's best reply
    value: line.after.steps[0]
  losesMaterial:
    doc: the mover is soon down on material, and is not simply being mated
    when: [not score.after.mated, "materialAfter(line.after, 5) < 0"]
  idle:
    doc: the move is a quiet opening move that is not among the best, and runs from nothing
    when:
      - phase == "opening" and (slip or grade == "good")
      - not (move.isCapture or move.isCheck or move.inCheck)
      - len(capturers(board, move.from)) == 0
  leavesHome:
    doc: the piece leaves the mover's first rank
    value: rankOf(move.from, move.side) == 1 and rankOf(move.to, move.side) > 1
  sleepers:
    doc: the mover's other knights and bishops that stand on the first rank
    value: filter(undeveloped(after, move.side), .square != move.to)

functions:
  yours:
    doc: one of the mover's men, in words
    params: {p: piece}
    value: '"your " + p.name + " on " + p.square'
  stands:
    doc: one of some men stands on a square
    params: {men: list of pieces, sq: square}
    value: any(men, .square == sq)

sentences:
  wake-up: "{{ capital(yours(sleepers[0])) }} is still at home, and wants to play too."

params:
  hastySeconds: {value: 2, min: 0, max: 60, doc: A move played in at most this many seconds is hasty.}
  plentyOfSeconds: {value: 120, min: 120, max: 7200, doc: With this many seconds left there is no need to hurry.}
  earlyQueenSleepers: {value: 3, min: 1, max: 4, doc: The queen is early if this many knights and bishops are still at home.}
