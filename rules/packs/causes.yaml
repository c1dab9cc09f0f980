# Why a move is an error, and what a good one does, as a coach would say it. Any philosophy
# can use this pack: an error is a move whose grade or badge has the tone of one.
#
# Each cause compares the line after the move with the line after the best move. An error
# gets at most one "harm" that it allows and one "chance" that it misses. What it gives up in
# position is in both groups, so it is said only where there is nothing else to say. A capture
# that is missed is "dwarfed" by a mate that is allowed.
format: 1
use: [sentences]

causes:
  # What the move allows.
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
  - label: ignores-threat
    doc: A man that was attacked stays where it is, and is lost.
    group: harm
    when: [hungIsLost, wasAttacked]
    tactic: hungTactic
    squares: hung
    line: hung.line
    arrows: {red: answer}
    marks: {red: hung}
    reason: {use: ignores-attack}
  - label: losing-trade
    doc: The move captures, and the recapture takes more.
    group: harm
    when: [hung.square == move.to and move.isCapture, "hung.gain > move.won", not hungComesBack]
    tactic: 'move.captured == "pawn" and len(hung.line.moves) == 1 ? hungTactic : ""'
    squares: hung
    line: hung.line
    arrows: {red: answer}
    reason: {use: losing-trade}
  - label: hangs-piece
    doc: The move puts a man where it is lost, or takes its guard away.
    group: harm
    when: [hungIsLost, hung.square != move.to or not move.isCapture]
    tactic: hungTactic
    squares: hung
    line: hung.line
    arrows: {red: answer}
    marks: {red: hung}
    reason: {use: hangs-piece}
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

  # What the move misses.
  - label: misses-mate
    group: chance
    when: score.before.mating and not score.after.mating
    tactic: mateIn(line.top).name ?? "mate"
    squares: mateIn(line.top)
    line: line.top
    arrows: {green: bestMove}
    reason: {use: misses-mate}
  - label: misses-tactic
    group: chance
    when: [missesMaterial and isBorneOut(missedBlow), "not freePiece or missedBlow.gain >= bestMove.won"]
    tactic: missedBlow.name
    squares: missedBlow
    line: "shown(line.top, missedBlow)"
    arrows: {green: "head(line.top, missedBlow.ply)"}
    reason: {use: misses-tactic}
  - label: misses-piece
    doc: A man could simply have been taken, or taken back.
    group: [chance, dwarfed]
    when: [missesMaterial, freePiece]
    tactic: 'bestMove.captured == "pawn" or bestMove.isRecapture ? "" : "hanging-piece"'
    squares: bestMove.capturedOn
    line: head(line.top, 1)
    arrows: {green: bestMove}
    reason: {use: misses-piece}
  - id: misses-promotion
    label: misses-tactic
    group: chance
    when: [missesMaterial, bestMove.isPromotion]
    tactic: '"promotion"'
    squares: [bestMove.from, bestMove.to]
    line: head(line.top, 1)
    arrows: {green: bestMove}
    reason: {use: misses-promotion}
  - label: misses-material
    group: [harm, chance]
    when: [missesMaterial, isDirect(chance)]
    squares: chance.won
    line: chance.line
    arrows: {green: bestMove}
    reason: {use: misses-material}

  - id: misses-capture
    label: misses-piece
    doc: The best move takes a loose man, though the line gives something back.
    group: [chance, dwarfed]
    when: [freePiece, "move.won < bestMove.won and (bestMove.won > 1 or extraHarm <= 0)"]
    squares: bestMove.capturedOn
    line: head(line.top, 1)
    arrows: {green: bestMove}
    reason: {use: misses-piece}

  - id: hangs-to-mate
    label: hangs-piece
    doc: The mating attack starts by taking a piece that has no guard.
    group: chance
    when: [score.after.mated, 'hung.name != "pawn" and len(defenders(after, hung)) == 0']
    tactic: hungTactic
    squares: hung
    marks: {red: hung}
    reason: {use: hangs-to-mate}

  # What the move gives up, where the two lines differ after a few moves.
  - id: lets-pawn-advance
    label: lets-pawn-run
    group: [harm, chance]
    when:
      - rankOf(runner.to, move.opponent) >= runnerRank
      - rankOf(runner.to, move.opponent) > farthest(bestOutcome) or (runner.uci == answer.uci and isNewAnswer)
    squares: runner.to
    line: upTo(runner)
    arrows: {red: runner}
    reason: {use: lets-pawn-advance}
  - label: exposes-king
    doc: More enemy pieces come to bear on the king.
    group: [harm, chance]
    when: >-
      facesQueen and besiegers(outcome) > max(besiegers(board), besiegers(bestOutcome), 1)
      and any(sequel.steps, not .isRecapture and .to in map(kingAttackers(outcome, move.side), .square))
    squares: ["kingOf(outcome, move.side)", "kingAttackers(outcome, move.side)"]
    line: sequel
    arrows: {red: sequel}
    reason: {use: exposes-king}
  - label: loses-castling
    group: [harm, chance]
    when: [facesQueen, not keepsCastling(ownLine), keepsCastling(bestLine)]
    squares: kingOf(after, move.side)
    line: sequel
    reason: {use: loses-castling}
  - label: weakens-king
    doc: A king on the wing loses some of the pawns in front of it.
    group: [harm, chance]
    when: [facesQueen, 'fileOf(kingOf(board, move.side)) not in ["d", "e"]', "shelter(outcome) < min(shelter(board), shelter(bestOutcome)) and kingOf(outcome, move.side) == kingOf(after, move.side)"]
    squares: kingOf(outcome, move.side)
    line: sequel
    reason: {use: weakens-king}
  - label: loses-time
    doc: The reply chases a piece away.
    group: [harm, chance]
    when: ["line.after.steps[1].from == chased.square", 'chased.name != "pawn" and not line.after.steps[1].isCapture', isNewAnswer]
    squares: chased
    line: head(line.after, 2)
    arrows: {red: answer}
    reason: {use: loses-time}
  - label: allows-passed-pawn
    group: [harm, chance]
    when: [sameMaterial, "passers(outcome) > max(passers(board), passers(bestOutcome)) and known(newPasser)"]
    squares: newPasser
    line: sequel
    reason: {use: allows-passed-pawn}
  - label: weakens-pawns
    group: [harm, chance]
    when: [sameMaterial, "len(weakPawns(outcome)) > max(len(weakPawns(board)), len(weakPawns(bestOutcome)))", known(newWeakPawn)]
    squares: newWeakPawn
    line: sequel
    reason: {use: weakens-pawns}
  - label: loses-bishop-pair
    group: [harm, chance]
    when: [sameMaterial, "hasPair(bestOutcome, move.side) and not hasPair(outcome, move.side)", "hasPair(outcome, move.opponent)"]
    line: sequel
    reason: {use: loses-bishop-pair}
  - label: neglects-development
    group: [harm, chance]
    when: ['phase == "opening"', 'not aimsAt(move, "develops")', "len(undeveloped(outcome, move.side)) > len(undeveloped(bestOutcome, move.side))"]
    squares: laggard
    marks: {yellow: laggard}
    reason: {use: neglects-development}
  - label: allows-initiative
    doc: The reply gives check or makes a threat, and the best move does not meet with it.
    group: [harm, chance]
    when: [isNewAnswer and not answer.isRecapture, 'answer.isCheck or known(menace)']
    squares: ["answer.to", "menace.piece"]
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: {use: allows-initiative}
  - label: allows-outpost
    group: [harm, chance]
    when: [known(outpostMove), 'not known(foothold(bestLine, "outpost"))']
    squares: outpostMove.to
    line: upTo(outpostMove)
    marks: {yellow: outpostMove.to}
    reason: {use: allows-outpost}
  - label: cedes-file
    doc: An enemy rook takes an open file, on which the mover has none.
    group: [harm, chance]
    when:
      - 'none(pieces(outcome, move.side), .name == "rook" and fileOf(#) == fileOf(fileMove.to)) and known(fileMove)'
      - 'not known(foothold(bestLine, "open-file"))'
    squares: fileMove.to
    line: upTo(fileMove)
    arrows: {red: fileMove}
    reason: {use: cedes-file}
  - label: loses-activity
    doc: A piece ends with little scope, and clearly less than after the best move.
    group: [harm, chance]
    when: [outplayed, "scopeLost(cramped) >= scopeGap", "scope(ownLine, cramped) <= scopeGap"]
    squares: destination(ownLine, cramped)
    line: sequel
    reason: {use: loses-activity}
  - label: allows-activity
    doc: An enemy piece moves to where it has clearly more scope than now, or than after the best move.
    group: [harm, chance]
    when: [outplayed, "-scopeLost(freed) >= scopeGap", "scope(ownLine, freed) - freedom(board, freed) >= scopeGap"]
    squares: destination(ownLine, freed)
    line: sequel
    reason: {use: allows-activity}
  - id: misplaces-piece
    label: loses-activity
    doc: The piece that moved has clearly less scope than the best move gives it.
    group: [harm, chance]
    when:
      - not (move.isCapture or move.isCheck or bestMove.isCheck)
      - freedom(bestMove.after, destination(head(line.top, 1), move.from)) - freedom(after, move.to) >= scopeGap
    squares: move.to
    marks: {yellow: move.to}
    reason: {use: misplaces-piece}
  - label: poor-trade
    doc: The move starts an even trade that the best line keeps clear of.
    group: [harm, chance]
    when: ['aimsAt(move, "trades") and answer.to == move.to', "none(head(line.top, positionReach).steps, .uci == move.uci)"]
    squares: move.to
    line: head(line.after, 1)
    arrows: {red: answer}
    reason: {use: poor-trade}

