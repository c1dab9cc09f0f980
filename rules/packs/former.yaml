# What released rule sets once said. No rule says it now. It is here so that a PGN that they
# annotated is known as kibitz's own when it is reviewed again, even after a site has stripped
# its [%kibitz] commands. Only the words matter: "{{ move }}" stands for any moves, pieces or scores.
format: 1
sentences:
  former:
    - "{{ move }}'s score goes from {{ move }} to {{ move }}."
    - "{{ move }} was best."
    - "Allows mate in {{ move }}: {{ move }}."
    - "Loses material to {{ move }}."
    - "After {{ move }}, {{ move }} gives {{ move }}."
    - "Only {{ move }} holds."
    - Misses a win.
    - "Missed {{ 'Win' + 'Opportunity' + 'Mate' + 'Draw' }}."
    - "{{ 'Nearly as' + 'As' }} good as {{ 'the best move' }}."
    - "Playable, but not as good as {{ 'the best move' }}."
    - Anything else loses.
    - "The only good move: the next best, {{ move }}, gives {{ move }}."
    - "The only move that keeps {{ move }} for {{ move }}{{ ': the next best' + 'gives' }}."
    - "The next best, {{ move }}, gives {{ move }}."
    - "{{ 'Leaves' + 'Offers' + 'Puts' }} the {{ 'to be taken' + 'where the' + 'can take it' }}, and keeps {{ move }} for {{ move }}."
    - "Offers the {{ move }}: {{ move }} would take it."
    - "Taking it allows {{ ' on the back rank' }}: {{ move }}."
    - "After {{ move }} stands at {{ move }}."
    - "Promotes to a {{ move }}: with a queen {{ move }} would stand at {{ move }}."
