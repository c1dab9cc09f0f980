# The move allows a mate or a tactic.
format: 1

causes:
  - label: allows-mate
    group: [harm, dwarfed]
    when: score.after.mated
    tactic: mateIn(line.after).name ?? "mate"
    squares: mateIn(line.after)
    line: line.after
    arrows: {red: "head(line.after, 1)"}
    reason: {use: allows-mate}
  - label: allows-tactic
    doc: A named tactic wins material that the best move keeps.
    group: harm
    when: [isBorneOut(blow), isAvoided(blow.move) or extraHarm > 0, "(blow.gain + 1 >= hung.gain) ?? true"]
    tactic: blow.name
    squares: blow
    line: "shown(line.after, blow)"
    arrows: {red: ["head(line.after, blow.ply)", blow]}
    reason: {use: allows-tactic}
  - id: allows-plain-tactic
    label: allows-tactic
    doc: A fork or a pin wins by force, though the chess engine may cash it in some other way.
    group: harm
    when: [known(plainBlow), isAvoided(answer)]
    tactic: 'plainBlow.name == "forks" ? "fork" : "pin"'
    squares: [answer.to, plainBlow.piece, answer.forks]
    line: head(line.after, 1)
    arrows: {red: [answer, "arrow(answer.to, plainBlow.piece)", "map(answer.forks, arrow(answer.to, #))"]}
    reason: {use: allows-plain-tactic}

sentences:
  allows-mate:
    - "Allows {{ mateName(mateIn(line.after)) ?? 'mate' }} in {{ -score.after.mate }}{{ toMate(line.after) ?? '' }}."
    - "The key is {{ keyOf(line.after).move.numbered }}, {{ doing(keyOf(line.after)) }}."
    - {when: score.threat.mated, say: Mate was threatened before the move too.}
  allows-tactic:
    - "Allows {{ story(line.after, blow) }}{{ (', which wins ' + prize(harm)) ?? '' }}."
    - {when: [blow.ply == 1, wasThreatened], use: old-threat}
  allows-plain-tactic: "Allows {{ answer.numbered }}, which {{ does(answer, plainBlow) }}."
  old-threat: The threat was there before the move.

functions:
  plainAim:
    doc: a move's safe fork of two greater men, or its pin of one to the king
    params: {m: move}
    value: >-
      find(m.aims, (.name == "forks" and count(m.forks, .value > value(m.piece)) > 1)
        or (.name == "pins" and .piece.value > value(m.piece) + 1 and m.pins[0].behind.name == "king"))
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

helpers:
  blow: {doc: the tactic that punishes the move, value: combinationIn(line.after)}
  plainBlow: {doc: the reply's own fork or pin, value: plainAim(answer)}
  wasThreatened: {doc: the best reply was a threat before the move, value: "line.threat.steps[0].uci == answer.uci"}

labels:
  allows-mate: {habit: allowed a forced mate}
  allows-tactic: {habit: "allowed {tactic}"}
