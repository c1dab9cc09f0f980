# The two lines that every cause compares, and what is said of any error.
format: 1

sentences:
  error: [{causes: true}, {use: time-trouble}, {when: not score.after.mated, use: score-falls}, {use: better-move}]
  better-move:
    when: none(causes, hasPrefix(#, "misses-"))
    say: "{{ firstChoice }} was best{{ (avoidsBlow ? ': it avoids that' : isAlike ? '' : ': it ' + purpose(bestMove)) ?? '' }}."
  time-trouble: {when: inTimeTrouble, say: "{{ capital(move.side) }} was in time trouble, with {{ ceil(clock.left) }} s left."}

let:
  answer: {doc: the best reply, value: "line.after.steps[0]"}
  bestMove: {doc: the first choice, value: "line.top.steps[0]"}
  continuation: {doc: the move and the best play after it, value: "startingWith(move, line.after)"}

functions:
  isAvoided:
    doc: the opponent does not get to play a move soon after the best one
    params: {m: move}
    value: none(head(line.top, directReach).steps, .uci == m.uci)
  aimsAt: {doc: a move has an aim, params: {m: move, name: text}, value: "any(m.aims, .name == name)"}
  upTo: {doc: the best play after the move as far as one of its moves, params: {m: move}, value: "head(line.after, m.ply - move.ply)"}

helpers:
  isNewAnswer: {doc: the best move is met in another way, value: "line.top.steps[1].uci != answer.uci"}
  avoidsBlow:
    doc: the best move keeps clear of a mate or a tactic, and does nothing else that is as telling
    when:
      - '"allows-mate" in causes or "allows-tactic" in causes'
      - not bestMove.isCapture and none(bestMove.aims, .name in ["stops-mate", "escapes", "defends"])
  isAlike: {doc: the move seems to do just what the best one does, value: "(purpose(move) == purpose(bestMove)) ?? false"}
  inTimeTrouble: {doc: the mover is short of time, value: "clock.left <= min(troubleSeconds, troubleShare * clock.base)"}

params:
  troubleSeconds: {value: 60, min: 0, max: 1800, doc: A player with more seconds left than this is not in time trouble.}
  troubleShare: {value: 0.1, min: 0, max: 1, doc: Nor is one with more than this share of the starting time.}
