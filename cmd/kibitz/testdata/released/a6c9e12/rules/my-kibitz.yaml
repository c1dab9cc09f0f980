format: 1
name: my-kibitz
extends: kibitz

params:
  curve: 0.0035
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
  hardRank: 2
  veryHardRank: 3
  bigSacrifice: 3
  surprise: 0.1
  lastingPlies: 3
  greatGap: 0.15
  fewMoves: 2
  shortMate: 5
  missedChance: 0.11
  tacticPlies: 5
  tacticGain: 2
  zugzwangGap: 0.2
  crampedMoves: 8
  restrictedMoves: 4
  marchRanks: 3
  accuracyDecay: 4.5
  verifyLoss: 0.045
  verifyError: 0.065
  verifyPlain: 0.3
  verifyGap: 0.1
  verifySurprise: 0.04
  verifyOffer: -250
  verifySwing: 0.08

let:
  frozen1: "not isTop"
  frozen2: "pointsBefore + 1"
  frozen3: "pointsAfter + 1"
  frozen4: "drop + 1"
  frozen5: "secondOpinion + 1"
  frozen6: "thirdOpinion + 1"
  frozen7: "loss + 1"
  frozen8: "gap + 1"
  frozen9: "not sound"
  frozen10: "not playable"
  frozen11: "not quiet"
  frozen12: "not drawn"
  frozen13: "not isDeadDraw"
  frozen14: "not offers"
  frozen15: "not offersPiece"
  frozen16: "not staysDown"
  frozen17: "not worthPraise"
  frozen18: "not strongest"
  frozen19: "not needed"
  frozen20: "not poisoned"
  frozen21: "not undervalued"
  frozen22: "not shocks"
  frozen23: "windmillLine.plies"
  frozen24: "not tacticWins"
  frozen25: "not rescues"
  frozen26: "not reflex"
  frozen27: "not obvious"
  frozen28: "not letsSlip"
  frozen29: "not byStalemate"
  frozen30: "not byPerpetual"
  frozen31: "not inTrouble"
  frozen32: "not marches"

grades:
  - {id: before-forced, before: forced, label: never, when: move.ply < 0}
  - {id: before-book, before: book, label: never, when: move.ply < 0}
  - {id: before-best, before: best, label: never, when: move.ply < 0}
  - {id: before-excellent, before: excellent, label: never, when: move.ply < 0}
  - {id: before-good, before: good, label: never, when: move.ply < 0}
  - {id: before-inaccuracy, before: inaccuracy, label: never, when: move.ply < 0}
  - {id: before-mistake, before: mistake, label: never, when: move.ply < 0}
  - {id: before-blunder, before: blunder, label: never, when: move.ply < 0}

motifs:
  - {id: before-sacrifice, before: sacrifice, label: never, when: move.ply < 0}
  - {id: before-pawn-sacrifice, before: pawn-sacrifice, label: never, when: move.ply < 0}
  - {id: before-windmill, before: windmill, label: never, when: move.ply < 0}
  - {id: before-underpromotion, before: underpromotion, label: never, when: move.ply < 0}
  - {id: before-zugzwang, before: zugzwang, label: never, when: move.ply < 0}
  - {id: before-stalemate-save, before: stalemate-save, label: never, when: move.ply < 0}
  - {id: before-perpetual-save, before: perpetual-save, label: never, when: move.ply < 0}
  - {id: before-stops-mate, before: stops-mate, label: never, when: move.ply < 0}
  - {id: before-restriction, before: restriction, label: never, when: move.ply < 0}
  - {id: before-fork, before: fork, label: never, when: move.ply < 0}
  - {id: before-pin, before: pin, label: never, when: move.ply < 0}
  - {id: before-skewer, before: skewer, label: never, when: move.ply < 0}
  - {id: before-discovered-attack, before: discovered-attack, label: never, when: move.ply < 0}
  - {id: before-back-rank, before: back-rank, label: never, when: move.ply < 0}

badges:
  - {id: before-missed-mate, before: missed-mate, label: never, when: move.ply < 0}
  - {id: before-missed-draw, before: missed-draw, label: never, when: move.ply < 0}
  - {id: before-missed-win, before: missed-win, label: never, when: move.ply < 0}
  - {id: before-missed-opportunity, before: missed-opportunity, label: never, when: move.ply < 0}
  - {id: before-legendary, before: legendary, label: never, when: move.ply < 0}
  - {id: before-brilliant-sacrifice, before: brilliant-sacrifice, label: never, when: move.ply < 0}
  - {id: before-brilliant-combination, before: brilliant-combination, label: never, when: move.ply < 0}
  - {id: before-brilliant-breakthrough, before: brilliant-breakthrough, label: never, when: move.ply < 0}
  - {id: before-brilliant-underpromotion, before: brilliant-underpromotion, label: never, when: move.ply < 0}
  - {id: before-great, before: great, label: never, when: move.ply < 0}

review:
  - {id: before-one-badge-a-mate, before: one-badge-a-mate, motif: never, when: move.ply < 0}
  - {id: before-king-march, before: king-march, motif: never, when: move.ply < 0}
  - {id: before-march-is-no-error, before: march-is-no-error, motif: never, when: move.ply < 0}

verify:
  - {id: before-hindsight, before: hindsight, when: move.ply < 0}
  - {id: before-suspected-error, before: suspected-error, when: move.ply < 0}
  - {id: before-error, before: error, when: move.ply < 0}
  - {id: before-suspected-sacrifice, before: suspected-sacrifice, when: move.ply < 0}
  - {id: before-sacrifice, before: sacrifice, when: move.ply < 0}
  - {id: before-underpromotion, before: underpromotion, when: move.ply < 0}
  - {id: before-only-move, before: only-move, when: move.ply < 0}
  - {id: before-surprise, before: surprise, when: move.ply < 0}
  - {id: before-candidate, before: candidate, when: move.ply < 0}
