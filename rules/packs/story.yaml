# The few moments that decided a game. Every rule set has this pack.
#
# A story has the costliest errors, the highest praise, and the turning point: the loser's costliest
# error since they were last not worse. It speaks only of how the players stood.
format: 1
params:
  storyErrors: {value: 4, min: 0, doc: The most errors that a story tells.}
  storyPraise: {value: 2, min: 0, doc: The most good moves.}
  storyCost: {value: 0.1, min: 0, doc: "The expected points that an error must cost to be told, unless it is the game's worst."}
  storyOwnWeight: {value: 1.5, min: 1, doc: How much more the reader's own moves count than the opponent's.}

words: # after a | comes what is said to the reader
  opponent: Your opponent
  gameWon: "{who} won.|You won."
  gameLost: You lost.
  gameDrawn: The game was drawn.
  gameOpen: The game has no result.
  outOfTime: "{who} ran out of time.|You ran out of time."
  stoodAtEnd: "{who} was {standing} at the end.|You were {standing} at the end."
  gameTurned: "The game turned at {move}"
  nothingStandsOut: No move stands out.
  foundStrongMove: "{who} found a strong move.|You found a strong move."
  hadBetterMove: "{who} had a better move.|You had a better move."
  wentFrom: "{who} went from {before} to {after}.|You went from {before} to {after}."
  standsWinning: winning
  standsBetter: better
  standsLevel: level
  standsWorse: worse
  standsLosing: losing
