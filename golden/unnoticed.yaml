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
    - 'sentence "error": not score.before.mated, dropped'
    - 'sentence "error": materialAfter(line.after, 1) < 0, 1 to 0'
    - 'sentence "saves-draw": drawn, dropped'
    - 'sentence "saves-draw": "defence" in motifs, dropped'
    - 'rule "brilliant": .square == move.from, dropped'
