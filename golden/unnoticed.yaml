# The changes to the built-in rules that the gallery does not notice, as
# "kibitz test --mutate" finds them. "make mutate" fails if this list is not exact.
- why: >-
    What is read next is unknown or false wherever the clause is false, so the same rule
    fails either way.
  mutants:
    - 'let "offersPiece": known(move.offer), dropped'
    - 'rule "stops-mate": not move.inCheck, dropped'
    - 'rule "brilliant": len(offered) > 0, dropped'
    - 'rule "offer": len(offered) > 0, dropped'
    - 'rule "critical": move.hasSecond, dropped'
    - 'rule "missed-mate": not isTop, dropped'
    - 'rule "missed-draw": not isTop, dropped'
    - 'rule "missed-win": not isTop, dropped'
    - 'rule "missed-opportunity": not isTop, dropped'

- why: >-
    The result is the same for any move. A fork has two targets or none; no piece is worth
    just one pawn more than another; a pawn is worth too little and a king cannot be taken;
    and a wider clamp on that side only lowers a loss that is already cut off at zero.
  mutants:
    - 'rule "fork": len(move.forks) > 0, 0 to 1'
    - param margin, 2 to 1
    - 'rule "brilliant": move.piece in ["knight", "bishop", "rook", "queen"], dropped'
    - 'rule "offer": move.piece in ["knight", "bishop", "rook", "queen"], dropped'
    - 'accuracy.loss: max(clamp(score.before.cp, -1000, 1000) - clamp(score.after.cp, -1000, 1000), 0.0), 1000 to 2000'
    - 'accuracy.loss: max(clamp(score.before.cp, -1000, 1000) - clamp(score.after.cp, -1000, 1000), 0), 1000 to 2000'

- why: >-
    With the params as they come, other clauses or earlier rules already settle such a move.
    The clause follows the source, and matters once a param is turned or a rule is replaced.
  mutants:
    - 'let "plain": not wasMate, dropped'
    - 'let "plain": not score.after.isMate, dropped'
    - 'let "judged": left < was, dropped'
    - 'accuracy.move: winDrop <= 0, always false'
    - 'let "mateAppears": score.after.isMate, dropped'
    - 'rule "best": move.isCheckmate, dropped'
    - 'rule "mistake": mateReverses, dropped'
    - 'rule "critical": not decided, dropped'
    - 'let "onlyMate": not score.second.mating, dropped'
    - 'rule "perfect": alternative <= winningAnyway, dropped'

- why: It takes a game of 90 plies or more, and the gallery keeps only short ones.
  mutants:
    - param mostWindow, 8 to 16

- why: >-
    It only decides how deeply to search, and no fixture with shallower searches owes its
    depth to this clause alone.
  mutants:
    - 'rule "candidate": "zugzwang" in motifs, dropped'
    - 'rule "only-move": sound, dropped'
    - 'rule "suspected-error": not (grade in ["forced", "book"]), dropped'
    - 'let "takesFreely": move.isRecapture, dropped'
    - 'rule "suspected-error": mateAllowed, dropped'
    - 'rule "suspected-error": mateLost, dropped'
    - 'rule "sacrifice": pawnFire, dropped'
    - 'rule "only-move": not decided, dropped'
    - 'rule "false-refutation": drop >= verifyError, dropped'
    - 'rule "false-refutation": drop >= verifyError, flipped'
    - 'rule "suspected-error": not (grade in ["forced", "theory"]), dropped'
    - 'rule "error": not (grade in ["forced", "theory"]), dropped'
    - 'let "mayBeCritical": grade == "best", dropped'
    - 'rule "offer": move.isCheck, dropped'
    - 'rule "suspected-only-move": not decided, dropped'
    - param verifyError, 0.065 to 0.13

