format: 1
name: my-kibitz
extends: kibitz

params:
  excellentLoss: 0.035
  goodLoss: 0.065
  inaccuracyLoss: 0.11
  mistakeLoss: 0.2
  tieLoss: 0.005
  prestigeFloor: -100
  deadDraw: 10
  level: 50
  losing: -200
  winning: 300
  wonAnyway: 650
  spareMaterial: 6
  glanceDepth: 4
  hardRank: 2
  veryHardRank: 3
  bigSacrifice: 3
  surprise: 0.1
  lastingPlies: 3
  greatGap: 0.15
  fewMoves: 2
  shortMate: 5
  missedChance: 0.11
  referenceRating: 2000
  easyChance: 0.3
  hardChance: 0.15
  hardLineChance: 0.2
  veryHardChance: 0.05
  rareChance: 0.015
  followUpPlies: 5
  plainMateMoves: 2
  seenChance: 0.05
  tacticPlies: 5
  tacticGain: 2
  zugzwangGap: 0.2
  zugzwangMate: 1
  crampedMoves: 8
  restrictedMoves: 4
  restrictionRank: 6
  windmillChecks: 3
  windmillDiscoveries: 2
  perpetualChecks: 2
  marchRanks: 3
  accuracyDecay: 4.5
  lossCeiling: 1000
  verifyLoss: 0.045
  verifyError: 0.065
  verifyDoubt: 0.04
  verifyPlain: 0.3
  verifyGap: 0.1
  verifySurprise: 0.04
  verifyOffer: -250
  verifySwing: 0.08
  tacticReach: 8
  directReach: 6
  materialDoubt: 1.5
  positionReach: 4
  runnerRank: 5
  scopeGap: 3
  troubleSeconds: 60
  troubleShare: 0.1
  betterScore: 80
  wonScore: 300

let:
  everyLet: >-
    [known(drop), known(secondOpinion), known(thirdOpinion), known(loss), known(gap), known(letsSlip),
    known(sound), known(playable), known(strongest), known(quiet), known(drawn), known(isDeadDraw), known(offers),
    known(isStuck), known(offersPiece), known(staysDown), known(worthPraise), known(desperado), known(needed),
    known(poisoned), known(undervalued), known(shocks), known(likelihood), known(easy), known(hard),
    known(unheardOf), known(easyOffer), known(hardOfferLeads), known(idea), known(hardToFollow),
    known(mayBeGreat), known(plainMate), known(findable), known(oneIn), known(rescues), known(reflex),
    known(obvious), known(windmillLine), known(tacticWins), known(byStalemate), known(byPerpetual),
    known(inTrouble), known(marches), known(marchesFar), known(answer), known(bestMove), known(isNewAnswer),
    known(continuation), known(harm), known(gains), known(chance), known(extraHarm), known(costsMaterial),
    known(missesMaterial), known(grabbed), known(wasThreatened), known(blow), known(plainBlow), known(missedBlow),
    known(ownBlow), known(queening), known(hung), known(hungComesBack), known(hungIsLost), known(wasAttacked),
    known(hungTactic), known(freePiece), known(throwsWin), known(repeating), known(ownLine), known(bestLine),
    known(sequel), known(outcome), known(bestOutcome), known(sameMaterial), known(facesQueen), known(runner),
    known(outpostMove), known(fileMove), known(chased), known(menace), known(newWeakPawn), known(newPasser),
    known(laggard), known(outplayed), known(cramped), known(freed), known(avoidsBlow), known(isAlike),
    known(inTimeTrouble), known(delaysMate), known(merit), known(firstChoice), known(scoreHad), known(onOffer),
    known(leftOnOffer)]

grades:
  - {id: forced, amend: true}
  - {id: book, amend: true}
  - {id: best, amend: true}
  - {id: excellent, amend: true}
  - {id: good, amend: true}
  - {id: inaccuracy, amend: true}
  - {id: mistake, amend: true}
  - {id: blunder, amend: true}

motifs:
  - {id: sacrifice, amend: true}
  - {id: pawn-sacrifice, amend: true}
  - {id: windmill, amend: true}
  - {id: underpromotion, amend: true}
  - {id: zugzwang, amend: true}
  - {id: stalemate-save, amend: true}
  - {id: perpetual-save, amend: true}
  - {id: stops-mate, amend: true}
  - {id: restriction, amend: true}
  - {id: fork, amend: true}
  - {id: pin, amend: true}
  - {id: skewer, amend: true}
  - {id: discovered-attack, amend: true}
  - {id: back-rank, amend: true}
  - {id: natural-trap, amend: true}

badges:
  - {id: missed-mate, amend: true}
  - {id: missed-draw, amend: true}
  - {id: missed-win, amend: true}
  - {id: missed-opportunity, amend: true}
  - {id: legendary, amend: true}
  - {id: brilliant-sacrifice, amend: true}
  - {id: brilliant-combination, amend: true}
  - {id: brilliant-surprise, amend: true}
  - {id: brilliant-breakthrough, amend: true}
  - {id: brilliant-underpromotion, amend: true}
  - {id: brilliant-quiet, amend: true}
  - {id: great, amend: true}

verify:
  - {id: hindsight, amend: true}
  - {id: foresight, amend: true}
  - {id: suspected-error, amend: true}
  - {id: error, amend: true}
  - {id: contradiction, amend: true}
  - {id: false-refutation, amend: true}
  - {id: suspected-sacrifice, amend: true}
  - {id: sacrifice, amend: true}
  - {id: underpromotion, amend: true}
  - {id: only-move, amend: true}
  - {id: surprise, amend: true}
  - {id: candidate, amend: true}

review:
  - {id: one-badge-a-mate, amend: true}
  - {id: king-march, amend: true}
  - {id: march-is-no-error, amend: true}

causes:
  - {id: allows-mate, amend: true}
  - {id: allows-tactic, amend: true}
  - {id: ignores-threat, amend: true}
  - {id: losing-trade, amend: true}
  - {id: hangs-piece, amend: true}
  - {id: allows-plain-tactic, amend: true}
  - {id: allows-stalemate, amend: true}
  - {id: allows-perpetual, amend: true}
  - {id: allows-repetition, amend: true}
  - {id: allows-fifty-moves, amend: true}
  - {id: lets-pawn-run, amend: true}
  - {id: loses-material, amend: true}
  - {id: loses-opposition, amend: true}
  - {id: misses-mate, amend: true}
  - {id: misses-tactic, amend: true}
  - {id: misses-piece, amend: true}
  - {id: misses-promotion, amend: true}
  - {id: misses-material, amend: true}
  - {id: misses-capture, amend: true}
  - {id: hangs-to-mate, amend: true}
  - {id: lets-pawn-advance, amend: true}
  - {id: exposes-king, amend: true}
  - {id: loses-castling, amend: true}
  - {id: weakens-king, amend: true}
  - {id: loses-time, amend: true}
  - {id: allows-passed-pawn, amend: true}
  - {id: weakens-pawns, amend: true}
  - {id: loses-bishop-pair, amend: true}
  - {id: neglects-development, amend: true}
  - {id: allows-initiative, amend: true}
  - {id: allows-outpost, amend: true}
  - {id: cedes-file, amend: true}
  - {id: loses-activity, amend: true}
  - {id: allows-activity, amend: true}
  - {id: misplaces-piece, amend: true}
  - {id: poor-trade, amend: true}
