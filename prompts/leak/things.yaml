# Your additions to Casewright's built-in lists, which are always in force. Indent them under a list's name.
#
# How things are described without being named. Before the colon are a thing's names, and after it what points to it.
# Example:  pipette dropper: glass bulb laboratory
animals: |
people: |
instruments: |
appliances: |
signals: |
tools: |
vehicles: |
nature: |
food: |
containers: |
home: |
clothes: |
stationery: |
play: |
lab: |
materials: |
shapes: |
colours: |
