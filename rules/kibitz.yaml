# Our own philosophy: praise what a strong annotator would praise, and say why.
# The players' ratings play no part: what is hard is judged for one club player, so a move
# is as brilliant at 800 as at 2800.
#
# The rules come first. The terms that they use are under "let", their sentences under
# "sentences" and every number under "params". The thresholds were chosen on half of a
# corpus of annotated games; docs/accuracy.md has the figures from the other half.
format: 1
name: kibitz
use: [labels, points, sentences, causes]
description: >-
  Grades by expected points. Praises sacrifices that are real, sound and hard to see,
  and only moves that are hard to find. Names the motif, and gives one badge an idea.

limits:
  - A quiet positional idea gets no badge unless every other move is clearly worse.
  - Zugzwang is named only if passing would really help. With waiting moves in hand it does not, so Nimzowitsch's 25...h6 against Saemisch goes unnamed.
  - What is hard to find comes from a model of human play, which does not calculate.
  - A sacrifice that only a very deep search finds sound needs --effort deep.
  - A pin, fork, skewer or discovered attack is named on the move that sets it up, and only if it wins by force, or the best line mates or wins more than a pawn by it.
  - A king march is seen in the whole-game pass only.

# How much the move cost. The first rule that matches gives the grade.
grades:
  - label: forced
    doc: With one legal move there is nothing to judge.
    when: move.choices == 1
    reason: {use: only-legal-move}
  - label: book
    doc: Opening theory, unless it is a real error. Some bad lines have names too.
    when: [opening.isBook and not move.isCheckmate, "(drop <= inaccuracyLoss) ?? true"]
    reason: {use: book}
  - label: best
    doc: The chess engine's first choice, or any checkmate.
    when: isTop or move.isCheckmate
    reason:
      - {when: len(motifs) == 0, use: first-choice}
  - label: excellent
    doc: It costs next to nothing.
    when: loss <= excellentLoss
    reason:
      - {when: len(motifs) == 0, use: nearly-best}
      - {when: len(motifs) > 0, use: quicker-mate}
  - label: good
    doc: It costs a little, and nobody would call it an error.
    when: loss <= goodLoss
    reason: {use: playable}
  - label: inaccuracy
    doc: It makes the game noticeably harder.
    when: loss <= inaccuracyLoss
    reason: {use: error}
  - label: mistake
    doc: It changes who stands better, or by how much.
    when: loss <= mistakeLoss
    reason: {use: error}
  - label: blunder
    doc: Anything worse is likely to change the result.
    reason: {use: error}