- why: >-
    It takes a windmill of an unusual kind, such as an unsound one. Windmills are rare, and
    those of the gallery are all alike in this.
  mutants:
    - 'rule "windmill": checksInARow(windmillLine) >= windmillChecks, dropped'
    - 'rule "windmill": afterChecks(windmillLine) > materialAfter(windmillLine, 1), 1 to 2'
    - 'sentence "offer": afterChecks(windmillLine) > 0, always false'
    - 'sentence "offer": not ("windmill" in motifs), dropped'
    - param windmillChecks, 3 to 1

- why: >-
    A real gap. The clause decides only where every other one of a rare rule holds, or where
    a value is just at its edge, and a search of some thousands of moves found no such position.
  mutants:
    - 'let "reallyLeft": score.after.cp > 0, 0 to 1'
    - 'let "reallyLeft": materialAfter(line.accepted, 1) < 0, 1 to 0'
    - 'rule "brilliant": withoutIt < score.after.cp, dropped'
    - 'rule "pawn-sacrifice": move.piece == "pawn", dropped'
    - 'rule "pawn-sacrifice": staysDown, dropped'
    - 'rule "perpetual-save": sound, dropped'
    - 'let "staysDown": materialAfter(line.accepted, 1) < 0, 1 to 0'
    - 'let "rescues": exchange(after, .square).gain <= 0, 0 to 1'
    - 'let "marches": not move.inCheck, dropped'
    - 'let "marches": rankOf(move.to, move.side) > rankOf(move.from, move.side), dropped'
    - 'sentence "saves-draw": drawn, dropped'
    - 'sentence "saves-draw": "defence" in motifs, dropped'
    - 'rule "brilliant": .square == move.from, dropped'

- why: >-
    It guards a sentence, or gives a value to what is unknown. It decides only for a tactic that
    has no phrase, a man that is gone, or a line that contradicts its own score.
  mutants:
    - 'function "followUp": known(doing(#)), dropped'
    - 'function "keyOf": known(doing(#)), dropped'
    - 'function "plainAim": .name == "pins", dropped'
    - 'function "the": p.name == "king", always false'
    - 'let "delaysMate": not move.isTop, dropped'
    - 'let "tacticWins": not move.isCheckmate, dropped'
    - 'rule "misses-mate": not score.after.mating, dropped'

- why: >-
    A real gap in the causes and motifs. The clause picks between two true things to say of a
    rare line, and a search of some thousands of errors found no position that turns on it alone.
  mutants:
    - 'function "plainAim": .piece.value > value(m.piece) + 1, 1 to 0'
    - 'function "winsBy": .ply == 1, dropped'
    - 'function "winsBy": playable, dropped'
    - 'let "delaysMate": score.after.cp <= score.before.cp, dropped'
    - 'let "desperado": gap < greatGap, dropped'
    - 'let "desperado": gap < greatGap, flipped'
    - 'let "leftOnOffer": .name != "pawn", dropped'
    - 'let "onOffer": .square == move.offer.square, dropped'
    - 'let "worthPraise": not desperado, dropped'
    - 'rule "allows-repetition": throwsWin, dropped'
    - 'sentence "keeps": score.after.mating, always false'

- why: >-
    The model of human play mostly settles such a move first: a mate, a reflex or a rescue is
    seldom hard to find, and a pawn offer that a glance overlooks is seldom easy.
  mutants:
    - 'let "easyOffer": offersPiece or move.offer.isMoved, dropped'
    - 'let "easyOffer": move.offer.isMoved, dropped'
    - 'let "easyOffer": move.offer.isMoved, flipped'
    - 'let "reflex": move.isCheckmate, dropped'
    - 'let "rescues": follow(#).square != .square or exchange(after, .square).gain <= 0, dropped'
    - 'rule "brilliant-breakthrough": move.piece == "pawn", dropped'

- why: The second ply of a line is the opponent's, and has no part in its chance.
  mutants:
    - 'function "isSeen": chanceOf(head(l, 1), referenceRating) >= seenChance, 1 to 2'

