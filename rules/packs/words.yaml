# What kibitz writes by itself in any review. A rule file gives other words under the same keys,
# with the same names in braces. The packs story, habits, page and tactics have further ones.
format: 1
words:
  language: en
  king: king
  queen: queen
  rook: rook
  bishop: bishop
  knight: knight
  pawn: pawn
  letters: KQRBN # in moves
  pieceOn: "{piece} on {square}"
  white: white
  black: black
  opening: opening
  middlegame: middlegame
  endgame: endgame
  and: and

  # Scores. Won and lost are those of a tablebase.
  decimal: "."
  mateIn: "mate in {moves}"
  matedIn: "mated in {moves}"
  checkmate: checkmate
  won: a won position
  lost: a lost position
  hasWon: "{side} has a won position."

  # Headings.
  judgedBy: "Judged by the {rules} rules, from {source}"
  judgedAlone: "Judged by the {rules} rules"
  atDepth: "at depth {depth}"
  ownEvaluations: the game's own evaluations
  better: Better
  live: live
  evaluation: Evaluation
  accuracy: Accuracy
  averageLoss: Average loss (cp)
  gameCount: "{n} game|{n} games" # after a | comes the plural
  moves: Moves
  motifs: Motifs
  noLabel: no label
  note: Note
  unjudged: "On some moves {labels} could not be judged: {why}."

  # The lines behind a verdict.
  exchangeLine: "Exchange on {square}, which costs {net} net"
  acceptedLine: "Best play if the {piece} is taken"
  refutationLine: Refutation
  continuationLine: Best play after it
  bestLine: First choice
  proofOf: "Proof of “{cause}”"
