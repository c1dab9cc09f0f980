format: 1
name: my-lobbychess
extends: lobbychess

params:
  costCap: 500
  excellentCost: 25
  goodCost: 40
  inaccuracyCost: 100
  mistakeCost: 200
  level: 50
  losing: -200
  winning: 300
  opportunity: 90
  prestigeFloor: -100
  deadDraw: 10
  sacrificeValue: 2
  greatGap: 150
  fewMoves: 2
  accuracyHalving: 100
  verifyCost: 30
  verifyGap: 90

let:
  frozen1: "not isTop"
  frozen2: "cost + 1"
  frozen3: "gap + 1"
  frozen4: "not sound"
  frozen5: "not isDeadDraw"
  frozen6: "not pawnFire"
  frozen7: "given + 1"
  frozen8: "not isSacrifice"
  frozen9: "not mates"
  frozen10: "not opensMate"
  frozen11: "not onlyMate"
  frozen12: "not rescues"
  frozen13: "not obvious"
  frozen14: "not letsSlip"

grades:
  - {id: before-best, before: best, label: never, when: move.ply < 0}
  - {id: before-excellent, before: excellent, label: never, when: move.ply < 0}
  - {id: before-good, before: good, label: never, when: move.ply < 0}
  - {id: before-inaccuracy, before: inaccuracy, label: never, when: move.ply < 0}
  - {id: before-mistake, before: mistake, label: never, when: move.ply < 0}
  - {id: before-blunder, before: blunder, label: never, when: move.ply < 0}

badges:
  - {id: before-missed-mate, before: missed-mate, label: never, when: move.ply < 0}
  - {id: before-missed-draw, before: missed-draw, label: never, when: move.ply < 0}
  - {id: before-missed-win, before: missed-win, label: never, when: move.ply < 0}
  - {id: before-missed-opportunity, before: missed-opportunity, label: never, when: move.ply < 0}
  - {id: before-legendary, before: legendary, label: never, when: move.ply < 0}
  - {id: before-brilliant-sacrifice, before: brilliant-sacrifice, label: never, when: move.ply < 0}
  - {id: before-brilliant-mate, before: brilliant-mate, label: never, when: move.ply < 0}
  - {id: before-great, before: great, label: never, when: move.ply < 0}

review:
  - {id: before-one-badge-a-mate, before: one-badge-a-mate, motif: never, when: move.ply < 0}

verify:
  - {id: before-hindsight, before: hindsight, when: move.ply < 0}
  - {id: before-sacrifice, before: sacrifice, when: move.ply < 0}
  - {id: before-suspected-error, before: suspected-error, when: move.ply < 0}
  - {id: before-error, before: error, when: move.ply < 0}
  - {id: before-only-move, before: only-move, when: move.ply < 0}
  - {id: before-badge, before: badge, when: move.ply < 0}
