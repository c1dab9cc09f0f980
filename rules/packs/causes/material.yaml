# What each line wins, and by which tactic.
format: 1

functions:
  combinationIn:
    doc: the tactic by which a line wins its first material, or else its later material
    params: {l: line}
    value: winnerIn(firstGain(l, 3)) ?? winnerIn(firstGain(l, tacticReach)) ?? winnerIn(l)
  firstGain:
    doc: a line as far as the material that it wins within some plies, and one ply more
    params: {l: line, plies: number}
    value: head(l, spoils(l, l.steps[0].side, plies).line.plies + 1)
  winnerIn:
    doc: the most particular tactic by which a line wins its material; an overload goes by the deflection that it is
    params: {l: line}
    value: >-
      let found = filter(tactics(l), .isDecisive and .ply < tacticReach and known(doing(#)));
      find(found, .name != "overload") ?? found[0]
  isBorneOut:
    doc: a tactic comes within two moves, or the scores show what it wins; the end of a long line is often noise
    params: {t: tactic}
    value: t.ply <= 3 or shows(t.gain)
  shows:
    doc: the move costs enough for so many pawns of material to be at stake
    params: {gain: number}
    value: 100 * (gain - 1) <= materialDoubt * (score.before.cp - score.after.cp)
  isDirect:
    doc: material is won soon enough to be the point of a line, and the scores bear it out
    params: {s: spoils}
    value: s.line.plies <= directReach and shows(s.gain)
  story:
    doc: a line up to its tactic, and on to the one that this sets up
    params: {l: line, t: tactic}
    value: >-
      head(l, t.ply).numbered + ", " + doing(t) + ((let next = followUp(l, t);
      ", and " + tail(head(l, next.ply), t.ply).numbered + ", " + doing(next)) ?? "")
  followUp:
    doc: the tactic on the move after another
    params: {l: line, t: tactic}
    value: find(tactics(l), .isDecisive and .ply == t.ply + 2 and .name != t.name and known(doing(#)))
  shown:
    doc: a line as far as it shows a tactic and its fruit
    params: {l: line, t: tactic}
    value: head(l, max(t.ply, spoils(l, t.move.side, t.ply + 2).line.plies))

helpers:
  harm:
    doc: what the opponent wins by the move, where a plain recapture is no gain for the mover
    value: "spoils(move.isRecapture and answer.to != move.to ? line.after : continuation, move.opponent, tacticReach)"
  gains: {doc: what the mover wins by the move, value: "spoils(continuation, move.side, tacticReach)"}
  chance: {doc: what the best move wins, value: "spoils(line.top, move.side, tacticReach)"}
  extraHarm:
    doc: the material that is lost, beyond what the best move loses too
    value: harm.gain - spoils(line.top, move.opponent, tacticReach).gain

params:
  tacticReach: {value: 8, min: 1, max: 30, doc: A cause counts the material that is won within this many plies.}
  directReach: {value: 6, min: 1, max: 30, doc: The same where no tactic with a name wins it.}
  materialDoubt: {value: 1.5, min: 1, max: 10, doc: "Beyond a pawn, the material that a long line wins may be this many times what the score shows."}
