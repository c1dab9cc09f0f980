# The default rules, in German:
#
#     kibitz review games.pgn --rules docs/examples/kibitz-de.yaml
format: 1
name: kibitz-de
description: Die Standardregeln auf Deutsch.
extends: kibitz
use: packs/german.yaml