- why: >-
    A real gap. It takes a mating attack with a badge on each side of a quiet piece offer, which no
    fixture has. TestAQuietMoveInAMatingAttackSpeaksOfMate reviews such a game.
  mutants:
    - 'rule "one-badge-a-mate": not (quiet and offersPiece), dropped'
    - 'rule "one-badge-a-mate": quiet, dropped'
    - 'rule "one-badge-a-mate": quiet, flipped'
    - 'rule "one-badge-a-mate": offersPiece, dropped'
    - 'rule "one-badge-a-mate": offersPiece, flipped'

- why: >-
    It is the last case of its list, and nothing else is left for it to be.
  mutants:
    - 'function "defenceWords": defenceKind(l) == "prophylaxis", dropped'
    - 'function "ideaWords": ideaOf(l) == "pawn-storm", dropped'
    - 'function "threatWords": threatKind(m, t) == "line", dropped'

- why: >-
    It only sets how deeply to search, or when to search again. No experiment of a fixture is
    deeper than the fixture, and few are deep enough for it to show.
  mutants:
    - 'function "settle": let start = head(l, trustedPlies); playOut(start, playOutPlies - start.plies, max(playOutDepth, depth - 7)) ?? l, 7 to 14'
    - 'let "trialDepth": max(proofDepth, depth - 5), 5 to 10'
    - 'param glanceDepth, 4 to 8'
    - 'param verifyError, 0.065 to 0.0325'
    - 'rule "accusation": not (grade in ["forced", "book"]), dropped'
    - 'rule "zugzwang": (score.after.mating or search(passed(after), glanceDepth + 3).score.cp < score.after.cp) ?? true, dropped'
    - 'rule "zugzwang": search(passed(after), glanceDepth + 3).score.cp < score.after.cp, 3 to 6'

- why: >-
    A rule that is tested before it, or the grade of an error, nearly always implies it. It keeps the
    cause from a move that a philosophy calls an error for some other reason.
  mutants:
    - 'let "hangs": costs(net), dropped'
    - 'let "losesMaterial": costs(lost), dropped'
    - 'let "missesMaterial": costs(forgone), dropped'
    - 'let "throwsWin": isRealLoss, dropped'
    - 'rule "allows-mate": not score.before.mated, dropped'
    - 'rule "allows-mating-attack": isRealLoss, dropped'
    - 'rule "allows-perpetual": throwsWin, dropped'
    - 'rule "allows-stalemate": throwsWin, dropped'
    - 'rule "misses-draw": isRealLoss, dropped'
    - 'rule "wrong-recapture": isRealLoss, dropped'

