# What most philosophies say of a grade or a Miss. A file can replace any of these by name.
format: 1
sentences:
  only-legal-move: The only legal move.
  book:
    - {when: 'opening.name != ""', say: "{{ opening.name }}."}
    - {when: 'opening.name == ""', say: Opening theory.}
  first-choice: The first choice.
  nothing-better: Nothing is better.
  nearly-best: "Nearly as good as {{ line.top.first ?? 'the best move' }}."
  playable: "Playable, but not as good as {{ line.top.first ?? 'the best move' }}."

  error: [{use: score-falls}, {use: better-move}]
  score-falls: "{{ capital(move.side) }}'s score goes from {{ score.before }} to {{ score.after }}."
  better-move: "{{ line.top.first }} was best."

  missed-mate:
    - "{{ labelName(grade) }}. Missed Mate."
    - "{{ line.top.first }} forces {{ score.before }}."
  missed-draw:
    - "{{ labelName(grade) }}. Missed Draw."
    - "Only {{ line.top.first }} holds."
