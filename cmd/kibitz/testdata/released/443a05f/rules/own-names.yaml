# It stands on built-in packs, and uses some of their names for things of its own.
format: 1
name: own-names
use: [labels, points, sentences]
let:
  firstChoice: {local: true, value: 7}
  scoreHad: {amend: true, value: cp(0)}
  loss: max(pointsBefore - pointsAfter, 0.0)
grades:
  - {label: blunder, when: loss > 0.2, reason: [{use: error}, "{{ firstChoice }}."]}
  - {label: good, reason: "Leaves {{ len(onOffer) ?? 0 }} on offer."}
accuracy: {move: 100 * (1 - loss)}
