# The move leaves a man to be taken.
format: 1

causes:
  - label: ignores-threat
    before: allows-plain-tactic
    doc: A man that was attacked stays where it is, and is lost.
    group: harm
    when: [hungIsLost, wasAttacked]
    tactic: hungTactic
    squares: hung
    line: hung.line
    arrows: {red: answer}
    marks: {red: hung}
    reason: {use: ignores-attack}
  - label: losing-trade
    before: allows-plain-tactic
    doc: The move captures, and the recapture takes more.
    group: harm
    when: [hung.square == move.to and move.isCapture, "hung.gain > move.won", not hungComesBack]
    tactic: 'move.captured == "pawn" and len(hung.line.moves) == 1 ? hungTactic : ""'
    squares: hung
    line: hung.line
    arrows: {red: answer}
    reason: {use: losing-trade}
  - label: hangs-piece
    before: allows-plain-tactic
    doc: The move puts a man where it is lost, or takes its guard away.
    group: harm
    when: [hungIsLost, hung.square != move.to or not move.isCapture]
    tactic: hungTactic
    squares: hung
    line: hung.line
    arrows: {red: answer}
    marks: {red: hung}
    reason: {use: hangs-piece}

sentences:
  ignores-attack: "Ignores the attack on {{ the(pieceAt(after, hung)) }}: {{ answer.numbered }} takes it."
  losing-trade: "A losing trade: {{ answer.numbered }} takes the {{ hung.name }} for only a {{ move.captured }}."
  hangs-piece: "Hangs {{ the(pieceAt(after, hung)) }} to {{ answer.numbered }}."

helpers:
  hung: {doc: what the move leaves to be won and the best reply takes, value: "find(hanging(after, move.side), .square == answer.capturedOn)"}
  hungComesBack:
    doc: the mover soon takes a man that is worth as much, other than in a trade
    value: any(head(line.after, positionReach).steps, .side == move.side and .won >= value(hung.name) and aimsAt(#, "captures"))
  hungIsLost:
    doc: that man is gone for less, and the best move keeps it or more
    when:
      - move.isRecapture or hung.gain > move.won
      - not hungComesBack or any(tactics(line.after), .name == "hanging-piece" and .ply == 1 and .isDecisive)
      - costsMaterial or isAvoided(answer)
  wasAttacked:
    doc: that man could already be won before the move
    value: any(hanging(board, move.side), .square == hung.square)
  hungTactic: {doc: the tactic's name for that, value: 'hung.name == "pawn" ? "" : "hanging-piece"'}
  costsMaterial: {doc: the move ends with less material than the best one, value: extraHarm + chance.gain - gains.gain > 0}

labels:
  ignores-threat: {habit: ignored an attack on a piece or a pawn}
  losing-trade: {habit: made a losing trade}
  hangs-piece: {habit: hung a piece or a pawn}