sentences:
  error: [{causes: true}, {use: time-trouble}, {when: not score.after.mated, use: score-falls}, {use: better-move}]
  better-move:
    when: none(causes, hasPrefix(#, "misses-"))
    say: "{{ firstChoice }} was best{{ (avoidsBlow ? ': it avoids that' : isAlike ? '' : ': it ' + purpose(bestMove)) ?? '' }}."
  time-trouble: {when: inTimeTrouble, say: "{{ capital(move.side) }} was in time trouble, with {{ ceil(clock.left) }} s left."}

  allows-mate:
    - "Allows {{ mateName(mateIn(line.after)) ?? 'mate' }} in {{ -score.after.mate }}{{ toMate(line.after) ?? '' }}."
    - "The key is {{ keyOf(line.after).move.numbered }}, {{ doing(keyOf(line.after)) }}."
    - {when: score.threat.mated, say: Mate was threatened before the move too.}
  allows-tactic:
    - "Allows {{ story(line.after, blow) }}{{ (', which wins ' + prize(harm)) ?? '' }}."
    - {when: [blow.ply == 1, wasThreatened], use: old-threat}
  allows-plain-tactic: "Allows {{ answer.numbered }}, which {{ does(answer, plainBlow) }}."
  old-threat: The threat was there before the move.
  ignores-attack: "Ignores the attack on {{ the(pieceAt(after, hung)) }}: {{ answer.numbered }} takes it."
  losing-trade: "A losing trade: {{ answer.numbered }} takes the {{ hung.name }} for only a {{ move.captured }}."
  hangs-piece: "Hangs {{ the(pieceAt(after, hung)) }} to {{ answer.numbered }}."
  hangs-to-mate: "Leaves {{ the(pieceAt(after, hung)) }} without a guard."
  allows-stalemate: "{{ move.isStalemate ? 'Gives stalemate' : 'Allows stalemate: ' + line.after.numbered }}."
  allows-perpetual: "Allows a perpetual check: {{ head(line.after, 5).numbered }}."
  allows-repetition: "Allows a draw by repetition{{ repeating > 0 ? ': ' + head(line.after, repeating).numbered : '' }}."
  allows-fifty-moves: Allows a draw by the fifty-move rule.
  lets-pawn-run: "Lets {{ the(origin(line.after, queening.ply)) }} run through: {{ upTo(queening.move).numbered }}."
  loses-material: "Loses {{ prize(harm) }} to {{ upTo(last(harm.line.steps)).numbered }}."
  loses-opposition: "Loses the opposition to {{ answer.numbered }}."
  misses-mate:
    - "{{ score.after.cp >= wonScore ? 'Still wins, but misses' : 'Misses' }} {{ mateName(mateIn(line.top)) ?? 'mate' }} in {{ score.before.mate }}{{ toMate(line.top) ?? '' }}."
    - "The key is {{ keyOf(line.top).move.numbered }}, {{ doing(keyOf(line.top)) }}."
  misses-tactic: "Misses {{ story(line.top, missedBlow) }}, which wins {{ prize(chance) }}."
  misses-piece: "Misses {{ firstChoice }}, taking {{ the(pieceAt(board, bestMove.capturedOn)) }}."
  misses-promotion: "Misses {{ firstChoice }}, making a {{ bestMove.promotion }}."
  misses-material: "Misses {{ chance.line.numbered }}, which wins {{ prize(chance) }}."
  lets-pawn-advance: "Lets a passed pawn advance: {{ upTo(runner).numbered }}."
  exposes-king: "Lets {{ capital(move.opponent) }}'s pieces close in on the king: {{ sequel.numbered }}."
  loses-castling: "Gives up the right to castle{{ canCastle(after, move.side) ? ' after ' + sequel.numbered : '' }}."
  weakens-king: "Weakens the pawn cover of the king{{ shelter(after) < shelter(board) ? '' : ' after ' + sequel.numbered }}."
  loses-time: "Loses time: {{ answer.numbered }} chases {{ the(chased) }} away."
  allows-passed-pawn: "Gives {{ capital(move.opponent) }} a passed pawn on the {{ fileOf(newPasser) }}-file after {{ sequel.numbered }}."
  weakens-pawns: "Leads to {{ newWeakPawn in doubledPawns(outcome, move.side) ? 'doubled pawns' : 'an isolated pawn' }} on the {{ fileOf(newWeakPawn) }}-file after {{ sequel.numbered }}."
  loses-bishop-pair: "Gives up the bishop pair after {{ sequel.numbered }}."
  neglects-development: "Neglects development: {{ the(laggard) }} is still at home."
  allows-initiative: "Gives {{ capital(move.opponent) }} the initiative with {{ answer.numbered }}{{ (', which ' + does(answer, menace)) ?? '' }}."
  allows-outpost: "Gives a knight the outpost {{ outpostMove.to }}: {{ upTo(outpostMove).numbered }}."
  cedes-file: "Leaves the open {{ fileOf(fileMove.to) }}-file to {{ capital(move.opponent) }}: {{ upTo(fileMove).numbered }}."
  loses-activity: "Leaves {{ the(destination(ownLine, cramped)) }} short of squares after {{ sequel.numbered }}."
  allows-activity: "Lets {{ capital(move.opponent) }}'s {{ freed.name }} become active after {{ sequel.numbered }}."
  misplaces-piece: "The {{ move.piece }} has less scope on {{ move.to }} than on {{ destination(head(line.top, 1), move.from).square }}."
  poor-trade: "The trade on {{ move.to }} helps {{ capital(move.opponent) }}."

  # What a good move does.
  point:
    doc: what a move that is no error achieves, or nothing
    say:
      - {when: 'merit == "checkmate"', say: Checkmate.}
      - {when: 'merit == "mate"', say: "Forces mate: {{ continuation.numbered }}."}
      - {when: 'merit == "distant-mate"', say: Forces mate.}
      - {when: 'merit == "tactic"', say: "Wins {{ prize(gains) }} {{ ownBlow.ply == 1 ? 'by ' + doing(ownBlow) : 'with ' + story(continuation, ownBlow) }}."}
      - {when: 'merit == "aim"', say: "{{ capital(purpose(move)) }}."}
  first-choice: [{use: point}, {when: 'merit == ""', say: The first choice.}]
  nothing-better: [{use: point}, {when: 'merit == ""', say: Nothing is better.}]
  nearly-best: [{use: point}, {use: quicker-mate}, {when: "not (delaysMate ?? false)", use: runner-up}]
  runner-up: "Nearly as good as {{ firstChoice ?? 'the best move' }}."
  quicker-mate: {when: delaysMate, say: "{{ firstChoice }} mates sooner, in {{ score.before.mate }}."}
  playable: [{use: point}, {use: better-move}]

let:
  # The two lines.
  answer: {local: true, doc: the best reply, value: "line.after.steps[0]"}
  bestMove: {local: true, doc: the first choice, value: "line.top.steps[0]"}
  isNewAnswer: {local: true, doc: the best move is met in another way, value: "line.top.steps[1].uci != answer.uci"}
  continuation: {local: true, doc: the move and the best play after it, value: "startingWith(move, line.after)"}

  # Material.
  harm:
    local: true
    doc: what the opponent wins by the move, where a plain recapture is no gain for the mover
    value: "spoils(move.isRecapture and answer.to != move.to ? line.after : continuation, move.opponent, tacticReach)"
  gains: {local: true, doc: what the mover wins by the move, value: "spoils(continuation, move.side, tacticReach)"}
  chance: {local: true, doc: what the best move wins, value: "spoils(line.top, move.side, tacticReach)"}
  extraHarm:
    local: true
    doc: the material that is lost, beyond what the best move loses too
    value: harm.gain - spoils(line.top, move.opponent, tacticReach).gain
  costsMaterial: {local: true, doc: the move ends with less material than the best one, value: extraHarm + chance.gain - gains.gain > 0}
  missesMaterial: {local: true, doc: the best move wins more than this one takes or wins, value: "chance.gain > max(gains.gain, grabbed)"}
  grabbed: {local: true, doc: what the move takes for nothing, value: "move.won - exchange(after, move.to).gain"}
  wasThreatened: {local: true, doc: the best reply was a threat before the move, value: "line.threat.steps[0].uci == answer.uci"}
  blow: {local: true, doc: the tactic that punishes the move, value: combinationIn(line.after)}
  plainBlow: {local: true, doc: the reply's own fork or pin, value: plainAim(answer)}
  missedBlow: {local: true, doc: the tactic of the best line, value: combinationIn(line.top)}
  ownBlow: {local: true, doc: the tactic that the move plays or prepares, value: combinationIn(continuation)}
  queening: {local: true, doc: the promotion that punishes the move, value: 'find(tactics(line.after), .isDecisive and .name == "promotion")'}
  hung: {local: true, doc: what the move leaves to be won and the best reply takes, value: "find(hanging(after, move.side), .square == answer.capturedOn)"}
  hungComesBack:
    local: true
    doc: the mover soon takes a man that is worth as much, other than in a trade
    value: any(head(line.after, positionReach).steps, .side == move.side and .won >= value(hung.name) and aimsAt(#, "captures"))
  hungIsLost:
    local: true
    doc: that man is gone for less, and the best move keeps it or more
    when:
      - move.isRecapture or hung.gain > move.won
      - not hungComesBack or any(tactics(line.after), .name == "hanging-piece" and .ply == 1 and .isDecisive)
      - costsMaterial or isAvoided(answer)
  wasAttacked:
    local: true
    doc: that man could already be won before the move
    value: any(hanging(board, move.side), .square == hung.square)
  hungTactic: {local: true, doc: the tactic's name for that, value: 'hung.name == "pawn" ? "" : "hanging-piece"'}
  freePiece:
    local: true
    doc: the best move takes a man at a profit
    value: bestMove.isCapture and exchange(bestMove.after, bestMove.to).gain < bestMove.won

  # Draws.
  throwsWin: {local: true, doc: the error leaves a dead draw, value: score.after.cp == 0}
  repeating: {local: true, doc: the plies after the move until a position stands for the third time, value: "findIndex(continuation.steps, .repetitions >= 3)"}

  # Position.
  ownLine: {local: true, doc: the move and the next few, value: settled(continuation)}
  bestLine: {local: true, doc: the best move and the next few, value: settled(line.top)}
  sequel: {local: true, doc: the next few moves, value: "tail(ownLine, 1)"}
  outcome: {local: true, doc: the position a few moves after the move, value: endOf(ownLine)}
  bestOutcome: {local: true, doc: the position a few moves after the best move, value: endOf(bestLine)}
  sameMaterial:
    local: true
    doc: the two differ by a pawn at most
    value: abs(balance(outcome, move.side) - balance(bestOutcome, move.side)) <= 1
  facesQueen: {local: true, doc: the opponent keeps a queen, value: 'any(pieces(outcome, move.opponent), .name == "queen")'}
  runner: {local: true, doc: the opponent's push of a passed pawn, value: 'foothold(ownLine, "passed-pawn")'}
  outpostMove: {local: true, doc: the opponent's move to an outpost, value: 'foothold(ownLine, "outpost")'}
  fileMove: {local: true, doc: the opponent's move to an open file, value: 'foothold(ownLine, "open-file")'}
  chased: {local: true, doc: the man that the reply attacks, value: 'find(answer.aims, .name == "attacks").piece'}
  menace: {local: true, doc: the threat that it makes, value: 'find(answer.aims, .name in ["threatens-mate", "forks", "pins", "attacks"])'}
  newWeakPawn:
    local: true
    doc: a pawn that becomes weak, on a file that had none
    value: "let files = map(weakPawns(board), fileOf(#)); find(weakPawns(outcome), fileOf(#) not in files)"
  newPasser:
    local: true
    doc: a pawn of the opponent's that becomes passed
    value: "let old = map(passedPawns(board, move.opponent), destination(ownLine, #) ?? #); find(passedPawns(outcome, move.opponent), # not in old)"
  laggard:
    local: true
    doc: a piece that the best line develops, and this one does not
    value: "find(undeveloped(outcome, move.side), # not in undeveloped(bestOutcome, move.side))"
  outplayed:
    local: true
    doc: the mover's pieces have less scope, against the opponent's, than after the best move
    when: [sameMaterial and not outcome.inCheck and not bestOutcome.inCheck, "lead(bestOutcome) - lead(outcome) >= scopeGap"]
  cramped: {local: true, doc: the mover's piece that loses most scope, value: "last(sortBy(pieces(board, move.side), scopeLost(#) ?? 0))"}
  freed: {local: true, doc: the enemy piece that gains most, value: "first(sortBy(pieces(board, move.opponent), scopeLost(#) ?? 0))"}

  avoidsBlow:
    local: true
    doc: the best move keeps clear of a mate or a tactic, and does nothing else that is as telling
    when:
      - '"allows-mate" in causes or "allows-tactic" in causes'
      - not bestMove.isCapture and none(bestMove.aims, .name in ["stops-mate", "escapes", "defends"])
  isAlike: {local: true, doc: the move seems to do just what the best one does, value: "(purpose(move) == purpose(bestMove)) ?? false"}
  inTimeTrouble: {local: true, doc: the mover is short of time, value: "clock.left <= min(troubleSeconds, troubleShare * clock.base)"}
  delaysMate:
    local: true
    doc: the move passes up a quicker mate
    when: [not move.isTop, score.before.mating, score.after.cp <= score.before.cp]
  merit:
    local: true
    doc: what there is to say for a move, or ""
    cases:
      - {when: move.isCheckmate, value: '"checkmate"'}
      - {when: "(continuation.plies % 2 == 1 and last(continuation.steps).isCheckmate) ?? false", value: '"mate"'}
      - {when: "score.after.mating ?? false", value: '"distant-mate"'}
      - {when: "score.after.mated ?? false", value: '""'}
      - {when: "(ownBlow.ply <= 3 and gains.gain > 0) ?? false", value: '"tactic"'}
      - {value: 'len(move.aims) > 0 ? "aim" : ""'}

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
  plainAim:
    doc: a move's safe fork of two greater men, or its pin of one to the king
    params: {m: move}
    value: >-
      find(m.aims, (.name == "forks" and count(m.forks, .value > value(m.piece)) > 1)
        or (.name == "pins" and .piece.value > value(m.piece) + 1 and m.pins[0].behind.name == "king"))
  isAvoided:
    doc: the opponent does not get to play a move soon after the best one
    params: {m: move}
    value: none(head(line.top, directReach).steps, .uci == m.uci)
  isBorneOut:
    doc: a tactic comes within two moves, or the scores show what it wins; the end of a long line is often noise
    params: {t: tactic}
    value: t.ply <= 3 or shows(t.gain)
  shows:
    doc: the move costs enough for so many pawns of material to be at stake
    params: {gain: number}
    value: 100 * (gain - 1) <= materialDoubt * (score.before.cp - score.after.cp)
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
  shown:
    doc: a line as far as it shows a tactic and its fruit
    params: {l: line, t: tactic}
    value: head(l, max(t.ply, spoils(l, t.move.side, t.ply + 2).line.plies))
  isDirect:
    doc: material is won soon enough to be the point of a line, and the scores bear it out
    params: {s: spoils}
    value: s.line.plies <= directReach and shows(s.gain)
  aimsAt: {doc: a move has an aim, params: {m: move, name: text}, value: "any(m.aims, .name == name)"}
  upTo: {doc: the best play after the move as far as one of its moves, params: {m: move}, value: "head(line.after, m.ply - move.ply)"}
  foothold:
    doc: the opponent's first move with some aim in a line
    params: {l: line, name: text}
    value: find(l.steps, .side == move.opponent and aimsAt(#, name))
  settled:
    doc: the first few moves of a line, with no trade half done; unknown for a shorter one
    params: {l: line}
    cases:
      - {when: l.plies >= positionReach, value: "head(l, positionReach + (findIndex(tail(l, positionReach).steps, not .isRecapture) ?? 0))"}
  keepsCastling:
    doc: the mover castles in a line, or still may
    params: {l: line}
    value: any(l.steps, .isCastling and .side == move.side) or canCastle(endOf(l), move.side)
  besiegers: {doc: the enemy pieces that bear on the mover's king, params: {b: board}, value: "len(kingAttackers(b, move.side))"}
  farthest:
    doc: the rank of the opponent's most advanced passed pawn
    params: {b: board}
    value: "last(sort(map(passedPawns(b, move.opponent), rankOf(#, move.opponent)))) ?? 0"
  hasPair: {doc: a side has two bishops, params: {b: board, s: side}, value: 'count(pieces(b, s), .name == "bishop") > 1'}
  lead: {doc: how many more safe moves the mover's pieces have, params: {b: board}, value: "mobility(b, move.side) - mobility(b, move.opponent)"}
  scope: {doc: a piece's safe moves at the end of a line, params: {l: line, p: piece}, value: "freedom(endOf(l), destination(l, p))"}
  scopeLost: {doc: how many fewer those are than after the best move, params: {p: piece}, value: "scope(bestLine, p) - scope(ownLine, p)"}
  shelter: {doc: the pawns in front of the mover's king, params: {b: board}, value: "len(kingShelter(b, move.side))"}
  passers: {doc: the opponent's passed pawns, params: {b: board}, value: "len(passedPawns(b, move.opponent))"}
  weakPawns: {doc: the mover's doubled and isolated pawns, params: {b: board}, value: "concat(doubledPawns(b, move.side), isolatedPawns(b, move.side))"}

# How "kibitz stats" speaks of each cause.
labels:
  allows-mate: {habit: allowed a forced mate}
  allows-tactic: {habit: "allowed {tactic}"}
  ignores-threat: {habit: ignored an attack on a piece or a pawn}
  losing-trade: {habit: made a losing trade}
  hangs-piece: {habit: hung a piece or a pawn}
  allows-stalemate: {habit: allowed stalemate}
  allows-perpetual: {habit: allowed a perpetual check}
  allows-repetition: {habit: allowed a repetition}
  allows-fifty-moves: {habit: let fifty moves run out}
  lets-pawn-run: {habit: let a passed pawn run}
  loses-material: {habit: lost material in a run of captures}
  loses-opposition: {habit: lost the opposition}
  misses-mate: {habit: missed a forced mate}
  misses-tactic: {habit: "missed {tactic}"}
  misses-piece: {habit: left a loose piece or pawn untaken}
  misses-material: {habit: missed a way to win material}
  exposes-king: {habit: let enemy pieces reach the king}
  loses-castling: {habit: gave up castling}
  weakens-king: {habit: weakened the king's pawn cover}
  loses-time: {habit: had a piece chased away}
  allows-passed-pawn: {habit: allowed a passed pawn}
  weakens-pawns: {habit: took on weak pawns}
  loses-bishop-pair: {habit: gave up the bishop pair}
  neglects-development: {habit: neglected development}
  allows-initiative: {habit: gave away the initiative}
  allows-outpost: {habit: gave a knight an outpost}
  cedes-file: {habit: gave up an open file}
  loses-activity: {habit: left a piece passive}
  allows-activity: {habit: let an enemy piece become active}
  poor-trade: {habit: made a trade that helped the opponent}

params:
  tacticReach: {value: 8, min: 1, max: 30, local: true, doc: A cause counts the material that is won within this many plies.}
  directReach: {value: 6, min: 1, max: 30, local: true, doc: The same where no tactic with a name wins it.}
  materialDoubt: {value: 1.5, min: 1, max: 10, local: true, doc: "Beyond a pawn, the material that a long line wins may be this many times what the score shows."}
  positionReach: {value: 4, min: 1, max: 12, local: true, doc: The plies after which the positions of the two lines are compared.}
  runnerRank: {value: 5, min: 2, max: 7, local: true, doc: The rank from which a passed pawn's advance is a cause.}
  scopeGap: {value: 3, min: 1, max: 20, local: true, doc: The safe moves by which the two lines must differ for a piece's activity to be a cause.}
  troubleSeconds: {value: 60, min: 0, max: 1800, local: true, doc: A player with more seconds left than this is not in time trouble.}
  troubleShare: {value: 0.1, min: 0, max: 1, local: true, doc: Nor is one with more than this share of the starting time.}
