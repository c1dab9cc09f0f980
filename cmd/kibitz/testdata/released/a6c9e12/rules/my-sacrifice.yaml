format: 1
name: my-sacrifice
extends: sacrifice

params:
  theory: false
  curve: 0.0035
  bestLoss: 0.01
  excellentLoss: 0.045
  okayLoss: 0.08
  inaccuracyLoss: 0.12
  mistakeLoss: 0.22
  criticalGap: 0.1
  winningAnyway: 700
  badgeFloor: 0
  allowedMateInaccuracy: 6
  allowedMateMistake: 3
  lostMateExcellent: 800
  lostMateOkay: 400
  lostMateInaccuracy: 200
  lostMateMistake: 0
  reversedMateMistake: 4
  slowerMateExcellent: 1
  slowerMateOkay: 6
  accuracyScale: 103.16
  accuracyDecay: 4
  accuracyOffset: 3.17
  verifyLoss: 0.05
  verifyError: 0.075
  verifyPlain: 0.26
  verifyGap: 0.03
  verifyOnlyMove: 0.05
  verifyClear: 0.2
  verifyMargin: 60
  verifySurprise: 0.04
  verifyOffer: -150
  verifySwing: 0.06
  margin: 2
  soundAbove: -100
  alreadyWinning: 500

let:
  frozen1: "not isTop"
  frozen2: "pointsBefore + 1"
  frozen3: "pointsAfter + 1"
  frozen4: "loss + 1"
  frozen5: "gap + 1"
  frozen6: "not plain"
  frozen7: "not mateAppears"
  frozen8: "not mateVanishes"
  frozen9: "not mateReverses"
  frozen10: "not mateStays"
  frozen11: "delay + 1"
  frozen12: "not decided"
  frozen13: "not eligible"
  frozen14: "map(earlier, .square)"
  frozen15: "map(offered, .square)"
  frozen16: "map(earlierTrapped, .square)"
  frozen17: "map(offeredTrapped, .square)"
  frozen18: "not takesFreePiece"
  frozen19: "not mayBeCritical"
  frozen20: "map(takers, .square)"
  frozen21: "not givesPiece"

grades:
  - {id: before-forced, before: forced, label: never, when: move.ply < 0}
  - {id: before-theory, before: theory, label: never, when: move.ply < 0}
  - {id: before-best, before: best, label: never, when: move.ply < 0}
  - {id: before-excellent, before: excellent, label: never, when: move.ply < 0}
  - {id: before-okay, before: okay, label: never, when: move.ply < 0}
  - {id: before-inaccuracy, before: inaccuracy, label: never, when: move.ply < 0}
  - {id: before-mistake, before: mistake, label: never, when: move.ply < 0}
  - {id: before-blunder, before: blunder, label: never, when: move.ply < 0}

badges:
  - {id: before-brilliant, before: brilliant, label: never, when: move.ply < 0}

verify:
  - {id: before-hindsight, before: hindsight, when: move.ply < 0}
  - {id: before-suspected-error, before: suspected-error, when: move.ply < 0}
  - {id: before-error, before: error, when: move.ply < 0}
  - {id: before-offer, before: offer, when: move.ply < 0}
  - {id: before-other-badge, before: other-badge, when: move.ply < 0}
  - {id: before-surprise, before: surprise, when: move.ply < 0}
