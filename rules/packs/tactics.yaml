# The words for each tactic, and for the men in it. A tactic that has no case under "doing" is a fault.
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

  doing:
    doc: what the move of a tactic is doing; unknown for one that is an outcome and no means
    params: {t: tactic}
    by: t.name
    cases:
      fork: '"forking " + the(t.pieces[1]) + " and " + the(t.pieces[2])'
      pin: '(t.pieces[0].square == t.move.to ? "pinning " : "using the pin of ") + the(t.pieces[1]) + " to " + the(t.pieces[2])'
      skewer: '"skewering " + the(t.pieces[1]) + " and " + the(t.pieces[2])'
      discovered-attack: >-
        t.pieces[1].name == "king" ? "giving a discovered check with " + the(t.pieces[0]) : "opening a discovered attack on " +
        the(t.pieces[1])
      double-check: '"giving double check"'
      trapped-piece: '"trapping " + the(t.pieces[0])'
      deflection: '"deflecting " + the(t.pieces[1]) + " from guarding " + last(t.squares)'
      overload: '"overloading " + the(t.pieces[1]) + ", the guard of " + last(t.squares)'
      attraction: '"luring the " + t.pieces[1].name + " to " + t.move.to'
      removes-defender: '"removing the defender of " + the(t.pieces[2])'
      interference: '"cutting off the defender of " + the(t.pieces[2])'
      x-ray: '"using the x-ray of " + the(t.pieces[0]) + " through " + the(t.pieces[1])'
      intermezzo: '"slipping in a move before the recapture"'
      clearance: '"clearing the way for " + the(t.pieces[1])'
      underpromotion: '"underpromoting to " + a(t.pieces[0])'
      hanging-piece: null
      promotion: null
      sacrifice: null
      mate: null
      back-rank: null
      smothered-mate: null
      anastasia-mate: null
      arabian-mate: null
      hook-mate: null
      boden-mate: null
      dovetail-mate: null

  mateName:
    doc: the mate that a tactic is, or is part of
    params: {t: tactic}
    value: >-
      {"back-rank": "a back-rank mate", "smothered-mate": "a smothered mate", "anastasia-mate": "Anastasia's mate",
      "arabian-mate": "an Arabian mate", "hook-mate": "a hook mate", "boden-mate": "Boden's mate",
      "dovetail-mate": "a dovetail mate"}[t.name] ?? "mate"

words: # each name, and after a | with its article
  tactic-anastasia-mate: anastasia mate|an anastasia mate
  tactic-arabian-mate: arabian mate|an arabian mate
  tactic-attraction: attraction|an attraction
  tactic-back-rank: back-rank mate|a back-rank mate
  tactic-boden-mate: boden mate|a boden mate
  tactic-clearance: clearance|a clearance
  tactic-deflection: deflection|a deflection
  tactic-discovered-attack: discovered attack|a discovered attack
  tactic-double-check: double check|a double check
  tactic-dovetail-mate: dovetail mate|a dovetail mate
  tactic-fork: fork|a fork
  tactic-hanging-piece: hanging piece|a hanging piece
  tactic-hook-mate: hook mate|a hook mate
  tactic-interference: interference|an interference
  tactic-intermezzo: intermezzo|an intermezzo
  tactic-mate: mate|a mate
  tactic-overload: overload|an overload
  tactic-pin: pin|a pin
  tactic-promotion: promotion|a promotion
  tactic-removes-defender: removal of the defender|a removal of the defender
  tactic-sacrifice: sacrifice|a sacrifice
  tactic-skewer: skewer|a skewer
  tactic-smothered-mate: smothered mate|a smothered mate
  tactic-trapped-piece: trapped piece|a trapped piece
  tactic-underpromotion: underpromotion|an underpromotion
  tactic-x-ray: x-ray|an x-ray
