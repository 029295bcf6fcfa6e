# Your additions to Casewright's built-in lists, which are always in force. Indent them under a list's name.
#
# The leak checker reads Chinese through this glossary, by longest match. Other characters are
# compared as they are.
# An entry is words=gloss. Commas join words with one gloss, and + joins the parts of a gloss. Example:  移液管,滴管=pipette
grammar: >-
numbers: >-
animals: >-
people: >-
instruments: >-
sounds: >-
home: >-
objects: >-
food: >-
traffic: >-
places_and_weather: >-
sport_and_games: >-
shapes_and_physics: >-
colours: >-
positions: >-
qualities: >-
motion: >-
handling: >-
changes: >-
acts_and_rules: >-
instructions: >-
compounds: >-
