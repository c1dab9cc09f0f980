# The move lets a better game be drawn, or misses the way to draw a worse one.
format: 1

causes:
  - label: allows-stalemate
    group: [harm, dwarfed]
    when: [throwsWin, isStalemate(endOf(continuation))]
    kind: draw
    proof: &drawn {test: play-out, share: 1, text: [{use: by-draw}, {use: by-other-move}], lines: [playedOut, line.top]}
    line: line.after
    marks: {red: "kingOf(after, move.opponent)"}
    reason: {use: allows-stalemate}
  - label: allows-perpetual
    group: [harm, dwarfed]
    when: [throwsWin, checksForEver(line.after) or checksForEver(refutation)]
    kind: draw
    proof: *drawn
    line: refutation
    arrows: {red: answer}
    reason: [{use: allows-perpetual}, {use: stalemate-if-taken}]
  - label: allows-repetition
    group: [harm, dwarfed]
    when: [throwsWin, known(repeating)]
    kind: draw
    proof: *drawn
    line: "head(line.after, repeating)"
    reason: {use: allows-repetition}
  - label: allows-fifty-moves
    group: [harm, dwarfed]
    when: [throwsWin, endOf(continuation).quietPlies >= 100]
    kind: draw
    proof: *drawn
    reason: {use: allows-fifty-moves}
  - label: misses-draw
    group: [chance, dwarfed]
    when: [abs(score.before.cp) <= drawScore, isRealLoss, checksForEver(bestOut) or isStalemate(endOf(bestOut))]
    kind: draw
    proof: {test: play-out, share: 1, text: {use: by-other-move}, lines: [playedOut, bestOut]}
    line: bestOut
    arrows: {green: bestMove}
    reason: {use: misses-the-draw}

sentences:
  allows-stalemate: "{{ move.isStalemate ? 'Gives stalemate' : 'Allows stalemate: ' + line.after.numbered }}."
  allows-perpetual: "Allows a perpetual check: {{ head(lap(line.after), 5).numbered }}."
  stalemate-if-taken:
    when: "any(lap(line.after).steps, let m = #; any(capturers(m.after, m.to), isStalemate(afterCapture(m.after, #, m.to))))"
    say: Taking the {{ answer.piece }} would be stalemate.
  allows-repetition: "Allows a draw by repetition{{ repeating > 0 ? ': ' + head(line.after, repeating).numbered : '' }}."
  allows-fifty-moves: Allows a draw by the fifty-move rule.
  misses-the-draw: "Misses a draw by {{ isStalemate(endOf(bestOut)) ? 'stalemate' : 'perpetual check' }}: {{ head(lap(bestOut), 5).numbered }}."
  by-draw: Played out, the game is drawn.

helpers:
  throwsWin: {doc: the error leaves a dead draw, value: "abs(score.after.cp) <= drawScore and isRealLoss"}
  repeating:
    doc: the plies after the move until a position stands for the third time
    value: findIndex(continuation.steps, .repetitions >= 3)
  checksForEver:
    doc: a line is level, and the side that starts it gives check until a position comes round again, or all along it
    params: {l: line}
    value: "abs(l.score.cp) <= drawScore and l.plies > 3 and all(lap(l).steps[1:], .side != l.steps[0].side or .isCheck)"
  lap:
    params: {l: line}
    value: head(l, (find(tail(l, 3).steps, .repetitions > 1).ply - l.steps[0].ply + 1) ?? playOutPlies)

labels:
  allows-stalemate: {habit: allowed stalemate}
  allows-perpetual: {habit: allowed a perpetual check}
  allows-repetition: {habit: allowed a repetition}
  allows-fifty-moves: {habit: let fifty moves run out}
  misses-draw: {habit: missed a way to force a draw}

params:
  drawScore: {value: 40, min: 0, max: 100, doc: A chess engine may score a forced draw this many centipawns from zero.}
