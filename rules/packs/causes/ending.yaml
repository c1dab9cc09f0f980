# The move allows a draw, lets a pawn through or gives up what decides an ending.
format: 1

causes:
  - label: allows-stalemate
    group: harm
    when: isStalemate(endOf(continuation))
    line: line.after
    marks: {red: "kingOf(after, move.opponent)"}
    reason: {use: allows-stalemate}
  - label: allows-perpetual
    group: harm
    when: [throwsWin, line.after.plies > 2, "all(line.after.steps, .side == move.side or .isCheck)"]
    line: line.after
    arrows: {red: "head(line.after, 1)"}
    reason: {use: allows-perpetual}
  - label: allows-repetition
    group: harm
    when: [throwsWin, known(repeating)]
    line: "head(line.after, repeating)"
    reason: {use: allows-repetition}
  - label: allows-fifty-moves
    group: harm
    when: [throwsWin, endOf(continuation).quietPlies >= 100]
    reason: {use: allows-fifty-moves}
  - label: lets-pawn-run
    group: harm
    when: queening.move.uci not in map(line.top.steps, .uci)
    tactic: queening.name
    squares: ["origin(line.after, queening.ply)", queening]
    line: upTo(queening.move)
    arrows: {red: "arrow(origin(line.after, queening.ply), queening.move.to)"}
    reason: {use: lets-pawn-run}
  - label: loses-material
    doc: Material goes, with no tactic that has a name.
    group: harm
    when: [extraHarm > 0 and 2 * extraHarm >= chance.gain, isDirect(harm) and not score.before.mating]
    squares: harm.won
    line: upTo(last(harm.line.steps))
    arrows: {red: "head(line.after, 1)"}
    reason: {use: loses-material}
  - label: loses-opposition
    group: harm
    when: ['aimsAt(answer, "opposition")', 'not aimsAt(line.top.steps[1], "opposition")']
    squares: [answer.to, "kingOf(after, move.side)"]
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: {use: loses-opposition}

sentences:
  allows-stalemate: "{{ move.isStalemate ? 'Gives stalemate' : 'Allows stalemate: ' + line.after.numbered }}."
  allows-perpetual: "Allows a perpetual check: {{ head(line.after, 5).numbered }}."
  allows-repetition: "Allows a draw by repetition{{ repeating > 0 ? ': ' + head(line.after, repeating).numbered : '' }}."
  allows-fifty-moves: Allows a draw by the fifty-move rule.
  lets-pawn-run: "Lets {{ the(origin(line.after, queening.ply)) }} run through: {{ upTo(queening.move).numbered }}."
  loses-material: "Loses {{ prize(harm) }} to {{ upTo(last(harm.line.steps)).numbered }}."
  loses-opposition: "Loses the opposition to {{ answer.numbered }}."

helpers:
  throwsWin: {doc: the error leaves a dead draw, value: score.after.cp == 0}
  repeating: {doc: the plies after the move until a position stands for the third time, value: "findIndex(continuation.steps, .repetitions >= 3)"}
  queening: {doc: the promotion that punishes the move, value: 'find(tactics(line.after), .isDecisive and .name == "promotion")'}

labels:
  allows-stalemate: {habit: allowed stalemate}
  allows-perpetual: {habit: allowed a perpetual check}
  allows-repetition: {habit: allowed a repetition}
  allows-fifty-moves: {habit: let fifty moves run out}
  lets-pawn-run: {habit: let a passed pawn run}
  loses-material: {habit: lost material in a run of captures}
  loses-opposition: {habit: lost the opposition}
