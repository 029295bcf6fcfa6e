# Your additions to Casewright's built-in lists, which are always in force. Indent them under a list's name.
#
# For the check that a plan names only what is in the picture. After an opening word it reads up to four more,
# and wants among them the noun of a thing that was seen, or an abstract one. Case and inflection do not matter.

opening: >-

# Words that end a phrase.
joining: >-

# Nouns that need not be seen.
abstract: >-

# What an event can leave behind. Only an outcome may name these unseen.
effects: >-
