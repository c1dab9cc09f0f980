# A philosophy for a children's club: gentle grades, no scores, and habits to learn.
#
#     kibitz review games.pgn --rules docs/examples/childrens-club.yaml
format: 1
name: childrens-club
description: Speaks to a child. Forgives small slips, and names habits in place of scores.
extends: kibitz
use: ./habits.yaml

limits:
  - It names a fork or a loose piece only if that is the opponent's best reply.
  - It speaks of time only if the PGN has clocks.

params:
  goodLoss: 0.09
  inaccuracyLoss: 0.15
  mistakeLoss: 0.28
  shortMate: 2

labels:
  legendary: {name: Magic}
  brilliant: {name: Wow}
  great: {name: Well spotted}
  best: {name: Top move}
  excellent: {name: Very good}
  good: {name: Fine}
  book: {name: Opening}
  forced: {name: Only move}
  inaccuracy: {name: Hmm}
  mistake: {name: Oops}
  miss: {name: Missed chance}
  blunder: {name: Big oops}

# amend changes the words, and keeps the conditions.
grades:
  - id: best
    amend: true
    reason:
      - {when: move.isCheckmate, say: Checkmate. Well done!}
      - {when: not move.isCheckmate, say: The computer would play this too.}
  - {id: excellent, amend: true, reason: A good choice.}

badges:
  - id: missed-mate
    amend: true
    reason:
      - "You had a checkmate, starting with {{ line.top.first }}."
      - {when: "line.top.steps[0].isCheck", say: Always look at every check!}
      - {use: lessons}
  - {id: missed-draw, amend: true, reason: ["{{ line.top.first }} would have kept the draw.", {use: lessons}]}
  - id: great
    amend: true
    reason: ["Every other move was clearly worse, and you found this one!", {motif: fork}, {motif: pin}, {motif: skewer}]

motifs:
  - {id: fork, amend: true, reason: "A fork! You attack {{ map(move.forks, 'their ' + .name + ' on ' + .square) }} at once."}
  - {id: pin, amend: true, reason: "A pin! Their {{ move.pins[0].front.name }} is stuck in front of their {{ move.pins[0].behind.name }}."}
  - id: skewer
    amend: true
    reason: >-
      A skewer! You attack their {{ move.skewers[0].front.name }}, and their {{ move.skewers[0].behind.name }} stands behind it.
  - id: discovered-attack
    amend: true
    reason: "Surprise! Now your {{ move.discoveries[0].attacker.name }} attacks their {{ move.discoveries[0].behind.name }}."
  - {id: underpromotion, amend: true, reason: "Clever: here a {{ move.promotion }} is better than a queen."}
  - {id: zugzwang, amend: true, reason: "Now they wish that they could skip their turn."}
  # These can wait for a later year.
  - {id: restriction, remove: true}
  - {id: pawn-sacrifice, remove: true}

# Each replaces the inherited sentence of that name, wherever it is used.
sentences:
  only-legal-move: This was the only move that you could play.
  playable: "Not bad. {{ line.top.first ?? 'Another move' }} was even better."
  better-move: "Try {{ line.top.first }} instead."
  error:
    - {causes: false} # the lessons of habits.yaml take their place
    - when: [score.after.mated, not score.before.mated, -score.after.mate <= shortMate]
      say: "Watch your king! They can checkmate you: {{ line.after }}."
    - when: standing(score.before) != standing(score.after)
      say: "You were {{ standing(score.before) }}, and now you are {{ standing(score.after) }}."
    - {use: better-move}
    - {when: not known(line.top), say: There was a better move.}
  missed-chance: ["Their move {{ previous }} gave you a chance. Can you see why {{ line.top.first }} is strong?", {use: lessons}]
  lessons:
    doc: a badge's reason takes the place of the motifs', so it quotes those that matter most
    say: [{causes: false}, {motif: allows-fork}, {motif: loose-piece}, {motif: same-piece-twice}, {motif: too-fast}]
  sacrifice: "Brave! You let them take your {{ move.offer }}."
  offer:
    - {use: sacrifice}
    - {when: score.accepted.mating, say: "If they do, you can force checkmate."}
    - {use: saves-draw}
    - {motif: fork}
  stops-mate: "They were threatening to checkmate you, starting with {{ line.threat.first }}, and you stopped that."
  stalemate: You can save the game with a stalemate.
  perpetual: You can save the game by giving check again and again.

functions:
  standing:
    doc: a score in a child's words
    params: {s: score}
    cases:
      - {when: s.cp >= winning, value: '"winning"'}
      - {when: s.cp >= 100, value: '"ahead"'}
      - {when: s.cp > -100, value: '"about level"'}
      - {when: s.cp > -winning, value: '"behind"'}
      - {value: '"losing"'}
