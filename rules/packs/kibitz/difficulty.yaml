# What a person would find. It is judged for one club player, whoever made the move.
format: 1

sentences:
  rarity: # among moves that look alike. People calculate, and find a good one more often.
    when: hard and not plainMate
    say:
      - {when: unheardOf, say: "On looks alone, hardly any club player would find this."}
      - {when: not unheardOf, say: "On looks alone, about one club player in {{ oneIn }} would find this."}

let:
  rescues:
    doc: the move takes a hanging piece away, or covers it
    value: >-
      any(hanging(board, move.side), .name != "pawn"
        and (follow(#).square != .square or exchange(after, .square).gain <= 0))
  reflex:
    doc: the move has few rivals, recaptures, takes something for free or mates at once
    value: >-
      move.choices <= fewMoves or move.isRecapture or move.isCheckmate
      or (move.isCapture and exchange(after, move.to).gain <= 0)
  obvious:
    doc: the move is a reflex, queens a pawn, or rescues a piece in the one natural way
    value: reflex or move.promotion == "queen" or (rescues and not move.hasTwin)
  undervalued:
    doc: the move looks clearly worse at a glance than it is
    value: pointsAfter - points(glance.played) >= surprise

helpers:
  likelihood:
    doc: the chance that a club player makes the move
    value: chanceOf(move, referenceRating)
  easy: {doc: many club players would make the move, value: likelihood >= easyChance}
  hard: {doc: few club players would make the move, value: likelihood < hardChance}
  unheardOf: {doc: hardly any club player would make the move, value: likelihood < rareChance}
  plainMate:
    doc: there is a mate so short that a club player sees it, however odd it looks
    value: score.before.mating and score.before.mate <= plainMateMoves
  oneIn:
    doc: of how many club players one makes the move, to a round number
    value: "let n = 1 / likelihood; int(n < 10 ? round(n) : 5 * round(n / 5))"

params:
  fewMoves: {value: 2, min: 0, max: 10, doc: With at most this many legal moves the choice is obvious.}
  glanceDepth: 4
  hardRank: {value: 2, min: 1, max: 4, doc: A move that ranks this low at a glance is hard to see.}
  veryHardRank: {value: 3, min: 1, max: 4, doc: A move that ranks this low at a glance is very hard to see.}
  surprise: {value: 0.1, min: 0, max: 1, doc: A move that a glance undervalues by this many expected points is hard to believe.}
  referenceRating:
    value: 2000
    min: 800
    max: 2600
    doc: The Lichess rating of the club player for whom a move is easy or hard, whoever played it.
  easyChance:
    value: 0.3
    min: 0
    max: 1
    doc: A move with this chance of being played is easy. A defence is then not great, and an error can be a natural trap.
  hardChance: {value: 0.15, min: 0, max: 1, doc: A move with less chance than this is hard to find.}
  veryHardChance:
    value: 0.05
    min: 0
    max: 1
    doc: A move with less than this is very hard, as a brilliant sacrifice must be together with its follow-up.
  rareChance: {value: 0.015, min: 0, max: 1, doc: Hardly anyone thinks of one with less than this.}
  followUpPlies: {value: 5, min: 1, max: 15, doc: The plies of the best line that make up a move and its follow-up.}
  plainMateMoves: {value: 2, min: 0, max: 10, doc: A mate in this many moves or fewer is seen whatever its chance.}
