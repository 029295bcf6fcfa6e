# Your additions to Casewright's built-in lists, which are always in force. Indent them under a list's name.
#
# What words mean, for the leak checker. Case and regular inflection do not matter. A phrase is joined by _.

# Each line is a word and its irregular forms.
forms: |

# Words on one line can stand for one another. A word may be on several lines.
synonyms: |

# Each line is the two sides of a contrast.
opposites: |

# A sound word, and the events and sources that it suggests.
sounds: |

# A trait, a part, a kind or a use, and the things or acts that it points to.
traits: |
