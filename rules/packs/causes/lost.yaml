# The move loses material. The rules differ only in how it goes.
format: 1

causes:
  - label: allows-tactic
    group: harm
    when: [losesMaterial, known(blow), "not hangs or (blow.ply == 1 ? blow.gain + 1 >= hung.gain : blow.gain > 2 * hung.gain)"]
    kind: material
    proof: &lost {test: play-out, share: lostShare, text: [{use: by-material}, {use: by-passing}], lines: [playedOut, bestOut]}
    tactic: blow.name
    squares: blow
    line: "head(refutation, max(blow.ply, lossLine.plies ?? 0))"
    arrows: {red: ["head(refutation, blow.ply)", blow]}
    reason:
      - {use: wrong-piece}
      - {when: "isFirstPoint(refutation, blow)", use: allows-tactic}
      - {when: "not isFirstPoint(refutation, blow)", use: material-goes}
      - {use: how-it-came}
  - label: ignores-threat
    doc: A man that was attacked stays where it is.
    group: harm
    when: [losesMaterial, hangs, "any(hanging(board, move.side), .square == hung.square)"]
    kind: material
    proof: *lost
    tactic: hungTactic
    squares: hung
    line: hung.line
    arrows: {red: answer}
    marks: {red: hung}
    reason: {use: ignores-attack}
  - label: losing-trade
    doc: The move captures, and the recapture takes more.
    group: harm
    when: [losesMaterial, hangs, hung.square == move.to and move.isCapture]
    kind: material
    proof: *lost
    tactic: 'move.captured == "pawn" ? hungTactic : ""'
    squares: hung
    line: hung.line
    arrows: {red: answer}
    reason: [{use: wrong-piece}, {use: losing-trade}]
  - label: hangs-piece
    doc: The move puts a man where it is lost, or takes its guard away.
    group: harm
    when: [losesMaterial, hangs]
    kind: material
    proof: *lost
    tactic: hungTactic
    squares: hung
    line: hung.line
    arrows: {red: answer}
    marks: {red: hung}
    reason: [{use: wrong-piece}, {use: hangs-piece}, {use: left-its-post}]
  - label: lets-pawn-run
    group: harm
    when: [losesMaterial, known(queening)]
    kind: material
    proof: *lost
    tactic: queening.name
    squares: ["origin(refutation, queening.ply)", queening]
    line: upTo(queening.move)
    arrows: {red: "arrow(origin(refutation, queening.ply), queening.move.to)"}
    reason: [{use: wrong-piece}, {use: lets-pawn-run}]
  - label: loses-material
    doc: The line that wins it shows no tactic with a name. Beside material that is missed, a slow loss is only what follows.
    group: harm
    when: [losesMaterial, not missesMaterial or answer.isCapture and not answer.isRecapture or isSoon(harm) and not freePiece]
    kind: material
    proof: *lost
    tactic: afterTakenBack(line.after).name
    squares: harm.won
    line: lossLine ?? refutation
    arrows: {red: answer}
    reason: [{use: wrong-piece}, {use: material-goes}, {use: why-not-back}, {use: how-it-came}]
  - id: hangs-to-mate
    label: hangs-piece
    doc: A long mate starts by taking a piece for nothing, which is what a player sees.
    group: chance
    when: [score.after.mate < -3, dropsPiece]
    kind: material
    proof: {test: forced-mate, share: 1, text: [{use: by-mate}, {use: by-other-move}], lines: [continuation, line.top]}
    tactic: hungTactic
    squares: hung
    marks: {red: hung}
    reason: {use: hangs-piece}
  - id: hangs-in-lost-game
    label: hangs-piece
    doc: A piece is taken for nothing, though in so lost a game the lines that are played out hardly count it.
    group: [harm, chance]
    when: [dropsPiece, doesHarm]
    kind: material
    proof: {test: pass, share: shareOf(passing.score.cp), text: {use: by-passing}, lines: [continuation, passing]}
    tactic: hungTactic
    squares: hung
    line: hung.line
    arrows: {red: answer}
    marks: {red: hung}
    reason: {use: hangs-piece}

sentences:
  allows-tactic: "Allows {{ story(refutation, blow) }}, which {{ isSoon(harm) ? '' : 'in the end ' }}wins {{ price }}."
  ignores-attack: "Ignores the attack on {{ the(pieceAt(after, hung)) }}: {{ answer.numbered }} takes it."
  losing-trade: "A losing trade: {{ answer.numbered }} takes the {{ hung.name }} for only a {{ move.captured }}."
  hangs-piece: "Hangs {{ the(pieceAt(after, hung)) }} to {{ answer.numbered }}."
  lets-pawn-run: "Lets {{ the(origin(refutation, queening.ply)) }} run through: {{ upTo(queening.move).numbered }}."
  material-goes:
    - {when: "isPlain(refutation, lossLine)", say: "Loses {{ price }} to {{ lossLine.numbered }}."}
    - when: not (isPlain(refutation, lossLine) ?? false)
      say: "Allows {{ slowly(refutation, lossLine ?? refutation, price) }}."
  why-not-back: "{{ ifWords(line.after) }}."
  wrong-piece: {when: isWrongRecapture, say: The wrong recapture.}
  how-it-came:
    - {when: [wasThreatened, not isWrongRecapture], use: old-threat}
    - {use: left-its-post}
    - {use: blocks-the-way}
  blocks-the-way:
    when: blocksRetreat
    say: "The {{ move.piece }} has taken {{ move.to }} from the {{ blow.pieces[0].name }}, which could have gone there."
  left-its-post: {when: [leavesGuard, doesHarm], say: "The {{ move.piece }} no longer guards {{ answer.to }}."}

