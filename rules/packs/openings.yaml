# A player's openings: the tree of "kibitz openings", and the poor moves that they repeat. Every rule set has this pack.
format: 1
params:
  slipPlies: {value: 24, min: 0, doc: The plies of a game in which a poor move is remembered by its position.}
  slipCost: {value: 0.08, min: 0, max: 1, doc: "A move that loses this many expected points there is poor, whatever its label."}
  slipGames: {value: 3, min: 2, doc: In how many games it must come to be a finding and a puzzle.}
  branchGames: {value: 2, min: 1, doc: The games that a later move needs to be shown in a printed tree.}
  branchShare: {value: 0.02, min: 0, max: 1, doc: And their share of all the games in it.}
words: # after a | comes what is said to the reader
  repeatedSlip: >-
    {who} played {move} in the same position in {games} games ({opening}).|You played {move} in the same
    position in {games} games ({opening}).
  betterIs: "Better is {move}."
  keptPlaying: "kept playing {move}"
  openingsOf: "{who} with {side}"
  gamesColumn: Games
  scoreColumn: Score
  afterTheory: After theory
  leftTheory: Left it first
  leftBy: "{own} : {other}"
  playInstead: "Poor: play {move}."
  poorMove: Poor.
  transposes: "({n} games with transpositions)"
  treeLegend: >-
    After theory is the player's median score once a game has left the book. Left it first counts the player, and then the opponent.
  tooFewForTree: "It takes {games} games or more to say how a line usually goes."
  noGameReached: No game reached this position.
  unjudgedGames: "{n} game has no review, and so no standing or better move.|{n} games have no review, and so no standing or better move."
  leftRepertoire: "{who} left the repertoire with {move}. It has {moves}.|You left the repertoire with {move}. It has {moves}."
  keptRepertoire: "It followed the repertoire to its end, and went on with {move}."
  endedInRepertoire: It ended within the repertoire.
  outsideRepertoire: The repertoire has nothing for this game.
  orElse: or
  theOpponent: The opponent
