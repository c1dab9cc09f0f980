# The changes to the built-in rules that the gallery does not notice, as
# "kibitz test --mutate" finds them. A test fails if this list is not exact.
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

- why: It takes a game of 90 plies or more, and the gallery keeps only short ones.
  mutants:
    - param mostWindow, 8 to 16

- why: >-
    It only decides how deeply to search, and no fixture with shallower searches owes its
    depth to this clause alone.
  mutants:
    - 'rule "only-move": score.second.cp < winning - losing, dropped'
    - 'rule "candidate": "zugzwang" in motifs, dropped'
    - 'rule "only-move": sound, dropped'
    - 'rule "only-move": chosen, dropped'
    - 'let "takesFreely": move.isRecapture, dropped'
    - 'let "takesFreely": exchange(after, move.to).gain <= 0, 0 to 1'
    - 'rule "suspected-error": mateAllowed, dropped'
    - 'rule "suspected-error": mateLost, dropped'
    - 'rule "sacrifice": pawnFire, dropped'
    - 'rule "only-move": not decided, dropped'
    - 'rule "error": not (grade in ["forced", "book"]), dropped'
    - 'rule "false-refutation": offersPiece, dropped'
    - 'rule "false-refutation": offersPiece, flipped'
    - 'rule "false-refutation": drop >= verifyError, dropped'
    - 'rule "false-refutation": drop >= verifyError, flipped'
    - 'rule "candidate": badge == "miss" and score.before.mating, dropped'
    - 'rule "candidate": score.before.mating, dropped'
    - 'rule "candidate": score.before.mating, flipped'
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
    - 'rule "windmill": playable, dropped'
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
    - 'rule "great": chosen, dropped'
    - 'rule "pawn-sacrifice": move.piece == "pawn", dropped'
    - 'rule "pawn-sacrifice": staysDown, dropped'
    - 'rule "perpetual-save": sound, dropped'
    - 'rule "restriction": mobility(after, move.opponent) < mobility(board, move.opponent), dropped'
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
    - 'function "farthest": last(sort(map(passedPawns(b, move.opponent), rankOf(#, move.opponent)))) ?? 0, 0 to 1'
    - 'function "followUp": known(doing(#)), dropped'
    - 'function "keyOf": known(doing(#)), dropped'
    - 'function "plainAim": .name == "pins", dropped'
    - 'function "the": p.name == "king", always false'
    - 'let "cramped": scopeLost(#) ?? 0, 0 to 1'
    - 'let "delaysMate": not move.isTop, dropped'
    - 'let "freed": scopeLost(#) ?? 0, 0 to 1'
    - 'let "tacticWins": not move.isCheckmate, dropped'
    - 'rule "allows-passed-pawn": known(newPasser), dropped'
    - 'rule "misses-mate": not score.after.mating, dropped'

- why: >-
    A real gap in the causes and motifs. The clause picks between two true things to say of a
    rare line, and a search of some thousands of errors found no position that turns on it alone.
  mutants:
    - 'function "combinationIn": (winnerIn(firstGain(l, 3)) ?? winnerIn(firstGain(l, tacticReach))) ?? winnerIn(l), 3 to 1'
    - 'function "keyOf": .ply <= 3, 3 to 6'
    - 'function "plainAim": .piece.value > value(m.piece) + 1, 1 to 0'
    - 'function "settled": not .isRecapture, dropped'
    - 'function "winsBy": .ply == 1, dropped'
    - 'function "winsBy": playable, dropped'
    - 'let "delaysMate": score.after.cp <= score.before.cp, dropped'
    - 'let "desperado": gap < greatGap, dropped'
    - 'let "desperado": gap < greatGap, flipped'
    - 'let "hungIsLost": .name == "hanging-piece", dropped'
    - 'let "hungIsLost": .ply == 1, dropped'
    - 'let "isStuck": move.offer.wasHanging, dropped'
    - 'let "leftOnOffer": .name != "pawn", dropped'
    - 'let "onOffer": .square == move.offer.square or .name != "pawn", dropped'
    - 'let "onOffer": .square == move.offer.square, dropped'
    - 'let "outplayed": not bestOutcome.inCheck, dropped'
    - 'let "worthPraise": isTop, dropped'
    - 'let "worthPraise": not desperado, dropped'
    - 'param restrictionRank, 6 to 3'
    - 'rule "allows-repetition": throwsWin, dropped'
    - 'rule "weakens-king": facesQueen, dropped'
    - 'rule "misplaces-piece": freedom(bestMove.after, destination(head(line.top, 1), move.from)) - freedom(after, move.to) >= scopeGap, 1 to 2'
    - 'rule "misses-capture": bestMove.won > 1, 1 to 2'
    - 'rule "neglects-development": not aimsAt(move, "develops"), dropped'
    - 'rule "restriction": rankOf(move.to, move.side) >= restrictionRank, dropped'
    - 'rule "sacrifice": staysDown, dropped'
    - 'sentence "keeps": score.after.mating, always false'

- why: >-
    The model of human play mostly settles such a move first: a mate, a reflex or a rescue is
    seldom hard to find, and a pawn offer that a glance overlooks is seldom easy.
  mutants:
    - 'let "easyOffer": offersPiece or move.offer.isMoved, dropped'
    - 'let "easyOffer": move.offer.isMoved, dropped'
    - 'let "easyOffer": move.offer.isMoved, flipped'
    - 'let "mayBeGreat": not reflex, dropped'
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