helpers:
  blow: {doc: the tactic that punishes the move, value: combinationIn(refutation)}
  queening: {doc: the promotion that does, value: queeningIn(refutation)}
  queeningIn:
    doc: the promotion by which a line wins its material, where no piece has been won on the way
    params: {l: line}
    value: find(tactics(l), .isDecisive and .name == "promotion" and spoils(head(l, .ply - 1), .move.side, .ply).gain < value("knight"))
  lossLine: {doc: the replies until the material is gone, value: "upTo(isDesperate ? answer : last(harm.line.steps))"}
  hung:
    doc: what the move leaves to be won and the best reply takes
    value: find(hanging(after, move.side), .square == answer.capturedOn)
  hangs:
    doc: that is no mere trade, and is most of what is lost or enough to account for the loss
    value: >-
      (let net = hung.gain - (hung.square == move.to ? move.won : move.won - due);
      (hung.gain > 1 or hung.name == "pawn") and (2 * net > lost or net > 1 and costs(net))) ?? false
  dropsPiece:
    doc: the reply takes a piece for nothing, which the first choice keeps
    value: min(hung.gain - move.won, materialWhenQuiet(line.top, 1) - move.won + answer.won) > 2
  hungTactic: {doc: the tactic's name for that, value: 'hung.name == "pawn" ? "" : "hanging-piece"'}
  isPlain:
    doc: a line collects soon, and starts with a capture or a move that needs no word
    params: {l: line, fruit: line}
    value: fruit.plies <= quotedPlies and not hasPoint(l)
  isFirstPoint:
    doc: a line's tactic comes early, or nothing before it needs a word
    params: {l: line, t: tactic}
    value: t.ply <= 3 or not hasPoint(l)
  ifWords:
    doc: why a man that captures cannot be taken back
    params: {l: line}
    cases:
      - when: l.steps[0].isCapture and exchange(l.steps[0].after, l.steps[0].to).gain > 0
        value: 'ifThen(takenBack(l).steps[1], takenBack(l).steps[2]) + ((", " + doing(afterTakenBack(l))) ?? "")'
  ifThen: {params: {first: move, second: move}, value: '"If " + first.numbered + ", then " + second.numbered'}
  hasPoint:
    params: {l: line}
    value: >-
      let m = l.steps[0];
      known(ideaOf(l)) or not m.isCapture and (isForcing(m) or known(liveThreat(l)) or ((m.aims[0].name == "attacks") ?? false))
  slowly:
    doc: a line that wins something, told from what its first move does
    params: {l: line, fruit: line, what: text}
    cases:
      - {when: not hasPoint(l), value: 'head(l, 5).numbered + ", which in the end wins " + what'}
      - {when: fruit.plies > quotedPlies, value: 'l.steps[0].numbered + ", which " + effectOf(l) + ", and in the end wins " + what'}
      - {value: 'l.steps[0].numbered + ", which " + effectOf(l) + ", and wins " + what + ": " + fruit.numbered'}
  isWrongRecapture:
    doc: the first choice takes back on the same square with another man
    value: (move.isRecapture and bestMove.to == move.to) ?? false
  leavesGuard:
    doc: the man that moved was guarding the square that the reply goes to
    when:
      - answer.to != move.to
      - any(controllers(board, answer.to, move.side), .square == move.from)
      - none(controllers(after, answer.to, move.side), .square == move.to)
  blocksRetreat:
    doc: the man that is trapped has lost a safe square to the move
    value: >-
      (blow.name == "trapped-piece" and doesHarm and blow.pieces[0] in controllers(blow.move.after, move.to, move.side)
        and freedom(withoutPiece(blow.move.after, move.to), blow.pieces[0]) > 0) ?? false

labels:
  allows-tactic: {habit: "allowed {tactic}"}
  ignores-threat: {habit: ignored an attack on a piece or a pawn}
  losing-trade: {habit: made a losing trade}
  hangs-piece: {habit: hung a piece or a pawn}
  lets-pawn-run: {habit: let a passed pawn run}
  loses-material: {habit: lost material over a few moves}

params:
  quotedPlies: {value: 7, min: 1, max: 30, doc: The longest line that a reason quotes to show material won.}
