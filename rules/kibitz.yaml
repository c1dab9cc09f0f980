# Our own philosophy: praise what a strong annotator would praise, and say why.
# The players' ratings play no part: what is hard is judged for one club player, so a move
# is as brilliant at 800 as at 2800.
#
# Each subject is a file in packs/kibitz, with its rules, sentences, terms and numbers. Of the
# badges, the first that matches is given, so the order counts. The thresholds were chosen on
# half of a corpus of annotated games; docs/accuracy.md has the figures from the other half.
format: 1
name: kibitz
description: >-
  Grades by expected points. Praises sacrifices that are real, sound and hard to see,
  and only moves that are hard to find. Names the motif, and gives one badge an idea.

use:
  - labels
  - points
  - sentences
  - causes
  - kibitz/terms
  - kibitz/difficulty
  - kibitz/grades
  - kibitz/miss
  - kibitz/sacrifice
  - kibitz/brilliant
  - kibitz/great
  - kibitz/rare-motifs
  - kibitz/defence
  - kibitz/tactics
  - kibitz/king-march
  - kibitz/accuracy
  - kibitz/verify
  - kibitz/former

limits:
  - A quiet positional idea gets no badge unless every other move is clearly worse.
  - >-
    Zugzwang is named only if passing would really help. With waiting moves in hand it does not, so Nimzowitsch's 25...h6 against
    Saemisch goes unnamed.
  - What is hard to find comes from a model of human play, which does not calculate.
  - A sacrifice that only a very deep search finds sound needs --effort deep.
  - >-
    A pin, fork, skewer or discovered attack is named on the move that sets it up, and only if it wins by force, or the best line
    mates or wins more than a pawn by it.
  - A king march is seen in the whole-game pass only.
