# What most philosophies say of a grade or a Miss. A file can replace any of these by name.
# They quote no scores, which are the mover's, since reports show White's beside them.
format: 1
use: [phrases, former]
sentences:
  only-legal-move: The only legal move.
  book:
    - {when: 'opening.name != ""', say: "{{ opening.name }}."}
    - {when: 'opening.name == ""', say: Opening theory.}
  first-choice: The first choice.
  nothing-better: Nothing is better.
  nearly-best: "Nearly as good as {{ firstChoice ?? 'the best move' }}."
  playable: "Playable, but not as good as {{ firstChoice ?? 'the best move' }}."
  only-move: >-
    The only good move: the next best, {{ head(line.second, 1).numbered }},
    {{ standing(score.second) == standing(score.before) ? "is clearly weaker" : "leaves " + capital(move.side) + " " +
    standing(score.second) }}.
  keeps: "{{ capital(move.side) }} {{ score.after.mating ? 'forces mate' : 'is ' + standing(score.after) }} all the same."

  error: [{use: score-falls}, {use: better-move}]
  score-falls:
    - when: standing(scoreHad) != standing(score.after)
      say: "{{ capital(move.side) }} goes from {{ standing(scoreHad) }} to {{ standing(score.after) }}."
    - when: [standing(scoreHad) == standing(score.after), not known(firstChoice)]
      say: "{{ capital(move.side) }} loses ground, and is still {{ standing(score.after) }}."
  better-move: "{{ firstChoice }} was best."

  missed-chance:
    - {use: error}
    - {when: 'none(causes, hasPrefix(#, "misses-"))', say: "That lets slip the chance that {{ previous.numbered }} gave."}
  missed-mate:
    - "{{ labelName(grade) }}. Missed Mate."
    - {causes: true}
    - {when: len(causes) == 0, say: "{{ firstChoice }} forces {{ score.before }}."}
  missed-draw:
    - "{{ labelName(grade) }}. Missed Draw."
    - {causes: true}
    - {use: holds-draw}
  holds-draw: "Only {{ firstChoice }} holds the draw."

let:
  firstChoice: {doc: the first choice with its number, value: "line.top.steps[0].numbered"}
  scoreHad: {doc: the score that a reason starts from, value: score.before}
  onOffer:
    doc: the main offer, and every other piece that can be taken
    value: 'map(filter(move.offers, .square == move.offer.square or .name != "pawn"), pieceAt(after, #))'
  leftOnOffer:
    doc: the pieces that can be taken where they stood
    value: 'map(filter(move.offers, not .isMoved and .name != "pawn"), pieceAt(after, #))'

functions:
  standing:
    doc: a score in words
    params: {s: score}
    cases:
      - {when: s.cp >= wonScore, value: '"winning"'}
      - {when: s.cp >= betterScore, value: '"better"'}
      - {when: s.cp > -betterScore, value: '"level"'}
      - {when: s.cp > -wonScore, value: '"worse"'}
      - {value: '"losing"'}

params: {betterScore: {}, wonScore: {}} # of the pack outlook; named here so that they are listed