# The move's story. The first rule that matches gives the badge.
badges:
  - id: missed-mate
    label: miss
    detail: mate
    doc: A short mate was there, and is gone.
    when:
      - score.before.mating and score.before.mate <= shortMate
      - not score.after.mating and not isTop
      - findable
    reason: {use: error}
  - id: missed-draw
    label: miss
    detail: draw
    doc: One move held the endgame, and this one loses it.
    when:
      - not isTop and abs(score.before.cp) <= level and score.after.cp <= losing
      - phase == "endgame" and findable
      - score.second.cp <= losing
    reason: [{causes: true}, {use: time-trouble}, {use: holds-draw}]
  - id: missed-win
    label: miss
    detail: win
    doc: The opponent's last move gave a won game, and this one gives it back.
    when: [score.before.cp >= winning and score.after.cp < winning, letsSlip, findable]
    reason: {use: missed-chance}
  - id: missed-opportunity
    label: miss
    detail: opportunity
    doc: Any other gift that is given back.
    when: [letsSlip, findable]
    reason: {use: missed-chance}
  - label: legendary
    doc: The last move that anyone would look at. A piece walks into a pawn's reach, taking nothing.
    when:
      - worthPraise and "sacrifice" in motifs
      - move.offer.isMoved and move.piece in ["bishop", "rook", "queen"] and not move.isCapture
      - any(capturers(after, move.to), .name == "pawn")
      - glance.rank >= veryHardRank and not isDeadDraw
    reason: {use: offer}
  - id: brilliant-sacrifice
    label: brilliant
    doc: A real sacrifice of more than a pawn, which is either hard to see or hard to believe.
    when:
      - worthPraise and offersPiece and "sacrifice" in motifs
      - shocks or glance.rank >= hardRank or undervalued
      - needed and not isDeadDraw
    reason: {use: offer}
  - id: brilliant-combination
    label: brilliant
    doc: A piece is put on offer and comes straight back. That is brilliant only if it is very hard to see.
    when:
      - worthPraise and offersPiece and move.offer.isMoved
      - glance.rank >= veryHardRank or (glance.rank >= hardRank and undervalued)
      - needed and score.after.cp > level
    reason: {use: offer}
  - id: brilliant-surprise
    label: brilliant
    doc: A piece is left to be taken, by a move that hardly anyone would think of.
    when: [worthPraise and offersPiece, unheardOf, needed and score.after.cp > deadDraw]
    reason: {use: offer}
  - id: brilliant-breakthrough
    label: brilliant
    doc: A pawn is pushed to be taken. It is very hard to see, and is the best move.
    when:
      - worthPraise and strongest and move.offer.isMoved and move.piece == "pawn"
      - glance.rank >= veryHardRank
      - (undervalued or "sacrifice" in motifs) and needed and not isDeadDraw
    reason: {use: offer}
  - id: brilliant-underpromotion
    label: brilliant
    doc: It takes imagination to refuse a queen.
    when: sound and "underpromotion" in motifs
    reason: {motif: underpromotion}
  - id: brilliant-quiet
    label: brilliant
    doc: A quiet move that hardly anyone would think of is the only one that wins.
    when:
      - isTop and quiet
      - unheardOf and score.after.cp >= winning
      - score.second.cp < winning and gap >= greatGap
    reason: [{use: point}, {use: only-move}, {use: rarity}]
  - label: great
    doc: The only good move, where it is hard to find and nothing else wins too. A very hard offer needs less of a lead.
    when:
      - sound and isTop
      - mayBeGreat
      - gap >= greatGap or hardOfferLeads
      - score.second.cp < winning
    reason:
      - {when: ['"defence" in motifs', score.threat.mated], use: stops-mate}
      - {use: saves-draw}
      - {motif: windmill}
      - {motif: sacrifice}
      - {motif: zugzwang}
      - {motif: fork}
      - {motif: pin}
      - {motif: skewer}
      - {motif: discovered-attack}
      - {when: len(motifs) == 0, use: point}
      - {use: only-move}
      - {use: rarity}

