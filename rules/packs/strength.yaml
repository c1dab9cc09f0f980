# The rating at which a player played, their best finds, and how they compare with others. Every rule set has this pack.
format: 1
params:
  strengthMoves: {value: 10, min: 1, doc: The moves of a player that it takes to estimate a rating.}
  strengthSpread: {value: 1.28, min: 0, doc: The standard errors on each side of an estimate. This many hold four in five.}
  findChance: {value: 0.25, min: 0, max: 1, doc: A sound move is a find if players of that strength pick it less often than this.}
  findLoss: {value: 0.01, min: 0, max: 1, doc: The expected points that it may seem to lose.}
  # How often players make a costly move, fitted to games with Lichess's own scores: see docs/library.md.
  peerCost: {value: 0.1, min: 0, max: 1, doc: The expected points that make a move costly. The rates below are for this value.}
  peerOpening: {value: 0.083, min: 0, max: 1, doc: The share of costly moves in the opening at a rating of 1500.}
  peerMiddlegame: {value: 0.147, min: 0, max: 1, doc: The same in the middlegame.}
  peerEndgame: {value: 0.087, min: 0, max: 1, doc: The same in the endgame.}
  peerHalving: {value: 1500, min: 1, doc: The rating points that halve those shares.}
  peerLowest: {value: 1000, min: 0, doc: The lowest rating at which a player is compared.}
  peerHighest: {value: 1999, min: 0, doc: And the highest.}
words: # after a | comes what is said to the reader
  playedAt: "{who} played like {rating}.|You played like {rating}."
  strengthInPhases: "By phase: {ratings}."
  tooFewMoves: "It takes a game of standard chess with {moves} moves or more to estimate a strength."
  hardToFind: "On looks alone, about {n} in 100 players of this strength would pick it."
  belowPeers: >-
    {setting} {rate} in 100 of {who}'s moves were costly. For Lichess players of {rating} it is {otherwise}.|{setting}
    {rate} in 100 of your moves were costly. For Lichess players of {rating} it is {otherwise}.
  peerCost: "That cost {points} points more than it costs them."
