format: 1
name: my-lichess
extends: lichess

params:
  curve: 0.00368208
  startScore: 15
  inaccuracyDrop: 0.1
  mistakeDrop: 0.2
  blunderDrop: 0.3
  mateInaccuracy: 999
  mateMistake: 700
  ceiling: 1000
  accuracyScale: 103.1668100711649
  accuracyDecay: 0.04354415386753951
  accuracyOffset: 3.166924740191411
  accuracyBonus: 1
  pliesAWindow: 10
  leastWindow: 2
  mostWindow: 8
  leastWeight: 0.5
  mostWeight: 12
  verifyDrop: 0.06
  verifyPlain: 0.45

let:
  frozen1: "was + 1"
  frozen2: "left + 1"
  frozen3: "not wasMate"
  frozen4: "drop + 1"
  frozen5: "not plain"
  frozen6: "not mateAllowed"
  frozen7: "not mateLost"
  frozen8: "not judged"
  frozen9: "cappedWas + 1"
  frozen10: "cappedLeft + 1"
  frozen11: "winDrop + 1"
  frozen12: "sum(wins)"
  frozen13: "window + 1"
  frozen14: "sum(weights)"

grades:
  - {id: before-blunder, before: blunder, label: never, when: move.ply < 0}
  - {id: before-mistake, before: mistake, label: never, when: move.ply < 0}
  - {id: before-inaccuracy, before: inaccuracy, label: never, when: move.ply < 0}

verify:
  - {id: before-hindsight, before: hindsight, when: move.ply < 0}
  - {id: before-suspected-error, before: suspected-error, when: move.ply < 0}
  - {id: before-error, before: error, when: move.ply < 0}