# The ideas in a move. Every rule that matches names its motif.
motifs:
  - label: sacrifice
    doc: Material that is really given up, by choice. A trade, a desperado or a blunder is none.
    when:
      - playable and score.after.cp >= prestigeFloor
      - offersPiece
      - staysDown and not poisoned
    reason: {use: sacrifice}
  - id: pawn-sacrifice
    label: sacrifice
    doc: Pawns are loose all the time, so one counts only if it is pushed to be taken and stays lost.
    when:
      - sound
      - offers and move.offer.isMoved and move.piece == "pawn"
      - staysDown and materialAfter(line.accepted, lastingPlies) < 0
    reason: {use: sacrifice}
  - label: windmill
    doc: A run of checks in which one piece discovers check again and again, and gathers material.
    when:
      - playable and checksInARow(windmillLine) >= windmillChecks
      - windmillReach(windmillLine) >= windmillDiscoveries
      - afterChecks(windmillLine) > materialAfter(windmillLine, 1)
    reason: "A windmill follows: {{ head(windmillLine, 8).numbered }}."
  - label: underpromotion
    doc: A promotion for which a queen would do clearly worse.
    when:
      - playable and move.promotion in ["rook", "bishop", "knight"]
      - pointsAfter - points(score.queening) >= greatGap
    reason: "Promotes to a {{ move.promotion }}: with a queen {{ capital(move.side) }} would be {{ standing(score.queening) }}."
  - label: zugzwang
    doc: The opponent would be better off passing. Expected points do not tell one mate from another, so a mate put off counts too.
    when:
      - sound and quiet
      - phase == "endgame" or mobility(after, move.opponent) <= crampedMoves
      - >-
        pointsAfter - points(score.pass) >= zugzwangGap
        or (score.after.mating and score.after.mate <= zugzwangMate and score.pass.cp < score.after.cp)
    reason: "{{ capital(move.opponent) }} is in zugzwang, and would rather pass."
  - id: stalemate-save
    label: defence
    doc: A player in trouble draws by having no move.
    when: [sound and drawn, byStalemate, inTrouble]
    reason: {use: stalemate}
  - id: perpetual-save
    label: defence
    doc: A player in trouble draws by checking for ever.
    when: [sound and drawn, byPerpetual, inTrouble]
    reason: {use: perpetual}
  - id: stops-mate
    label: defence
    doc: The opponent was threatening a short mate.
    when:
      - sound and not move.inCheck and not score.after.mating
      - score.threat.mated and -score.threat.mate <= shortMate
    reason: {use: stops-mate}
  - label: restriction
    doc: A minor piece settles deep in the enemy's camp, where it threatens little and cramps much.
    when:
      - playable and quiet and move.piece in ["knight", "bishop"]
      - rankOf(move.to, move.side) >= restrictionRank
      - len(move.offers) == 0 and none(hanging(after, move.opponent), .name != "pawn")
      - move.denies >= restrictedMoves and mobility(after, move.opponent) < mobility(board, move.opponent)
    reason: "The {{ move.piece }} on {{ move.to }} takes {{ move.denies }} safe moves away from {{ capital(move.opponent) }}'s pieces."
  - label: fork
    doc: One piece attacks two, and wins something by it.
    when: [len(move.forks) > 0, 'winsBy("fork") or winsByForce("forks")']
    arrows: {green: "map(move.forks, arrow(move.to, #))"}
    reason: "Forks {{ map(move.forks, the(#)) }}."
  - label: pin
    doc: A piece cannot leave the line to a greater one, and something is won by it.
    when: [len(move.pins) > 0, 'winsBy("pin") or winsByForce("pins")']
    arrows: {green: "arrow(move.to, move.pins[0].behind)"}
    reason: "Pins {{ the(move.pins[0].front) }} to {{ the(move.pins[0].behind) }}."
  - label: skewer
    doc: A piece must leave the line to a lesser one, and something is won by it.
    when: [len(move.skewers) > 0, 'winsBy("skewer")']
    arrows: {green: "arrow(move.to, move.skewers[0].behind)"}
    reason: "Skewers {{ the(move.skewers[0].front) }} and {{ the(move.skewers[0].behind) }}."
  - label: discovered-attack
    doc: The move opens a line for another piece, and wins something by it. Facing its like without a check only offers a trade.
    when:
      - len(move.discoveries) > 0
      - move.isCheck or move.discoveries[0].behind.name != move.discoveries[0].attacker.name
      - winsBy("discovered-attack")
    arrows: {green: "arrow(move.discoveries[0].attacker, move.discoveries[0].behind)"}
    reason: "Uncovers {{ the(move.discoveries[0].attacker) }} against {{ the(move.discoveries[0].behind) }}."
  - label: back-rank
    doc: The best line, or taking the offer, ends in mate behind the king's own men.
    when:
      - playable
      - >-
        (score.after.mating and isBackRankMate(endOf(line.after)))
        or (offersPiece and score.accepted.mating and isBackRankMate(endOf(line.accepted)))
    reason: "{{ capital(move.opponent) }}'s king is caught on the back rank."
  - label: natural-trap
    doc: The move that a club player would most likely play is a grave error, and leaves the mover worse.
    when:
      - loss > inaccuracyLoss and score.after.cp < -level
      - easy and likelyMoves(board, referenceRating)[0].uci == move.uci
    reason: "A natural trap: no move looks more inviting."

# What only the whole game shows.
review:
  - id: one-badge-a-mate
    doc: A mating attack is one idea, but a quiet piece offer in the middle of it is another.
    episode: [score.after.mating, not (quiet and offersPiece)]
    keep: [legendary, brilliant, great]
  - id: king-march
    doc: The king walks up the board while the enemy queen looks on.
    episode: marches
    pause: 1
    when: marchesFar
    motif: king-march
    reason: "Part of a king march from {{ episode.from }} to {{ episode.to }}."
  - id: march-is-no-error
    doc: One step of a long plan can look slow by itself.
    episode: marches
    pause: 1
    when: [marchesFar, 'grade == "inaccuracy"']
    grade: good
    reason: "Slow by itself, but part of a king march from {{ episode.from }} to {{ episode.to }}."

accuracy:
  when: move.choices > 1
  move: 100 * exp(-accuracyDecay * loss)
  loss: "isTop ? 0.0 : max(capped(score.before) - capped(score.after), 0.0)"
  game: (mean(player.accuracies) + harmonicMean(player.accuracies)) / 2

