# Which moves get a deeper search before they are judged.
format: 1

verify:
  - id: hindsight
    doc: The next move's deeper search sees this position differently.
    when: abs(points(score.hindsight) - pointsAfter) >= verifySwing
  - id: foresight
    doc: So does the previous move's.
    when: abs(points(score.foresight) - pointsBefore) >= verifySwing
  - id: suspected-error
    doc: Anything that looks like a slip gets a second look.
    steps: 1
    when: ['grade not in ["forced", "book"]', drop >= verifyLoss and drop < verifyPlain]
  - id: accusation
    doc: Near the line between an inaccuracy and a mistake, the deepest search decides.
    when: ['grade not in ["forced", "book"]', drop >= inaccuracyLoss - verifyBelow and drop <= inaccuracyLoss + verifyAbove]
  - id: doubtful-book
    doc: A shallow search is too kind to a bad opening.
    when: [grade == "book", drop >= verifyLoss]
  - id: contradiction
    doc: The first choice scores much worse once it is played.
    when: [isTop, drop >= verifySwing]
  - id: false-refutation
    doc: The reply that is said to refute a piece offer fails once it is played.
    when: [offersPiece, drop >= verifyError, points(score.replied) - pointsAfter >= verifySwing]
  - id: suspected-sacrifice
    doc: Any piece on offer gets a second look, in a game that is not lost.
    steps: 1
    when: [not opening.isBook, offersPiece, score.before.cp >= verifyOffer]
  - id: sacrifice
    doc: A shallow search undervalues a sacrifice more than any other move.
    when:
      - not opening.isBook
      - offersPiece and score.after.cp >= verifyOffer and balance(board, move.side) < spareMaterial
      - move.offer.isMoved or staysDown
  - id: underpromotion
    doc: These are rare, and their point is often deep.
    when: move.promotion in ["rook", "bishop", "knight"]
  - id: only-move
    doc: A move that may be great is confirmed at full depth.
    when: [sound and isTop, mayBeGreat, gap >= verifyGap or hardOfferLeads, score.second.cp < winning - losing]
  - id: surprise
    doc: The search before the move has missed something that the search after it sees.
    when: ['grade not in ["forced", "book"]', pointsAfter - pointsBefore >= verifySurprise]
  - id: candidate
    doc: Other praise is confirmed at full depth, and so are a missed mate and a zugzwang.
    when: 'badge not in ["", "great", "miss"] or (badge == "miss" and score.before.mating) or "zugzwang" in motifs'

params:
  verifyLoss: {value: 0.05, min: 0, max: 1, doc: A move that seems to lose this many expected points gets a closer look.}
  verifyError: {value: 0.065, min: 0, max: 1, doc: A piece offer that seems to lose this many has its refutation checked.}
  verifyBelow: {value: 0.025, min: 0, max: 1, doc: An inaccuracy this near to being a mistake gets the deepest search.}
  verifyAbove: {value: 0.05, min: 0, max: 1, doc: So does a mistake this near to being none.}
  verifyPlain: {value: 0.3, min: 0, max: 1, doc: One that loses this many needs no deeper search to be called a blunder.}
  verifyGap: {value: 0.1, min: 0, max: 1, doc: A first choice that seems this far ahead of the second is searched more deeply.}
  verifySurprise:
    value: 0.04
    min: 0
    max: 1
    doc: A move that scores this many expected points above the first choice is searched more deeply.
  verifyOffer: {value: -250, min: -3000, max: 0, doc: A piece offer is searched in full unless it leaves fewer centipawns than this.}
  verifySwing: {value: 0.08, min: 0, max: 1, doc: A move is judged again if a neighbour's search shifts its expected points by this much.}
