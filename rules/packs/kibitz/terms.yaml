# The terms and thresholds that many of the rules share.
format: 1

let:
  gap:
    doc: the expected points that the second choice loses
    value: pointsBefore - points(score.second)
  sound:
    doc: the move is best or excellent, and leaves the mover no worse than the prestige floor
    when: ['grade in ["best", "excellent"]', score.after.cp >= prestigeFloor]
  playable:
    doc: the move is no error
    value: grade in ["book", "best", "excellent", "good"]
  strongest:
    doc: the move is the first choice, or proves as good
    value: loss <= tieLoss
  quiet:
    doc: the move is no capture, check or promotion, and no answer to a check
    value: not (move.isCapture or move.isCheck or move.isPromotion or move.inCheck)
  drawn:
    doc: the score after the move is a draw
    value: abs(score.after.cp) <= deadDraw
  isDeadDraw:
    doc: the move and the second choice both draw
    when: [drawn, abs(score.before.cp) <= deadDraw, abs(score.second.cp) <= deadDraw]

params:
  tieLoss: {value: 0.005, min: 0, max: 1, doc: A move that loses at most this many expected points is as good as the first choice.}
  prestigeFloor: {value: -100, min: -1000, max: 500, doc: "No praise for a move that leaves the mover worse than this, in centipawns."}
  deadDraw: {value: 10, min: 0, max: 100, doc: A score within this many centipawns of zero is a draw.}
  level: {value: 50, min: 0, max: 300, doc: A score within this many centipawns of zero is level.}
  losing: {value: -200, min: -1000, max: 0, doc: A score this low or lower is lost.}
  winning: {value: 300, min: 0, max: 1500, doc: A score this high or higher is won.}
  shortMate: {value: 5, min: 1, max: 50, doc: A mate in this many moves or fewer is one that a player can be expected to see.}
