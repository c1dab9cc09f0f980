# What "kibitz stats" calls a weakness, and its words. Every rule set has this pack.
format: 1
params:
  findingGames: {value: 5, min: 0, doc: The games that it takes to tell a habit from chance.}
  findingRecurrences: {value: 3, min: 0, doc: In how many of them a cause or a motif must show.}
  findingErrors: {value: 10, min: 0, doc: "The errors that a part of the moves needs, such as a phase or an opening."}
  findingDoubt: {value: 3, min: 0, doc: "By how many standard errors their rate must exceed that of the rest. Dozens of parts are tried."}
  mostFindings: {value: 5, min: 0, doc: The most findings for one player.}
  classGames: {value: 2, min: 1, doc: The games that put a player into the table of a class.}
  periodGames: {value: 5, min: 0, doc: The fewest games behind a point of the chart of accuracy.}
  trendGames: {value: 20, min: 0, doc: The dated games that it takes to claim a trend.}
  trendDoubt: {value: 2.5, min: 0, doc: By how many standard errors their two halves must differ.}

bands: # each runs from its seconds up to those of the next
  clock: {under 10 s: 0, 10 to 30 s: 10, 30 s to 1 min: 30, 1 to 5 min: 60, 5 min or more: 300}
  spent: {under 2 s: 0, 2 to 10 s: 2, 10 to 60 s: 10, 1 min or more: 60}

words: # after a | comes the plural, or what is said to the reader
  errorCount: "{n} error|{n} errors"
  habit: "{who} {deed} {times} times in {games} games{piece}.|You {deed} {times} times in {games} games{piece}."
  habitOfLabel: 'had "{label}"'
  anyTactic: a tactic
  alwaysByPiece: ", each time by a {piece}"
  mostlyByPiece: ", {times} of them by a {piece}"
  weakPart: >-
    {setting} {who} erred on {rate} moves in 100, against {otherwise} otherwise: {errors} in {games}.|{setting}
    you erred on {rate} moves in 100, against {otherwise} otherwise: {errors} in {games}.
  erredIn: "{setting}: more errors"
  cost: "That cost {points} points."
  extraCost: "That cost {points} points more than elsewhere."

  byColor: By colour
  inColor: "With the {part} pieces"
  byPhase: By phase
  inPhase: "In the {part}"
  byEnding: By type of endgame
  inEnding: "In {part} endgames"
  pawnEnding: pawn
  knightEnding: knight
  bishopEnding: bishop
  minorEnding: minor-piece
  rookEnding: rook
  rookAndMinorEnding: rook and minor-piece
  queenEnding: queen
  queenAndPieceEnding: queen and piece
  byOpening: By opening
  inOpening: "In games with the {part}"
  bySpeed: By time control
  inSpeed: "In {part} games"
  byClock: By clock time left
  inClock: "With {part} on the clock"
  bySpent: By time spent on the move
  inSpent: "After {part} of thought"
  bullet: bullet
  blitz: blitz
  rapid: rapid
  classical: classical
  correspondence: correspondence

  meanAccuracy: "{games}, with a mean game accuracy of {accuracy}"
  tooFewGames: "It takes {games} games or more to tell a habit from chance."
  noHabit: No error recurs often enough to call it a habit.
  noCauses: "The {rules} rules name no causes, so they cannot tell which errors recur."
  converted: "Won positions converted: {wins} of {games}, with {draws} drawn and {losses} lost."
  saved: "Lost positions saved: {saved} of {games}, with {wins} won and {draws} drawn."
  risen: "Game accuracy has risen: from {earlier} in the {earlierGames} games up to {day}, to {later} in the {laterGames} since."
  fallen: "Game accuracy has fallen: from {earlier} in the {earlierGames} games up to {day}, to {later} in the {laterGames} since."
  noTrend: Game accuracy shows no trend that these games can tell from chance.

  weaknesses: Weaknesses
  byRules: "{summary}, by the {rules} rules"
  toWorkOn: What to work on
  bestMoves: Best moves
  gameNumber: "game {n}"
  causesOfErrors: Causes of errors
  pointsLost: Points lost
  tactics: Tactics
  allowed: Allowed
  missed: Missed
  found: Found
  errors: Errors
  perHundred: For each 100 moves
  moveAccuracy: Move accuracy
  all: All
  accuracyOverTime: Game accuracy over time
  period: "{accuracy} in {games} games, {from} to {to}"
  playersLeftOut: "Players with fewer games are left out: {n} of them. Pick one with --player."
  theClass: The class
  playerColumn: Player
  trendColumn: Trend
  topWeakness: Top weakness
  rising: rising
  falling: falling
  steady: no trend
  tooFewToTell: too few games
  sharedWeaknesses: Weaknesses that they share
  sharedBy: "{weakness}: {names}."
  nothingShared: No two of them share a finding.
  pupilsLeftOut: "The table leaves out {n} player with fewer games.|The table leaves out {n} players with fewer games."
  puzzleSheet: Puzzles
  solutions: Solutions
  sideToMove: "{side} to move, after {move}"
  orAnySound: or any other sound move
  noPuzzles: These games give no puzzle.
