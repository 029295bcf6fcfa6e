# Your additions to Casewright's built-in lists, which are always in force. Indent them under a list's name.
#
# What words mean, for the leak checker. Case and regular inflection do not matter. A phrase is joined by _.

# Each line is a word and its irregular forms. Example:  dive dove
forms: |

# Words on one line can stand for one another. A word may be on several lines. Example:  pipette dropper
synonyms: |

# Each line is the two sides of a contrast. Example:  acidic sour / alkaline basic
opposites: |

# A sound word, and the events and sources that it suggests. Example:  plink: drip tap
sounds: |

# A trait, a part, a kind or a use, and the things or acts that it points to. Example:  whisker: cat mouse
traits: |