# Which moves get a deeper search before they are judged.
verify:
  - id: hindsight
    doc: The next move's deeper search sees this position differently.
    when: abs(points(score.hindsight) - pointsAfter) >= verifySwing
  - id: foresight
    doc: So does the previous move's.
    when: abs(points(score.foresight) - pointsBefore) >= verifySwing
  - id: suspected-error
    doc: Anything that looks like a slip gets a second look.
    steps: 1
    when: ['grade not in ["forced", "book"]', drop >= verifyLoss]
  - id: error
    doc: An error is searched in full if its first two searches disagree, unless it is plain to see.
    when:
      - grade not in ["forced", "book"]
      - drop >= verifyError and drop < verifyPlain
      - abs(points(score.shallowerBefore) - points(score.shallowerAfter) - drop) >= verifyDoubt
  - id: contradiction
    doc: The first choice scores much worse once it is played.
    when: [isTop, drop >= verifySwing]
  - id: false-refutation
    doc: The reply that is said to refute a piece offer fails once it is played.
    when: [offersPiece, drop >= verifyError, points(score.replied) - pointsAfter >= verifySwing]
  - id: suspected-sacrifice
    doc: Any piece on offer gets a second look, in a game that is not lost.
    steps: 1
    when: [not opening.isBook, offersPiece, score.before.cp >= verifyOffer]
  - id: sacrifice
    doc: A shallow search undervalues a sacrifice more than any other move.
    when:
      - not opening.isBook
      - offersPiece and score.after.cp >= verifyOffer and balance(board, move.side) < spareMaterial
      - move.offer.isMoved or staysDown
  - id: underpromotion
    doc: These are rare, and their point is often deep.
    when: move.promotion in ["rook", "bishop", "knight"]
  - id: only-move
    doc: A move that may be great is confirmed at full depth.
    when: [sound and isTop, mayBeGreat, gap >= verifyGap or hardOfferLeads, score.second.cp < winning - losing]
  - id: surprise
    doc: The search before the move has missed something that the search after it sees.
    when: ['grade not in ["forced", "book"]', pointsAfter - pointsBefore >= verifySurprise]
  - id: candidate
    doc: Other praise is confirmed at full depth, and so are a missed mate and a zugzwang.
    when: 'badge not in ["", "great", "miss"] or (badge == "miss" and score.before.mating) or "zugzwang" in motifs'

