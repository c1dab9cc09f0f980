# How much the move cost. The first rule that matches gives the grade.
format: 1

grades:
  - label: forced
    doc: With one legal move there is nothing to judge.
    when: move.choices == 1
    reason: {use: only-legal-move}
  - label: book
    doc: >-
      Opening theory, unless it loses more than {{ inaccuracyLoss }} expected points, of 1 for a win, or is an error that leaves
      under {{ bookFloor }} centipawns. Some bad lines have names too.
    when: [opening.isBook and not move.isCheckmate, "(drop <= (score.after.cp < bookFloor ? goodLoss : inaccuracyLoss)) ?? true"]
    reason: {use: book}
  - label: best
    doc: The chess engine's first choice, or any checkmate.
    when: isTop or move.isCheckmate
    reason:
      - {when: not motifLeads, use: first-choice}
      - {when: motifLeads, use: what-it-takes}
  - label: excellent
    doc: >-
      It costs next to nothing: {{ excellentLoss }} at most.
    when: loss <= excellentLoss
    reason:
      - {when: not motifLeads, use: nearly-best}
      - {when: motifLeads, say: [{use: what-it-takes}, {use: quicker-mate}]}
  - label: good
    doc: It costs {{ goodLoss }} at most, and nobody would call it an error.
    when: loss <= goodLoss
    reason: {use: playable}
  - label: inaccuracy
    doc: It costs {{ inaccuracyLoss }} at most, and makes the game noticeably harder.
    when: loss <= inaccuracyLoss
    reason: {use: error}
  - label: mistake
    doc: It costs {{ mistakeLoss }} at most, and changes who stands better, or by how much.
    when: loss <= mistakeLoss
    reason: {use: error}
  - label: blunder
    doc: Anything worse is likely to change the result.
    reason: {use: error}

let:
  drop:
    doc: the fall in expected points
    value: max(pointsBefore - pointsAfter, 0.0)
  secondOpinion:
    doc: the loss by a search of this move alone
    value: pointsBefore - points(score.played)
  thirdOpinion:
    doc: the loss once the supposed refutation is on the board, where that can be searched
    value: (pointsBefore - points(score.replied)) ?? drop
  loss:
    doc: the expected points lost, once a piece offer or a grave error has had the benefit of the doubt
    cases:
      - {when: isTop, value: 0.0}
      - {when: drop <= excellentLoss, value: drop}
      - {when: [offersPiece, score.after.cp > losing], value: "clamp(min(secondOpinion, thirdOpinion), 0, drop)"}
      - {when: [drop > mistakeLoss, thirdOpinion <= goodLoss], value: "max(thirdOpinion, 0.0)"}
      - {value: drop}

helpers:
  motifLeads:
    doc: a motif gives the move's point, unless that is a mate to come
    value: len(motifs) > 0 and (move.isCheckmate or not (score.after.mating ?? false))

params:
  excellentLoss: {value: 0.035, min: 0, max: 1, doc: A move that loses at most this many expected points is excellent.}
  goodLoss: {value: 0.065, min: 0, max: 1, doc: The same for good.}
  inaccuracyLoss: {value: 0.11, min: 0, max: 1, doc: The same for an inaccuracy.}
  bookFloor: {value: -100, min: -1000, max: 0, doc: "Below this score, in centipawns, a name excuses no error."}
  mistakeLoss: {value: 0.2, min: 0, max: 1, doc: The same for a mistake. Anything more is a blunder.}