- why: >-
    A real gap in the causes and ideas. The clause narrows a rare idea or picks between two true things
    to say, and a search of some thousands of moves found no position that turns on it alone.
  mutants:
    - 'function "checksForEver": all(lap(l).steps[1:], .side != l.steps[0].side or .isCheck), 1 to 2'
    - 'function "earlyTactic": (((find([(winnerIn(head(l, 3)) ?? winnerIn(head(l, 5))) ?? winnerIn(head(l, quotedPlies))], .ply <= 5 and .gain > 1) ?? slowWinner(head(l, tacticReach), 1)) ?? ifTakenBack(l)) ?? plainTactic(l)) ?? find(tactics(head(l, 5)), .ply == 1 and .move.offer.isMoved and .name in ["attraction", "deflection", "removes-defender"]), 5 to 10'
    - 'function "earlyTactic": .ply <= 5, 5 to 10'
    - 'function "earlyTactic": .ply <= 5, dropped'
    - 'function "endsAttack": m.captured == "queen", dropped'
    - 'function "endsAttack": not m.isRecapture, dropped'
    - 'function "givesUp": l.steps[0].isCapture, dropped'
    - 'function "givesUp": l.steps[1].won > l.steps[0].won + 1, 1 to 0'
    - 'function "isInBetween": not m.inCheck, dropped'
    - 'function "isWindmill": own[3].from == own[2].to, dropped'
    - 'function "plainAim": .name == "pins" and .piece.value > value(m.piece) + 1 and m.pins[0].behind.name == "king", dropped'
    - 'function "plainAim": .name == "pins", flipped'
    - 'function "plainAim": .piece.value > value(m.piece) + 1, 1 to 2'
    - 'function "preyOf": pieceAt(t.start, m.to) in controllers(t.start, #, m.side), dropped'
    - 'function "punished": (let t = winnerIn(firstGain(tail(l, 1), 3)); head(l, t.ply + 1).numbered + ", " + doing(t)) ?? spoils(l, move.side, quotedPlies).line.numbered, 3 to 6'
    - 'function "stopsCastling": fileOf(kingOf(m.after, m.opponent)) == "e", dropped'
    - 'function "storms": .piece.value > 1, 1 to 2'
    - 'let "blocksRetreat": blow.name == "trapped-piece", dropped'
    - 'let "freePiece": .side == move.side, dropped'
    - 'let "gainLine": chance.gain > 0, always true'
    - 'let "harmLeads": (hung.gain - move.won > 1) ?? false, 1 to 2'
    - 'let "harmLeads": (hung.gain - move.won > 1) ?? false, dropped'
    - 'let "materialGap": 0, 0 to 1'
    - 'let "naturalFails": natural.uci != move.uci, dropped'
    - 'let "turnsWindmill": lastOwn.isCheck, dropped'
    - 'let "turnsWindmill": lastOwn.to == move.from, dropped'
    - 'let "turnsWindmill": move.isCheck, dropped'
    - 'rule "allows-perpetual": checksForEver(refutation), dropped'
    - 'rule "allows-tactic": blow.gain + 1 >= hung.gain, 1 to 2'
    - 'rule "bad-ending": not known(endingOf(line.top)), dropped'
    - 'rule "brilliant-poisoned": needed, dropped'
    - 'rule "brilliant-poisoned": not isDeadDraw, dropped'
    - 'rule "brilliant-quiet": rankOf(move.to, move.side) >= rankOf(move.from, move.side), dropped'
    - 'rule "brilliant-quiet": score.second.cp < winning, dropped'
    - 'rule "misses-draw": abs(score.before.cp) <= drawScore, dropped'
    - 'rule "poor-trade": not move.isRecapture, dropped'
    - 'rule "weakens-king": hasQueen(board, move.opponent), dropped'
    - 'rule "zugzwang": score.after.mating, dropped'
    - 'rule "zugzwang": score.after.mating, flipped'
    - 'sentence "pawn-left": not offersPiece, dropped'
    - 'sentence "trades-into-ending": score.after.cp <= -wonScore, always true'

- why: >-
    A real gap under one philosophy. No fixture has what it takes there: a close call above the
    high rating, a slower mate that is no Miss, or an exchange of just that shape.
  mutants:
    - 'let "strength": clamp((ownRating - lowRating) / (highRating - lowRating), 0, 1), 1 to 2'
    - 'rule "brilliant": move.unavoidableLoss <= move.offer.net, dropped'
    - 'rule "missed-material": materialWhenQuiet(line.top, missedPlies) - max(materialWhenQuiet(line.after, 2 * missedPlies), 0) >= missedMaterial, 2 to 4'
    - 'sentence "nearly-best": not delaysMate ?? false, dropped'
    - 'let "delaysMate": not move.isTop, flipped'
    - 'let "delaysMate": score.after.cp <= score.before.cp, flipped'
    - 'function "surplus": .captured == kind, flipped'

- why: >-
    A real gap in the wording of tactics. The clause picks between two true things to say, and a
    search of about a thousand errors found no position that turns on it alone.
  mutants:
    - 'function "plainTactic": aimsAt(.move, "captures") and .move.isCheck, dropped'
    - 'function "pinBeside": .ply == t.ply, dropped'
    - 'function "afterTakenBack": find([winnerIn(head(tail(takenBack(l), 2), 4))], .ply == 1), 4 to 8'
    - 'sentence "what-the-reply-does": answer.isCapture, dropped'
    - 'function "takingWords": l.steps[0].won > 1, 1 to 2'
    - 'function "givesUp": none(head(l, 5).steps[2:], .side == l.steps[0].side and .won >= 3), 2 to 1'
    - 'function "endsAttack": rankOf(#, .side) > 1, 1 to 2'
    - 'function "threatKind": not m.isCapture, dropped'
    - 'function "threatTactic": winnerIn(firstGain(t, 3)), 3 to 6'

