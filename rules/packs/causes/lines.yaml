# The two lines that every cause compares, and when an experiment counts as a proof.
format: 1

let:
  answer: {doc: the best reply, value: "line.after.steps[0]"}
  bestMove: {doc: the first choice, value: "line.top.steps[0]"}
  continuation: {doc: the move and the best play after it, value: "startingWith(move, line.after)"}

functions:
  aimsAt: {doc: a move has an aim, params: {m: move, name: text}, value: "any(m.aims, .name == name)"}
  upTo: {doc: the play after the move as far as one of its moves, params: {m: move}, value: "head(refutation, m.ply - move.ply)"}

helpers:
  playedOut: {doc: the move played out, value: settle(continuation)}
  bestOut: {doc: the first choice played out, value: settle(line.top)}
  refutation: {doc: the opponent's part of the first, value: "tail(playedOut, 1)"}
  settle:
    doc: a line played out to a quiet position, or as it is where there is no chess engine to do that
    params: {l: line}
    value: "let start = head(l, trustedPlies); playOut(start, playOutPlies - start.plies, max(playOutDepth, depth - 7)) ?? l"
  trialDepth: {doc: the depth of the other experiments, value: "max(proofDepth, depth - 5)"}
  passing: {doc: the best play had the mover passed, value: "search(passed(board), trialDepth)"}

  outlook: {doc: the expected points of some centipawns, params: {x: number}, value: logistic(0.00368208 * x)}
  regained:
    doc: the expected points that come back with a score, up to those that the mover had
    params: {x: number}
    value: outlook(min(x, score.before.cp)) - outlook(score.after.cp)
  matters:
    doc: that is more than searches differ by
    params: {x: number}
    value: regained(x) >= leastRegained or min(x, score.before.cp) - score.after.cp >= plainLoss
  isRealLoss: {doc: so is what the move loses, value: matters(score.before.cp)}
  shareOf:
    doc: what comes back with a score, as a share of what the move loses
    params: {x: number}
    value: regained(x) / regained(score.before.cp)
  explains:
    doc: with the cause undone the score is this, which brings back most of the loss
    params: {x: number}
    value: matters(x) and shareOf(x) >= provedShare

params:
  playOutPlies: {value: 12, min: 4, max: 30, doc: The plies to which each of the two lines is played out.}
  trustedPlies: {value: 8, min: 2, max: 30, doc: How many of those come from the search that judged the move.}
  playOutDepth: {value: 9, min: 1, max: 30, doc: The depth of the search for each further one.}
  proofDepth: {value: 11, min: 1, max: 30, doc: The depth of the other experiments.}
  provedShare:
    value: 0.6
    min: 0.5
    max: 1
    doc: The share of the loss that must come back when a cause is undone. It is over half, since a deeper search may find less.
  leastRegained: {value: 0.05, min: 0, max: 1, doc: The expected points that must come back.}
  plainLoss: {value: 250, min: 0, max: 2000, doc: "Or these centipawns, which count in a game that is decided too."}
