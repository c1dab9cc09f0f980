# Why a move is an error, and what a good one does, as a coach would say it. Any philosophy
# can use this pack: an error is a move whose grade or badge has the tone of one.
#
# A cause is given only if an experiment shows that it accounts for most of the loss. An error
# gets at most one "harm" that it allows and one "chance" that it misses. What is "dwarfed" is
# not said beside a mate or a draw.
format: 1
use:
  - sentences
  - causes/lines
  - causes/material
  - causes/combination
  - causes/ideas
  - causes/threats
  - causes/mate
  - causes/draw
  - causes/lost
  - causes/missed
  - causes/former
  - causes/position
  - causes/error
  - causes/quiet
  - causes/point
