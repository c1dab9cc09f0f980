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
  inaccuracyLoss: 0.1
  mistakeLoss: 0.2
  lowNearlyBest: 0.07
  highNearlyBest: 0.04
  badPosition: -50
  alreadyWon: 800
  lowGreatGap: 0.12
  highGreatGap: 0.2
  lostPoints: 0.35
  wonPoints: 0.65
  accuracyDecay: 5.5
  verifyLoss: 0.035
  verifyPlain: 0.3
  verifyGap: 0.08
  verifyOffer: -200

let:
  frozen1: "strength + 1"
  frozen2: "curve + 1"
  frozen3: "nearlyBest + 1"
  frozen4: "greatGap + 1"
  frozen5: "not isTop"
  frozen6: "pointsBefore + 1"
  frozen7: "pointsAfter + 1"
  frozen8: "pointsSecond + 1"
  frozen9: "drop + 1"
  frozen10: "loss + 1"
  frozen11: "not chosen"
  frozen12: "not offersPiece"
  frozen13: "not ignoresThreat"
  frozen14: "not reallyLeft"
  frozen15: "withoutIt + 1"
  frozen16: "not takesFreely"

grades:
  - {id: before-forced, before: forced, label: never, when: move.ply < 0}
  - {id: before-book, before: book, label: never, when: move.ply < 0}
  - {id: before-best, before: best, label: never, when: move.ply < 0}
  - {id: before-excellent, before: excellent, label: never, when: move.ply < 0}
  - {id: before-good, before: good, label: never, when: move.ply < 0}
  - {id: before-inaccuracy, before: inaccuracy, label: never, when: move.ply < 0}
  - {id: before-mistake, before: mistake, label: never, when: move.ply < 0}
  - {id: before-blunder, before: blunder, label: never, when: move.ply < 0}

badges:
  - {id: before-brilliant, before: brilliant, label: never, when: move.ply < 0}
  - {id: before-great, before: great, label: never, when: move.ply < 0}
  - {id: before-miss, before: miss, label: never, when: move.ply < 0}

verify:
  - {id: before-hindsight, before: hindsight, when: move.ply < 0}
  - {id: before-suspected-error, before: suspected-error, when: move.ply < 0}
  - {id: before-error, before: error, when: move.ply < 0}
  - {id: before-sacrifice, before: sacrifice, when: move.ply < 0}
  - {id: before-only-move, before: only-move, when: move.ply < 0}
  - {id: before-candidate, before: candidate, when: move.ply < 0}
