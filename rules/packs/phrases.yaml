# A coach's words for tactics, material and what a move does. They are functions, so that a
# sentence can say them of any move or line, and a translation can replace them by name.
format: 1
functions:
  the:
    doc: a man and its square
    params: {p: piece}
    value: "p.name == 'king' ? 'the king' : 'the ' + p.name + ' on ' + p.square"
  a:
    doc: a man of some kind
    params: {p: piece}
    value: "p.name == 'queen' ? 'the queen' : 'a ' + p.name"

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

  doing:
    doc: what the move of a tactic is doing
    params: {t: tactic}
    cases:
      - {when: 't.name == "fork"', value: '"forking " + the(t.pieces[1]) + " and " + the(t.pieces[2])'}
      - when: 't.name == "pin"'
        value: '(t.pieces[0].square == t.move.to ? "pinning " : "using the pin of ") + the(t.pieces[1]) + " to " + the(t.pieces[2])'
      - {when: 't.name == "skewer"', value: '"skewering " + the(t.pieces[1]) + " and " + the(t.pieces[2])'}
      - when: 't.name == "discovered-attack"'
        value: 't.pieces[1].name == "king" ? "giving a discovered check with " + the(t.pieces[0]) : "opening a discovered attack on " + the(t.pieces[1])'
      - {when: 't.name == "double-check"', value: '"giving double check"'}
      - {when: 't.name == "trapped-piece"', value: '"trapping " + the(t.pieces[0])'}
      - {when: 't.name == "deflection"', value: '"deflecting " + the(t.pieces[1]) + " from guarding " + last(t.squares)'}
      - {when: 't.name == "overload"', value: '"overloading " + the(t.pieces[1]) + ", the guard of " + last(t.squares)'}
      - {when: 't.name == "attraction"', value: '"luring the " + t.pieces[1].name + " to " + t.move.to'}
      - {when: 't.name == "removes-defender"', value: '"removing the defender of " + the(t.pieces[2])'}
      - {when: 't.name == "interference"', value: '"cutting off the defender of " + the(t.pieces[2])'}
      - {when: 't.name == "x-ray"', value: '"using the x-ray of " + the(t.pieces[0]) + " through " + the(t.pieces[1])'}
      - {when: 't.name == "intermezzo"', value: '"slipping in a move before the recapture"'}
      - {when: 't.name == "clearance"', value: '"clearing the way for " + the(t.pieces[1])'}
      - {when: 't.name == "underpromotion"', value: '"underpromoting to " + a(t.pieces[0])'}

  mateName:
    doc: the mate that a tactic is, or is part of
    params: {t: tactic}
    value: >-
      {"back-rank": "a back-rank mate", "smothered-mate": "a smothered mate", "anastasia-mate": "Anastasia's mate",
      "arabian-mate": "an Arabian mate", "hook-mate": "a hook mate", "boden-mate": "Boden's mate",
      "dovetail-mate": "a dovetail mate"}[t.name] ?? "mate"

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
      - {when: 'it.name == "trades"', value: 'm.piece == m.captured ? "trades " + m.piece + "s" : "trades the " + m.piece + " for " + the(it.piece)'}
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
