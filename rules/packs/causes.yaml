# Why a move is an error, and what a good one does, as a coach would say it. Any philosophy
# can use this pack: an error is a move whose grade or badge has the tone of one.
#
# Each cause compares the line after the move with the line after the best move. An error
# gets at most one "harm" that it allows and one "chance" that it misses. What it gives up in
# position is in both groups, so it is said only where there is nothing else to say. A capture
# that is missed is "dwarfed" by a mate that is allowed.
format: 1
use:
  - sentences
  - causes/lines
  - causes/material
  - causes/allowed-tactic
  - causes/hanging
  - causes/ending
  - causes/missed
  - causes/king
  - causes/structure
  - causes/activity
  - causes/merit
