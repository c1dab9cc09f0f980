# Great: the only good move, where it is hard to find.
format: 1

badges:
  - label: great
    doc: >-
      The only good move: it leads the second choice by {{ greatGap }} expected points, and nothing else wins too. A club player finds
      it with a chance under {{ hardChance }}, or {{ easyChance }} for a defence, or {{ hardLineChance }} together with its follow-up. A
      very hard offer needs less of a lead.
    when:
      - sound and isTop
      - mayBeGreat
      - gap >= greatGap or hardOfferLeads
      - score.second.cp < winning
    reason:
      - {when: ['"defence" in motifs', score.threat.mated], use: stops-mate}
      - {use: saves-draw}
      - {when: len(motifs) > 0, use: what-it-takes}
      - {motif: windmill}
      - {motif: sacrifice}
      - {motif: zugzwang}
      - {motif: fork}
      - {motif: pin}
      - {motif: skewer}
      - {motif: discovered-attack}
      - {when: len(motifs) == 0, use: point}
      - {use: natural-move-fails}
      - {use: only-move}
      - {use: rarity}

helpers:
  mayBeGreat:
    doc: the move is hard to find and keeps an edge or holds an endgame, is a defence that takes some finding, or has a hard follow-up
    value: >-
      (((not obvious and phase == "endgame") or score.after.cp > level) and not move.inCheck and hard)
      or (not reflex and "defence" in motifs and not easy)
      or (hardToFollow ?? false)
  hardToFollow:
    doc: the move starts to punish an error, for all that is known, and few club players would find it and what must follow
    when:
      - score.after.cp > level and not reflex
      - (pointsBefore - points(score.previous) >= missedChance) ?? true
      - chanceOf(head(idea, followUpPlies), referenceRating) < hardLineChance
  idea:
    doc: the move and the best play after it, but no further than the material that it wins
    value: >-
      let won = spoils(continuation, move.side, tacticPlies); won.gain >= tacticGain and not score.after.mating ? won.line :
      continuation
  hardOfferLeads:
    doc: the move is a very hard offer, and any other would be an error
    when: [offers and likelihood < veryHardChance, gap > goodLoss]

params:
  greatGap: {value: 0.15, min: 0, max: 1, doc: The expected points by which a great move must lead the second choice.}
  hardLineChance: {value: 0.2, min: 0, max: 1, doc: The same for a move together with its follow-up.}
