format: 1
name: my-chesscom
extends: chesscom

params:
  defaultRating: 1200
  lowRating: 400
  highRating: 2600
  lowCurve: 0.0024
  highCurve: 0.004
  excellentLoss: 0.02
  goodLoss: 0.05
  inaccuracyLoss: 0.10
  mistakeLoss: 0.20
  lowNearlyBest: 0.07
  highNearlyBest: 0.04
  badPosition: -80
  alreadyWon: 800
  plainChance: 0.5
  lowGreatGap: 0.08
  highGreatGap: 0.14
  lostPoints: 0.35
  wonPoints: 0.65
  safePoints: 0.8
  obviousChance: 0.8
  missedChance: 0.05
  accuracyDecay: 11
  accuracyCurve: 0.002
  harmonicShare: 0.75
  leastAccuracy: 10
  verifyLoss: 0.035
  verifyPlain: 0.3
  verifyGap: 0.08
  verifyOffer: -200

let:
  everyLet: >-
    [known(ownRating), known(strength), known(curve), known(nearlyBest), known(greatGap), known(pointsSecond),
    known(drop), known(loss), known(accuracyLoss), known(chosen), known(offersPiece), known(ignoresThreat),
    known(reallyLeft), known(withoutIt), known(takesFreely), known(likelihood), known(obvious), known(letsSlip)]

grades:
  - {id: forced, amend: true}
  - {id: book, amend: true}
  - {id: best, amend: true}
  - {id: excellent, amend: true}
  - {id: good, amend: true}
  - {id: inaccuracy, amend: true}
  - {id: mistake, amend: true}
  - {id: blunder, amend: true}

badges:
  - {id: brilliant, amend: true}
  - {id: great, amend: true}
  - {id: miss, amend: true}
  - {id: missed-opportunity, amend: true}

verify:
  - {id: hindsight, amend: true}
  - {id: suspected-error, amend: true}
  - {id: error, amend: true}
  - {id: contradiction, amend: true}
  - {id: candidate, amend: true}
  - {id: sacrifice, amend: true}
  - {id: only-move, amend: true}
