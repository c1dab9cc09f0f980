# A coach's words for material and what a move does. They are functions, so that a
# sentence can say them of any move or line, and a translation can replace them by name.
format: 1
use: [tactics]
functions:
  prize:
    doc: what a line wins
    params: {s: spoils}
    cases:
      - {when: "any(s.line.steps, .isPromotion)", value: '"material"'}
      - {when: 's.won[0].name == "pawn"', value: 's.gain == 1 ? "a pawn" : string(s.gain) + " pawns"'}
      - {when: len(s.given) == 0, value: "a(s.won[0])"}
      - {when: ['s.won[0].name == "rook"', 's.given[0].name != "pawn"', "s.gain <= value('knight')"], value: '"the exchange"'}
      - {when: len(s.given) == 1 and len(s.won) == 1, value: 'a(s.won[0]) + " for " + a(s.given[0])'}
      - {value: '"material"'}

  toMate:
    doc: a mating line after a colon, or only its start if it stops short of the mate
    params: {l: line}
    value: '(last(l.steps).isCheckmate ? ": " + l.numbered : ", starting with " + l.steps[0].numbered) ?? ""'

  does:
    doc: one thing that a move does
    params: {m: move, it: aim}
    cases:
      - {when: 'it.name == "promotes"', value: '"promotes to a " + it.piece.name'}
      - {when: 'it.name == "recaptures"', value: '"takes back on " + m.to'}
      - {when: 'it.name == "captures"', value: '"takes " + the(it.piece)'}
      - when: it.name == "trades"
        value: 'm.piece == m.captured ? "trades " + m.piece + "s" : "trades the " + m.piece + " for " + the(it.piece)'
      - {when: 'it.name == "stops-mate"', value: '"stops the threat of mate"'}
      - {when: 'it.name == "castles"', value: '"moves the king out of the centre"'}
      - {when: 'it.name == "escapes"', value: '"takes the " + m.piece + " out of danger"'}
      - {when: 'it.name == "develops"', value: '"develops the " + m.piece'}
      - {when: 'it.name == "threatens-mate"', value: '"threatens mate"'}
      - {when: 'it.name == "forks"', value: '"forks " + the(m.forks[0]) + " and " + the(m.forks[1])'}
      - {when: 'it.name == "pins"', value: '"pins " + the(it.piece) + " to " + the(m.pins[0].behind)'}
      - {when: 'it.name == "opposition"', value: '"takes the opposition"'}
      - {when: 'it.name == "passed-pawn"', value: '"pushes a passed pawn"'}
      - {when: 'it.name == "outpost"', value: '"puts the knight on an outpost"'}
      - {when: 'it.name == "seventh-rank"', value: '"brings the rook to the seventh rank"'}
      - {when: 'it.name == "open-file"', value: '"takes the open " + fileOf(m.to) + "-file"'}
      - {when: 'it.name == "half-open-file"', value: '"takes the half-open " + fileOf(m.to) + "-file"'}
      - {when: 'it.name == "centre"', value: '"takes space in the centre"'}
      - {when: 'it.name == "active-king"', value: '"brings the king toward the centre"'}
      - {value: 'it.name + " " + the(it.piece)'} # defends, attacks, challenges

  purpose:
    doc: the two most telling things that a move does; unknown if it plainly does nothing
    params: {m: move}
    value: 'does(m, m.aims[0]) + ((" and " + does(m, m.aims[1])) ?? "")'
