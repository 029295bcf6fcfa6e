# Your additions to Casewright's built-in lists, which are always in force. Indent them under a list's name.
#
# How events, states and places are described without being named. Write their names, a colon, and the words that hint
# at them. Example:  boil simmer: bubble steam
motion: |
collision: |
change: |
fluids: |
light: |
traffic: |
sport: |
animals: |
people: |
sounds: |
cooking: |
crafts: |
manipulation: |
puzzles: |
outcomes: |
places: |
orders: |
states: |