let:
  # What the move costs.
  drop:
    doc: the fall in expected points
    value: max(pointsBefore - pointsAfter, 0.0)
  secondOpinion:
    doc: the loss by a search of this move alone
    value: pointsBefore - points(score.played)
  thirdOpinion:
    doc: the loss once the supposed refutation is on the board, where that can be searched
    value: (pointsBefore - points(score.replied)) ?? drop
  loss:
    doc: the expected points lost, once a piece offer or a grave error has had the benefit of the doubt
    cases:
      - {when: isTop, value: 0.0}
      - {when: drop <= excellentLoss, value: drop}
      - {when: [offersPiece, score.after.cp > losing], value: "clamp(min(secondOpinion, thirdOpinion), 0, drop)"}
      - {when: [drop > mistakeLoss, thirdOpinion <= goodLoss], value: "max(thirdOpinion, 0.0)"}
      - {value: drop}
  gap:
    doc: the expected points that the second choice loses
    value: pointsBefore - points(score.second)
  letsSlip:
    doc: the opponent's last move handed over a chance, and this move hands it back
    when:
      - loss >= missedChance
      - pointsBefore - points(score.previous) >= missedChance
      - points(score.previous) - pointsAfter < missedChance

  # What kind of move it is.
  sound:
    doc: the move is best or excellent, and leaves the mover no worse than the prestige floor
    when: ['grade in ["best", "excellent"]', score.after.cp >= prestigeFloor]
  playable:
    doc: the move is no error
    value: grade in ["book", "best", "excellent", "good"]
  strongest:
    doc: the move is the first choice, or proves as good
    value: loss <= tieLoss
  quiet:
    doc: the move is no capture, check or promotion, and no answer to a check
    value: not (move.isCapture or move.isCheck or move.isPromotion or move.inCheck)
  drawn:
    doc: the score after the move is a draw
    value: abs(score.after.cp) <= deadDraw
  isDeadDraw:
    doc: the move and the second choice both draw
    when: [drawn, abs(score.before.cp) <= deadDraw, abs(score.second.cp) <= deadDraw]

  # Sacrifices.
  offers:
    doc: the move freely leaves something new to be taken
    when:
      - move.offer.isNew ?? false
      - not move.offer.wasTrapped and not isStuck
      - not move.inCheck and not move.isPromotion
      - after.quietPlies < 100
  isStuck:
    local: true
    doc: what is on offer was attacked already, and pinned to its king
    value: move.offer.wasHanging and not move.offer.isMoved and isPinned(board, move.offer.square)
  offersPiece:
    doc: the move freely offers more than a pawn
    value: offers and move.offer.name != "pawn"
  staysDown:
    doc: if the material is taken it is not won straight back, nor soon by an easy trick that merely levels
    when:
      - materialAfter(line.accepted, 1) < 0
      - >-
        move.offer.value > value("knight") or score.accepted.cp > level
        or materialAfter(line.accepted, lastingPlies) < 0 or glance.rank >= veryHardRank
  worthPraise:
    doc: the move is a sound offer and no easy one, and is the best way to mate or is made with no material to spare
    when:
      - sound and offers
      - balance(board, move.side) < spareMaterial or (isTop and score.after.mating and move.offer.isMoved)
      - not (delaysMate ?? false) and not desperado
      - not easyOffer
  desperado:
    local: true
    doc: a piece that was attacked sells itself, in a game that another move wins as well
    when: [move.offer.wasHanging and move.offer.isMoved and move.isCapture, score.before.cp >= winning, gap < greatGap]
  needed:
    doc: the sacrifice mates, or the game is still open, or it is the strongest move in a game not won anyway
    value: >-
      score.after.mating or score.before.cp < winning
      or (strongest and (score.before.cp < wonAnyway or (isTop and score.second.cp < wonAnyway)))
  poisoned:
    doc: the piece was attacked already and is merely guarded by a mate, which nobody says of a queen
    when:
      - move.offer.wasHanging and not move.offer.isMoved
      - move.offer.name != "queen"
      - score.accepted.mating and not score.after.mating
  undervalued:
    doc: the move looks clearly worse at a glance than it is
    value: pointsAfter - points(glance.played) >= surprise
  shocks:
    doc: the move leaves the queen, or puts a whole piece on offer
    value: move.offer.name == "queen" or (move.offer.isMoved and move.offer.net >= bigSacrifice)

  # What a person would find.
  likelihood:
    local: true
    doc: the chance that a club player makes the move
    value: chanceOf(move, referenceRating)
  easy: {local: true, doc: many club players would make the move, value: likelihood >= easyChance}
  hard: {local: true, doc: few club players would make the move, value: likelihood < hardChance}
  unheardOf: {local: true, doc: hardly any club player would make the move, value: likelihood < rareChance}
  easyOffer:
    local: true
    doc: it is not very hard to find the offer, and what must follow if it is taken
    when:
      - offersPiece or move.offer.isMoved
      - (chanceOf(head(startingWith(move, line.accepted), followUpPlies), referenceRating) >= veryHardChance) ?? easy
  hardOfferLeads:
    local: true
    doc: the move is a very hard offer, and any other would be an error
    when: [offers and likelihood < veryHardChance, gap > goodLoss]
  idea:
    local: true
    doc: the move and the best play after it, but no further than the material that it wins
    value: "let won = spoils(continuation, move.side, tacticPlies); won.gain >= tacticGain and not score.after.mating ? won.line : continuation"
  hardToFollow:
    local: true
    doc: the move starts to punish an error, for all that is known, and few club players would find it and what must follow
    when:
      - score.after.cp > level and not reflex
      - (pointsBefore - points(score.previous) >= missedChance) ?? true
      - chanceOf(head(idea, followUpPlies), referenceRating) < hardLineChance
  mayBeGreat:
    local: true
    doc: the move is hard to find and keeps an edge or holds an endgame, is a defence that takes some finding, or has a hard follow-up
    value: >-
      (((not obvious and phase == "endgame") or score.after.cp > level) and not move.inCheck and hard)
      or (not reflex and "defence" in motifs and not easy)
      or (hardToFollow ?? false)
  plainMate:
    local: true
    doc: there is a mate so short that a club player sees it, however odd it looks
    value: score.before.mating and score.before.mate <= plainMateMoves
  findable:
    local: true
    doc: a club player could be expected to see the first choice, or a second that is about as good
    value: (plainMate or isSeen(line.top) or (gap <= excellentLoss and isSeen(line.second))) ?? true
  oneIn: {local: true, doc: "of how many club players one makes the move, to a round number", value: "let n = 1 / likelihood; int(n < 10 ? round(n) : 5 * round(n / 5))"}

  # Obvious moves.
  rescues:
    doc: the move takes a hanging piece away, or covers it
    value: >-
      any(hanging(board, move.side), .name != "pawn"
        and (follow(#).square != .square or exchange(after, .square).gain <= 0))
  reflex:
    doc: the move has few rivals, recaptures, takes something for free or mates at once
    value: >-
      move.choices <= fewMoves or move.isRecapture or move.isCheckmate
      or (move.isCapture and exchange(after, move.to).gain <= 0)
  obvious:
    doc: the move is a reflex, queens a pawn, or rescues a piece in the one natural way
    value: reflex or move.promotion == "queen" or (rescues and not move.hasTwin)

  # Motifs.
  windmillLine:
    doc: the line in which to look for a windmill
    value: "offersPiece ? line.accepted : line.after"
  tacticWins:
    doc: the move is no error, and the best line soon wins more material
    when:
      - playable and not move.isCheckmate
      - materialAfter(line.after, tacticPlies) - value(move.captured) >= tacticGain
  byStalemate:
    doc: the best line, or taking the offer, ends in stalemate
    value: isStalemate(endOf(line.after)) or (offers and isStalemate(endOf(line.accepted)))
  byPerpetual:
    doc: the move and all the mover's later moves in the best line give check
    when:
      - move.isCheck
      - checksInARow(line.after) >= perpetualChecks
      - checkingPlies(line.after) + 1 >= line.after.plies
  inTrouble:
    doc: the mover is a piece down, or every other move loses
    value: balance(board, move.side) <= -value("knight") or score.second.cp <= losing
  marches:
    doc: the king steps forward unforced, with the enemy queen on the board
    when:
      - move.piece == "king" and not move.inCheck
      - rankOf(move.to, move.side) > rankOf(move.from, move.side)
      - any(pieces(board, move.opponent), .name == "queen")
      - score.after.cp >= prestigeFloor
  marchesFar:
    local: true
    doc: the king's whole walk gains enough ranks
    value: rankOf(episode.to, move.side) - rankOf(episode.from, move.side) >= marchRanks

functions:
  isSeen:
    local: true
    doc: a club player could be expected to see the first move of a line
    params: {l: line}
    value: chanceOf(head(l, 1), referenceRating) >= seenChance
  winsBy:
    doc: the move's tactic wins material, or is part of its mate
    params: {name: text}
    cases:
      - {when: not score.after.mating, value: tacticWins}
      - {value: "playable and any(tactics(continuation), .name == name and .ply == 1 and .isDecisive)"}
  winsByForce:
    doc: the move is no error, and gets the better game by a fork or pin of greater men, however the best line cashes it
    params: {name: text}
    when: [playable and score.after.cp > level, "(plainAim(move).name == name and not move.isCapture) ?? false"]
  checkingPlies:
    doc: the plies of a line for which the mover keeps checking
    params: {l: line}
    value: 2 * checksInARow(l)
  afterChecks:
    doc: the material that the mover has gained when the checks of a line are over
    params: {l: line}
    value: materialAfter(l, checkingPlies(l))
  capped:
    doc: a score in centipawns, as far as the average loss counts it
    params: {s: score}
    value: clamp(s.cp, -lossCeiling, lossCeiling)

sentences:
  sacrifice: "Offers {{ map(onOffer, the(#)) }}: {{ head(line.accepted, 1).numbered }} would take the {{ move.offer.name }}."
  offer:
    - when: move.offer.isMoved and not move.isCapture
      say: "Puts the {{ move.piece }} on {{ move.to }}, where it can be taken."
    - when: move.offer.isMoved and move.isCapture
      say: "Takes a {{ move.captured }} on {{ move.to }}, where the {{ move.piece }} can be taken in turn."
    - when: len(leftOnOffer) > 0
      say: "{{ move.offer.isMoved ? 'Also leaves' : 'Leaves' }} {{ map(leftOnOffer, the(#)) }} to be taken."
    - when: '"windmill" in motifs'
      say: "After {{ head(windmillLine, 4).numbered }} a windmill wins {{ afterChecks(windmillLine) > 0 ? 'back more' : 'material back' }}."
    - when: ['"windmill" not in motifs', score.accepted.mating]
      say: "Taking the {{ move.offer.name }} allows {{ score.accepted }}{{ 'back-rank' in motifs ? ' on the back rank' : '' }}{{ toMate(line.accepted) }}."
    - {when: ['"windmill" not in motifs', score.after.mating and not score.accepted.mating], use: point}
    - when: ['"windmill" not in motifs', not score.after.mating and not score.accepted.mating]
      say: "After {{ head(line.accepted, 4).numbered }} {{ capital(move.side) }} is {{ standing(score.accepted) }}."
    - {use: saves-draw}
    - {motif: zugzwang}
    - {motif: fork}
    - {motif: discovered-attack}
    - {use: rarity}
  rarity: # among moves that look alike. People calculate, and find a good one more often.
    when: hard and not plainMate
    say:
      - {when: unheardOf, say: "On looks alone, hardly any club player would find this."}
      - {when: not unheardOf, say: "On looks alone, about one club player in {{ oneIn }} would find this."}
  stops-mate: "Meets a threat of mate in {{ -score.threat.mate }}, starting with {{ line.threat.first }}."
  stalemate: Saves the game by way of stalemate.
  perpetual: "Saves the game by perpetual check: {{ head(line.after, 4).numbered }}."
  saves-draw:
    - {when: ['"defence" in motifs', drawn, byStalemate], use: stalemate}
    - {when: ['"defence" in motifs', drawn, byPerpetual], use: perpetual}

labels:
  natural-trap: {habit: fell for a natural-looking move}

params:
  # Grades.
  excellentLoss: {value: 0.035, min: 0, max: 1, doc: A move that loses at most this many expected points is excellent.}
  goodLoss: {value: 0.065, min: 0, max: 1, doc: The same for good.}
  inaccuracyLoss: {value: 0.11, min: 0, max: 1, doc: The same for an inaccuracy.}
  mistakeLoss: {value: 0.2, min: 0, max: 1, doc: The same for a mistake. Anything more is a blunder.}
  tieLoss: {value: 0.005, min: 0, max: 1, doc: A move that loses at most this many is as good as the first choice.}

  # How a game stands.
  prestigeFloor: {value: -100, min: -1000, max: 500, doc: "No praise for a move that leaves the mover worse than this, in centipawns."}
  deadDraw: {value: 10, min: 0, max: 100, doc: A score within this many centipawns of zero is a draw.}
  level: {value: 50, min: 0, max: 300, doc: A score within this many centipawns of zero is level.}
  losing: {value: -200, min: -1000, max: 0, doc: A score this low or lower is lost.}
  winning: {value: 300, min: 0, max: 1500, doc: A score this high or higher is won.}

  # Brilliant, Great and Miss.
  wonAnyway: {value: 650, min: 0, max: 5000, doc: "If the second choice keeps this many centipawns, a sacrifice that does not mate was not needed."}
  spareMaterial: {value: 6, min: 0, max: 40, doc: A player this many pawns of material ahead can spare a piece and earns nothing by it.}
  glanceDepth: 4
  hardRank: {value: 2, min: 1, max: 4, doc: A move that ranks this low at a glance is hard to see.}
  veryHardRank: {value: 3, min: 1, max: 4, doc: A move that ranks this low at a glance is very hard to see.}
  bigSacrifice: {value: 3, min: 1, max: 9, doc: "A piece put on offer for this many pawns, net, is brilliant even if it is easy to see."}
  surprise: {value: 0.1, min: 0, max: 1, doc: A move that a glance undervalues by this many expected points is hard to believe.}
  lastingPlies: {value: 3, min: 1, max: 20, doc: A pawn counts as given up if it is still missing after this many plies.}
  greatGap: {value: 0.15, min: 0, max: 1, doc: The expected points by which a great move must lead the second choice.}
  fewMoves: {value: 2, min: 0, max: 10, doc: With at most this many legal moves the choice is obvious.}
  shortMate: {value: 5, min: 1, max: 50, doc: A mate in this many moves or fewer is one that a player can be expected to see.}
  missedChance: {value: 0.11, min: 0, max: 1, doc: "The expected points that must be handed over, and handed back, for a Miss."}

  # What a person would find.
  referenceRating: {value: 2000, min: 800, max: 2600, local: true, doc: "The Lichess rating of the club player for whom a move is easy or hard, whoever played it."}
  easyChance: {value: 0.3, min: 0, max: 1, local: true, doc: "A move with this chance of being played is easy. A defence is then not great, and an error can be a natural trap."}
  hardChance: {value: 0.15, min: 0, max: 1, local: true, doc: A move with less chance than this is hard to find.}
  hardLineChance: {value: 0.2, min: 0, max: 1, local: true, doc: The same for a move together with its follow-up.}
  veryHardChance: {value: 0.05, min: 0, max: 1, local: true, doc: "A move with less than this is very hard, as a brilliant sacrifice must be together with its follow-up."}
  rareChance: {value: 0.015, min: 0, max: 1, local: true, doc: Hardly anyone thinks of one with less than this.}
  followUpPlies: {value: 5, min: 1, max: 15, local: true, doc: The plies of the best line that make up a move and its follow-up.}
  plainMateMoves: {value: 2, min: 0, max: 10, local: true, doc: A mate in this many moves or fewer is seen whatever its chance.}
  seenChance: {value: 0.05, min: 0, max: 1, local: true, doc: To overlook a move with less chance than this is no Miss.}

  # Motifs.
  tacticPlies: {value: 5, min: 1, max: 20, doc: A tactic must win material within this many plies.}
  tacticGain: {value: 2, min: 1, max: 9, doc: The pawns of material that it must win.}
  zugzwangGap: {value: 0.2, min: 0, max: 1, doc: The expected points that passing must save the opponent.}
  zugzwangMate: {value: 1, min: 1, max: 10, local: true, doc: "A waiting move that mates within this many is a zugzwang if passing would put the mate off. A search can miscount longer mates."}
  crampedMoves: {value: 8, min: 0, max: 50, doc: "Before the endgame, zugzwang is looked for only if the opponent has at most this many safe piece moves."}
  restrictedMoves: {value: 4, min: 1, max: 30, doc: The safe piece moves that a restriction must take away.}
  restrictionRank: {value: 6, min: 1, max: 8, local: true, doc: The rank that a restricting piece must reach.}
  windmillChecks: {value: 3, min: 1, max: 20, local: true, doc: The checks in a row that make a windmill.}
  windmillDiscoveries: {value: 2, min: 1, max: 10, local: true, doc: How many of them one piece must give by discovery.}
  perpetualChecks: {value: 2, min: 1, max: 20, local: true, doc: The further checks that the best line must show for a perpetual.}
  marchRanks: {value: 3, min: 1, max: 7, doc: The ranks that a king must advance to make a march.}

  # Accuracy.
  accuracyDecay: {value: 4.5, min: 0, max: 50, doc: How fast a move's accuracy falls with expected points lost.}
  lossCeiling: {value: 1000, min: 100, max: 5000, local: true, doc: "The average loss counts no score beyond this, in centipawns."}

  # Deeper searches.
  verifyLoss: {value: 0.045, min: 0, max: 1, doc: A move that seems to lose this many expected points gets a closer look.}
  verifyError: {value: 0.065, min: 0, max: 1, doc: One that still seems to lose this many gets the deepest search.}
  verifyDoubt: {value: 0.04, min: 0, max: 1, local: true, doc: But only if the closer look has changed its loss by this many.}
  verifyPlain: {value: 0.3, min: 0, max: 1, doc: One that loses this many needs no deepest search to be called a blunder.}
  verifyGap: {value: 0.1, min: 0, max: 1, doc: A first choice that seems this far ahead of the second is searched more deeply.}
  verifySurprise: {value: 0.04, min: 0, max: 1, doc: A move that scores this many expected points above the first choice is searched more deeply.}
  verifyOffer: {value: -250, min: -3000, max: 0, doc: A piece offer is searched in full unless it leaves fewer centipawns than this.}
  verifySwing: {value: 0.08, min: 0, max: 1, doc: A move is judged again if a neighbour's search shifts its expected points by this much.}
