# Which tactic wins a line's material, or leads to its mate.
format: 1

functions:
  combinationIn:
    doc: the tactic by which a line wins its first material, or else its later material
    params: {l: line}
    value: >-
      winnerIn(head(l, 2)) ?? winnerIn(firstGain(l, 3)) ?? plainTactic(l) ?? winnerIn(firstGain(l, tacticReach)) ?? winnerIn(l)
        ?? slowWinner(l, 1) ?? slowWinner(l, 3) ?? ifTakenBack(l)
  firstGain:
    doc: a line as far as the material that it wins within some plies, and one ply more
    params: {l: line, plies: number}
    value: head(l, spoils(l, l.steps[0].side, plies).line.plies + 1)
  winnerIn:
    doc: the most particular tactic by which a line wins its material; an overload goes by the deflection that it is
    params: {l: line}
    value: >-
      let found = filter(tactics(l), .isDecisive and .ply < tacticReach and (.ply <= 3 or .gain != 1) and known(doing(#)));
      find(found, .name != "overload") ?? found[0]
  story:
    doc: a line up to its tactic, and on to the one that this sets up
    params: {l: line, t: tactic}
    value: >-
      head(l, t.ply).numbered + ", " + doing(t) + ((let next = followUp(l, t);
      ", and " + tail(head(l, next.ply), t.ply).numbered + ", " + doing(next)) ?? (", and " + doing(pinBeside(l, t))) ?? "")
  followUp:
    doc: the tactic that collects on the move after another
    params: {l: line, t: tactic}
    value: >-
      find(tactics(l), .isDecisive and .ply == t.ply + 2 and known(doing(#))
        and .name not in [t.name, "attraction", "clearance", "intermezzo", "overload"])
  mateIn:
    doc: the pattern of a line's mate, or else the tactic that leads to it
    params: {l: line}
    value: find(tactics(l), .isDecisive)
  keyOf:
    doc: the early tactic by which a mating line gives something up, or uses a pin or an uncovered line
    params: {l: line}
    value: >-
      find(tactics(l), .isDecisive and .ply <= 3 and not .move.isCheckmate and known(doing(#))
        and (len(.move.offers) > 0 or .name in ["pin", "double-check", "discovered-attack"]))
  plainAim:
    doc: a move's safe fork of two greater men, or its pin of one to the king
    params: {m: move}
    value: >-
      find(m.aims, (.name == "forks" and count(m.forks, .value > value(m.piece)) > 1)
        or (.name == "pins" and .piece.value > value(m.piece) + 1 and m.pins[0].behind.name == "king"))

helpers:
  plainTactic:
    doc: the fork, pin or discovery by which a line's first move wins by force, though the chess engine may cash it in some other way
    params: {l: line}
    value: >-
      find(tactics(head(l, 1)), .name + "s" == (plainAim(l.steps[0]).name ?? "")
        or .name == "discovered-attack" and .pieces[0].name != .pieces[1].name
          and (aimsAt(.move, "captures") and .move.isCheck or aimsAt(.move, "attacks")))
  pinBeside:
    doc: the pin without which the man that plays another tactic would be taken
    params: {l: line, t: tactic}
    value: find(tactics(l), .name == "pin" and .isDecisive and .ply == t.ply and t.name != "pin" and last(.squares) == t.move.to)
  earlyTactic:
    doc: a tactic in the first two moves of a line that wins a piece, whatever comes after
    params: {l: line}
    value: >-
      find([winnerIn(head(l, 3)) ?? winnerIn(head(l, 5)) ?? winnerIn(head(l, quotedPlies))], .ply <= 5 and .gain > 1)
        ?? slowWinner(head(l, tacticReach), 1) ?? ifTakenBack(l) ?? plainTactic(l)
        ?? find(tactics(head(l, 5)), .ply == 1 and .move.offer.isMoved and .name in ["attraction", "deflection", "removes-defender"])
  takenBack:
    doc: a line's first move met by the natural recapture, which the line avoids
    params: {l: line}
    value: >-
      let m = l.steps[0];
      let recapture = find([exchange(m.after, m.to).line.steps[0]], l.steps[1].to != m.to);
      startingWith(m, searchAmong(m.after, recapture, playOutDepth))
  ifTakenBack: {doc: the tactic that shows then, params: {l: line}, value: "find([winnerIn(head(takenBack(l), 4))], .ply == 1)"}
  afterTakenBack:
    doc: the one that answers the recapture
    params: {l: line}
    value: find([winnerIn(head(tail(takenBack(l), 2), 4))], .ply == 1)
  slowWinner:
    doc: a tactic at some ply of a line that catches a man which the line wins, however much later
    params: {l: line, ply: number}
    value: >-
      let won = spoils(l, l.steps[0].side, l.plies).won;
      find(tactics(head(l, ply)), .ply == ply and known(doing(#))
        and any(.pieces, let man = #; any(won, .name == man.name and .side == man.side)
          and not known(destination(tail(l, ply), man))))

params:
  tacticReach: {value: 8, min: 1, max: 30, doc: A tactic is named if it comes within this many plies.}
