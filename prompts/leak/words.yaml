# Your additions to Casewright's built-in lists, which are always in force. Indent them under a list's name.
#
# How the leak checker reads a sentence. Case and regular inflection do not matter. A phrase is joined by _.
# Chinese is read through chinese.yaml, so these lists serve both languages.

# Words that say nothing about an outcome.
ignored: >-

# What follows one of these names a thing, and not what happens to it.
determiners: >-
prepositions: >-

# They count for little where they describe something else: "the green floor", if the answer has a green button.
attributes: >-

# Phrases whose words do not mean what they say.
idioms: >-

# Words about the task. They count only where an outcome has the very same word.
task: >-

# They deny the rest of their clause, and of a list that it starts.
negations: >-

# After a negation, they make it an instruction that rules nothing out: "do not assume that it is the toaster".
cautions: >-

# A negation or a dismissal ends at these.
joints: >-

# They single something out by what follows: "the one with feathers".
pointers: >-

# Words near these are mostly about how to film: "the left arm camera", "keep the floor in view".
filming: >-

# A clause that opens with one of these steers the camera: "turn left until the vase is out of sight".
steering: >-

# They leave the choice open.
choices: >-

# They set aside what their clause names: "the toaster is unplugged".
dismissals: >-

# After one of these, a clause tells what is going to happen.
forecasts: >-

# After one of these, a clause gives the circumstances, and not the result.
circumstances: >-

# They ask for the outcome.
questions: >-

# What things do in response, as opposed to what is done to them.
responses: >-