- why: It saves a search or a look at every reply, where the answer would seldom be another.
  mutants:
    - 'function "isMatedAnyway": mates(menaced), dropped'
    - 'sentence "first-choice": pointKind == "effect", dropped'
    - 'let "isAlike": len(causes) == 0, dropped'

- why: >-
    A real gap in the ideas and the quiet points. The clause narrows a rare phrase, or picks between two
    true things to say, and a search of some thousands of moves found no position that turns on it alone.
  mutants:
    - 'function "ideaOf": officers(endOf(head(l, 3))) == 0, 3 to 6'
    - 'function "isInBetween": takesBackNext(l), dropped'
    - 'function "isInBetween": l.steps[1].to != m.to, dropped'
    - 'function "trappedBy": let prey = find(tactics(head(l, 1)), .name == "trapped-piece" and not .move.isCapture).pieces[0]; find([prey], any(hanging(l.steps[1].after, prey.side), .square == prey.square) and any(spoils(l, l.steps[0].side, l.plies).won, .name == prey.name)), 1 to 2'
    - 'function "trappedBy": not .move.isCapture, dropped'
    - 'function "trappedBy": any(hanging(l.steps[1].after, prey.side), .square == prey.square), dropped'
    - 'function "trappedBy": .square == prey.square, dropped'
    - 'function "trappedBy": .name == prey.name, dropped'
    - 'rule "loses-material": not freePiece, dropped'
    - 'function "queeningIn": spoils(head(l, .ply - 1), .move.side, .ply).gain < value("knight"), dropped'
    - 'function "queeningIn": spoils(head(l, .ply - 1), .move.side, .ply).gain < value("knight"), 1 to 2'
    - 'let "leavesCapture": chance.line.plies <= 3, 3 to 1'
    - 'let "leavesCapture": 2 * chance.gain >= lost, dropped'
    - 'let "leavesCapture": 2 * chance.gain >= lost, 2 to 4'
    - 'let "leavesCapture": 2 * chance.gain >= lost, 2 to 1'
    - 'let "isGambit": push.offer.isMoved, dropped'
    - 'let "isGambit": not push.offer.wasHanging, dropped'
    - 'let "naturalFlaw": naturalLine.steps[1].isRecapture, always false'
    - 'let "naturalFlaw": spoils(naturalLine, move.opponent, 4).line, 4 to 8'
    - 'let "naturalFlaw": spoils(naturalLine, move.opponent, 4).line, 4 to 2'
    - 'let "keptOut": not .isCapture, dropped'
    - 'let "keptOut": exchange(.after, .to).gain <= 0, 0 to 1'
    - 'function "attackLeads": not freeMove(l).steps[0].isPromotion, dropped'
    - 'function "threatKind": t.steps[0].won <= 1, 1 to 2'
    - 'let "threatStands": queens(continuation), dropped'
    - 'sentence "what-it-takes": move.won > 1, 1 to 2'
    - 'let "threatStands": not known(destination(head(continuation, 8), menaced.steps[0].capturedOn)), 8 to 16'
    - 'let "preparedPush": find(head(line.after, 4).steps, .side == move.side and .piece == "pawn" and not .isCapture and isCentre(.to) and nowGuards(.to)), 4 to 8'
    - 'let "makesFlight": rankOf(move.to, move.side) == 3, dropped'
    - 'let "makesFlight": fileOf(move.to) in ["c", "f"], always false'

- why: A real gap. It takes a better move that meets a threat and is mated later than in one, which no fixture has.
  mutants:
    - 'function "isMatedAnyway": l.score.mated, dropped'
