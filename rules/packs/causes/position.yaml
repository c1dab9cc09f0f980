# Where no material changes hands, three experiments can still find the point: forbid the best
# reply, forbid the best move, or pass in place of the move.
format: 1

causes:
  - label: wrong-recapture
    group: [harm, chance]
    when: [isWrongRecapture, isRealLoss]
    kind: position
    proof: {test: other-recapture, share: 1, text: {use: by-other-move}, lines: [continuation, line.top]}
    squares: [move.to, bestMove.from]
    line: head(line.after, 1)
    arrows: {green: bestMove}
    reason: [{use: wrong-piece}, {use: what-the-reply-does}]
  - label: bad-ending
    doc: The move trades into an ending, and most of the loss goes if the pieces stay on.
    group: [harm, chance]
    when: [known(endingOf(continuation)), not known(endingOf(line.top)), doesHarm]
    kind: position
    proof: &passing {test: pass, share: shareOf(passing.score.cp), text: {use: by-passing}, lines: [continuation, passing]}
    squares: move.to
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: {use: trades-into-ending}
  - label: loses-opposition
    group: [harm, chance]
    when: ['aimsAt(answer, "opposition")', restsOnReply]
    kind: position
    proof: &reply
      test: only-reply
      share: shareOf(otherReply.score.cp)
      text: {use: by-reply}
      lines: [continuation, "startingWith(move, otherReply)"]
    squares: [answer.to, "kingOf(after, move.side)"]
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: {use: loses-opposition}
  - label: allows-reply
    doc: Without the best reply, most of the loss is gone.
    group: harm
    when: [isSharp or not missesMaterial and not score.before.mating, restsOnReply]
    kind: position
    proof: *reply
    tactic: earlyTactic(line.after).name ?? hungTactic
    squares: [answer.to, earlyTactic(line.after)]
    line: head(line.after, 3)
    arrows: {red: answer}
    reason: [{use: allows-the-reply}, {when: not isSharp, use: why-not-back}, {use: left-its-post}]
  - label: misses-move
    doc: Without the best move, most of the loss is there anyway.
    group: [chance, dwarfed]
    when: [not losesMaterial, restsOnBest]
    kind: position
    proof: {test: only-move, share: shareOf(withBest), text: {use: by-best}, lines: [line.top, otherMove]}
    tactic: earlyTactic(line.top).name
    squares: [bestMove.from, bestMove.to, earlyTactic(line.top)]
    line: head(line.top, 3)
    arrows: {green: bestMove}
    reason: {use: misses-the-move}
  - label: weakens-king
    doc: A pawn leaves the king's cover, and leaving it where it was would be much better.
    group: [harm, chance]
    when:
      - any(kingShelter(board, move.side), .square == move.from)
      - not isCentral(kingOf(board, move.side)) and hasQueen(board, move.opponent)
      - doesHarm
    kind: position
    proof: *passing
    squares: [move.from, "kingOf(after, move.side)"]
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: [{use: opens-the-king}, {use: what-the-reply-does}]
  - label: poor-trade
    doc: The move starts a trade, and passing would be much better.
    group: [harm, chance]
    when: [move.isCapture and not move.isRecapture and answer.to == move.to, doesHarm]
    kind: position
    proof: *passing
    squares: move.to
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: {use: trade-does-harm}
  - label: worsens-piece
    doc: A man moves, and leaving it where it was would be much better.
    group: [harm, chance]
    when: [not move.isCapture and not move.isCastling, doesHarm]
    kind: position
    proof: *passing
    squares: [move.from, move.to]
    line: head(line.after, 1)
    marks: {yellow: move.from}
    reason: [{use: stood-better}, {use: what-the-reply-does}]

sentences:
  trades-into-ending: "Trades into {{ endingOf(continuation) }}{{ score.after.cp <= -wonScore ? ' that is lost' : '' }}."
  loses-opposition: "Loses the opposition to {{ answer.numbered }}."
  allows-the-reply: "Allows {{ told(line.after) }}."
  misses-the-move: >-
    Misses {{ story(line.top, earlyTactic(line.top)) ?? (firstChoice + ', which ' + ownEffectOf(line.top)) ?? head(line.top,
    3).numbered }}.
  opens-the-king: "Weakens the king's cover: the pawn stood better on {{ move.from }}."
  trade-does-harm: "The trade on {{ move.to }} helps {{ capital(move.opponent) }}: even passing would be better."
  stood-better: "The {{ move.piece }} stood better on {{ move.from }}: even passing would be better."
  by-reply:
    - "Without {{ answer.numbered }}, {{ capital(move.side) }} would be {{ standing(otherReply.score) }}."
    - {when: replyFails, say: "After {{ firstChoice }} it would fail to {{ sameReply.steps[1].numbered }}."}
  by-best: >-
    Without {{ firstChoice }}, the best is {{ otherMove.steps[0].numbered }}, and {{ capital(move.side) }} is {{
    standing(otherMove.score) }}.

helpers:
  otherReply: {doc: the best play after the move without the best reply, value: "searchWithout(after, answer, trialDepth)"}
  restsOnReply:
    doc: the loss goes with that reply, which is neither a matter of course nor as good after the first choice
    when:
      - isSharp or not answer.isRecapture and ((answer.aims[0].name != "escapes") ?? true)
      - isSharp or line.top.steps[1].uci != answer.uci
      - explains(otherReply.score.cp)
      - isSharp or outlook(otherReply.score.cp) <= outlook(score.before.cp) + forcedReply
  isSharp: {doc: the reply starts a tactic, value: known(earlyTactic(line.after)) or isWindmill(line.after)}
  sameReply: {doc: the same reply to the first choice, value: "searchAmong(bestMove.after, answer, trialDepth)"}
  replyFails: {doc: there it is an error, value: outlook(sameReply.score.cp) >= outlook(score.before.cp) + forcedReply}
  otherMove: {doc: the best play without the first choice, value: "searchWithout(board, bestMove, trialDepth)"}
  withBest:
    doc: the score of the move with the first choice's lead over that
    value: score.after.cp + score.before.cp - otherMove.score.cp
  restsOnBest: {doc: that lead is most of the loss, value: explains(withBest)}

labels:
  wrong-recapture: {habit: took back with the wrong man}
  bad-ending: {habit: traded into a bad ending}
  loses-opposition: {habit: lost the opposition}
  allows-reply: {habit: overlooked a strong reply}
  misses-move: {habit: missed the one strong move}
  weakens-king: {habit: weakened the king's pawn cover}
  poor-trade: {habit: made a trade that helped the opponent}
  worsens-piece: {habit: moved a piece or a pawn to a worse square}

params:
  forcedReply:
    value: 0.12
    min: 0
    max: 1
    doc: A reply is a matter of course if any other is this many expected points worse than the game was before.
