# What earlier causes were made of. No rule gives them now, and none of this is listed. It is here
# because stored rule files read these names and place their rules by these ids, and because a
# comment in these words is known as kibitz's own when its PGN is reviewed again.
format: 1

causes:
  - {id: misses-capture, label: misses-piece, group: [chance, dwarfed], reason: {use: misses-piece}}
  - {id: lets-pawn-advance, label: lets-pawn-run, group: [harm, chance], reason: {use: lets-pawn-advance}}
  - {label: exposes-king, group: [harm, chance], reason: {use: exposes-king}}
  - {label: loses-castling, group: [harm, chance], reason: {use: loses-castling}}
  - {label: allows-initiative, group: [harm, chance], reason: {use: allows-initiative}}
  - {label: allows-outpost, group: [harm, chance], reason: {use: allows-outpost}}
  - {label: cedes-file, group: [harm, chance], reason: {use: cedes-file}}
  - {label: loses-activity, group: [harm, chance], reason: {use: loses-activity}}
  - {label: allows-activity, group: [harm, chance], reason: {use: allows-activity}}
  - {id: misplaces-piece, label: loses-activity, group: [harm, chance], reason: {use: misplaces-piece}}
  - {label: loses-time, group: [harm, chance], reason: {use: loses-time}}
  - {label: allows-passed-pawn, group: [harm, chance], reason: {use: allows-passed-pawn}}
  - {label: weakens-pawns, group: [harm, chance], reason: {use: weakens-pawns}}
  - {label: loses-bishop-pair, group: [harm, chance], reason: {use: loses-bishop-pair}}
  - {label: neglects-development, group: [harm, chance], reason: {use: neglects-development}}
  - {id: allows-plain-tactic, label: allows-tactic, group: harm, reason: {use: allows-plain-tactic}}

sentences:
  misses-promotion: "Misses {{ firstChoice }}, making a {{ bestMove.promotion }}."
  misses-material: "Misses {{ chance.line.numbered }}, which wins {{ prize(chance) }}."
  hangs-to-mate: "Leaves {{ the(pieceAt(after, hung)) }} without a guard."
  lets-pawn-advance: "Lets a passed pawn advance: {{ upTo(runner).numbered }}."
  exposes-king: "Lets {{ capital(move.opponent) }}'s pieces close in on the king: {{ sequel.numbered }}."
  loses-castling: "Gives up the right to castle{{ canCastle(after, move.side) ? ' after ' + sequel.numbered : '' }}."
  weakens-king: "Weakens the pawn cover of the king{{ shelter(after) < shelter(board) ? '' : ' after ' + sequel.numbered }}."
  loses-material: "Loses {{ prize(harm) }} to {{ upTo(last(harm.line.steps)).numbered }}."
  allows-initiative: >-
    Gives {{ capital(move.opponent) }} the initiative with {{ answer.numbered }}{{ (', which ' + does(answer, menace)) ?? '' }}.
  allows-outpost: "Gives a knight the outpost {{ outpostMove.to }}: {{ upTo(outpostMove).numbered }}."
  cedes-file: "Leaves the open {{ fileOf(fileMove.to) }}-file to {{ capital(move.opponent) }}: {{ upTo(fileMove).numbered }}."
  loses-activity: "Leaves {{ the(destination(ownLine, cramped)) }} short of squares after {{ sequel.numbered }}."
  allows-activity: "Lets {{ capital(move.opponent) }}'s {{ freed.name }} become active after {{ sequel.numbered }}."
  misplaces-piece: "The {{ move.piece }} has less scope on {{ move.to }} than on {{ destination(head(line.top, 1), move.from).square }}."
  poor-trade: "The trade on {{ move.to }} helps {{ capital(move.opponent) }}."
  loses-time: "Loses time: {{ answer.numbered }} chases {{ the(chased) }} away."
  allows-passed-pawn: "Gives {{ capital(move.opponent) }} a passed pawn on the {{ fileOf(newPasser) }}-file after {{ sequel.numbered }}."
  weakens-pawns: >-
    Leads to {{ newWeakPawn in doubledPawns(outcome, move.side) ? 'doubled pawns' : 'an isolated pawn' }} on the {{
    fileOf(newWeakPawn) }}-file after {{ sequel.numbered }}.
  loses-bishop-pair: "Gives up the bishop pair after {{ sequel.numbered }}."
  neglects-development: "Neglects development: {{ the(laggard) }} is still at home."
  allows-plain-tactic: "Allows {{ answer.numbered }}, which {{ does(answer, plainBlow) }}."
  former-wordings:
    - "{{ firstChoice }} was best{{ avoidsBlow ? ': it avoids that' : ': it ' + purpose(bestMove) }}."
    - "{{ capital(purpose(move)) }}."
    - The first choice.
    - Nothing is better.

