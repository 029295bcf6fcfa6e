# Your additions to Casewright's built-in lists, which are always in force. Indent them under a list's name.
#
# How events, states and places are told in other words. Before the colon are the names, and after it the signs.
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
