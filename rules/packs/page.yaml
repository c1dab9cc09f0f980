# The words of the HTML report, and of a review in the workbench.
format: 1
words:
  reviewedBy: Reviewed by kibitz.
  pieceCredit: "Pieces by {author}."
  needsScript: This review needs JavaScript to draw its board.
  allGames: ← All games
  aGame: A game
  notReviewed: "Not reviewed: {why}"
  notReviewedYet: Not reviewed yet
  board: Board
  unknown: unknown
  promoteTo: Promote to
  evaluationGraph: Evaluation graph
  philosophy: Philosophy

  # Controls.
  nextMoment: Next key moment
  backToStory: Back to the story
  backToMove: Back to the move
  backToGame: Back to the game
  start: Start
  previousMove: Previous move
  nextMove: Next move
  end: End
  flip: Flip the board
  panel: Panel
  explain: Explain
  explanation: Explanation
  copyFEN: Copy FEN
  link: Link
  positionCopied: The position is copied.
  linkCopied: The link is copied.
  toCopy: "To copy:"
  typeMove: Type a move
  typeMoveHint: Type a move, such as Nf3
  tryMoveHint: Try a move, such as Nf3
  playMove: Move
  illegalMove: "{move} is not a legal move here."
  removeLine: Remove from here
  lineRemoved: The variation is removed.

  # The story and the summary.
  youPlayed: You played
  neither: Neither
  keyMoment: "Key moment {n} of {all}"
  goToNext: "Go to the next: {label}"
  badges: Badges
  reviewed: Reviewed

  playedLike: Played like
  ratingRange: "{estimate} ({low} to {high})"
  ratingScale: >-
    Strength is on Lichess's scale, and goes by the moves alone. The range holds the rating of four players in five.
  timeSpent: Time spent
  timeLegend: "Time spent: White's above, Black's below. The longest is {longest}."
  # Explain.
  showProof: Show the proof
  proofShare: "It accounts for {share}% of the loss."
  pickMove: Pick a move to see how it was judged.
  judging: Judging…
  notJudged: Not judged.
  evaluationWas: "The evaluation was {before} before the move, and is {after} after it."
  callsIt: "The {rules} philosophy calls it {labels}."
  byRule: "{label} by its rule “{rule}”"
  rulesTried: "The rules that were tried ({n})"
  grades: Grades
  causes: Causes
  wholeGamePass: Whole-game pass
  searchedDeeper: Searched deeper because
  ruleMatches: matches
  ruleFails: does not match
  ruleUnknown: cannot be judged
  noConditions: It has no conditions.

  # Retry.
  retry: Retry my mistakes
  whoseMistakes: Whose mistakes
  both: Both
  mistakeNumber: "Mistake {n} of {all}"
  findBetter: "{move} was played. Find a better move for {side}."
  tryUnjudged: "This report has no verdict on {move}, so the try does not count. Look for the first choice."
  tryCorrect: "Correct: {move}."
  tryShown: "The answer is {move}."
  tryPlayed: "{move} is the move that was played."
  tryBad: "{move} is not good enough."
  tryBadAtAGlance: "{move} is not good enough, by a quick search."
  firstChoiceIs: "The first choice is {move}."
  answeredBy: It is answered by
  retryScore: "You found {n} of {all}."
  retryScoreLater: "You found {n} of {all}, {first} at the first try."
  noMistakes: There are no mistakes to retry.
  noMistakesOf: "{side} made no mistakes to retry."
  retryNeedsEngine: >-
    Retry needs a chess engine, to know which moves are better. This game was judged without one, from its own evaluations.
  startAgain: Start again
  next: Next
  tryAgain: Try again
  skip: Skip
  showAnswer: Show the answer
  done: Done