functions:
  settled:
    params: {l: line}
    cases:
      - {when: l.plies >= positionReach, value: "head(l, positionReach + (findIndex(tail(l, positionReach).steps, not .isRecapture) ?? 0))"}
  foothold:
    params: {l: line, name: text}
    value: find(l.steps, .side == move.opponent and aimsAt(#, name))
  keepsCastling:
    params: {l: line}
    value: any(l.steps, .isCastling and .side == move.side) or canCastle(endOf(l), move.side)
  besiegers: {params: {b: board}, value: "len(kingAttackers(b, move.side))"}
  farthest:
    params: {b: board}
    value: "last(sort(map(passedPawns(b, move.opponent), rankOf(#, move.opponent)))) ?? 0"
  shelter: {params: {b: board}, value: "len(kingShelter(b, move.side))"}
  isAvoided:
    params: {m: move}
    value: none(head(line.top, directReach).steps, .uci == m.uci)
  isBorneOut:
    params: {t: tactic}
    value: t.ply <= 3 or shows(t.gain)
  shows:
    params: {gain: number}
    value: 100 * (gain - 1) <= materialDoubt * (score.before.cp - score.after.cp)
  isDirect:
    params: {s: spoils}
    value: s.line.plies <= directReach and shows(s.gain)
  shown:
    params: {l: line, t: tactic}
    value: head(l, max(t.ply, spoils(l, t.move.side, t.ply + 2).line.plies))
  lead: {params: {b: board}, value: "mobility(b, move.side) - mobility(b, move.opponent)"}
  scope: {params: {l: line, p: piece}, value: "freedom(endOf(l), destination(l, p))"}
  scopeLost: {params: {p: piece}, value: "scope(bestLine, p) - scope(ownLine, p)"}
  hasPair: {params: {b: board, s: side}, value: 'count(pieces(b, s), .name == "bishop") > 1'}
  passers: {params: {b: board}, value: "len(passedPawns(b, move.opponent))"}
  weakPawns: {params: {b: board}, value: "concat(doubledPawns(b, move.side), isolatedPawns(b, move.side))"}

helpers:
  merit:
    cases:
      - {when: move.isCheckmate, value: '"checkmate"'}
      - {when: "(continuation.plies % 2 == 1 and last(continuation.steps).isCheckmate) ?? false", value: '"mate"'}
      - {when: "score.after.mating ?? false", value: '"distant-mate"'}
      - {when: "score.after.mated ?? false", value: '""'}
      - {when: "(ownBlow.ply <= 3 and gains.gain > 0) ?? false", value: '"tactic"'}
      - {value: 'len(move.aims) > 0 ? "aim" : ""'}
  grabbed: {value: "move.won - exchange(after, move.to).gain"}
  ownLine: {value: settled(continuation)}
  bestLine: {value: settled(line.top)}
  sequel: {value: "tail(ownLine, 1)"}
  outcome: {value: endOf(ownLine)}
  bestOutcome: {value: endOf(bestLine)}
  sameMaterial:
    value: abs(balance(outcome, move.side) - balance(bestOutcome, move.side)) <= 1
  facesQueen: {value: 'any(pieces(outcome, move.opponent), .name == "queen")'}
  runner: {value: 'foothold(ownLine, "passed-pawn")'}
  isNewAnswer: {value: "line.top.steps[1].uci != answer.uci"}
  extraHarm:
    value: harm.gain - spoils(line.top, move.opponent, tacticReach).gain
  menace: {value: 'find(answer.aims, .name in ["threatens-mate", "forks", "pins", "attacks"])'}
  outpostMove: {value: 'foothold(ownLine, "outpost")'}
  fileMove: {value: 'foothold(ownLine, "open-file")'}
  outplayed:
    when: [sameMaterial and not outcome.inCheck and not bestOutcome.inCheck, "lead(bestOutcome) - lead(outcome) >= scopeGap"]
  cramped: {value: "last(sortBy(pieces(board, move.side), scopeLost(#) ?? 0))"}
  freed: {value: "first(sortBy(pieces(board, move.opponent), scopeLost(#) ?? 0))"}
  chased: {value: 'find(answer.aims, .name == "attacks").piece'}
  newWeakPawn:
    value: "let files = map(weakPawns(board), fileOf(#)); find(weakPawns(outcome), fileOf(#) not in files)"
  newPasser:
    value: >-
      let old = map(passedPawns(board, move.opponent), destination(ownLine, #) ?? #); find(passedPawns(outcome, move.opponent), # not
      in old)
  laggard:
    value: "find(undeveloped(outcome, move.side), # not in undeveloped(bestOutcome, move.side))"
  plainBlow: {value: plainAim(answer)}
  hungComesBack:
    value: any(head(line.after, positionReach).steps, .side == move.side and .won >= value(hung.name) and aimsAt(#, "captures"))
  hungIsLost:
    when:
      - move.isRecapture or hung.gain > move.won
      - not hungComesBack or any(tactics(line.after), .name == "hanging-piece" and .ply == 1 and .isDecisive)
      - costsMaterial or isAvoided(answer)
  wasAttacked:
    value: any(hanging(board, move.side), .square == hung.square)
  costsMaterial: {value: extraHarm + chance.gain - gains.gain > 0}

params:
  positionReach: {value: 4, min: 1, max: 12, doc: The plies after which the positions of the two lines are compared.}
  runnerRank: {value: 5, min: 2, max: 7, doc: The rank from which a passed pawn's advance is a cause.}
  directReach: {value: 6, min: 1, max: 30, doc: The same where no tactic with a name wins it.}
  materialDoubt:
    value: 1.5
    min: 1
    max: 10
    doc: Beyond a pawn, the material that a long line wins may be this many times what the score shows.
  scopeGap: {value: 3, min: 1, max: 20, doc: The safe moves by which the two lines must differ for a piece's activity to be a cause.}
