format: 1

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
