# An episode with no prompt of its own, in a suite whose inputs no other file here describes.
prompts:
  - "Show what happens next. Use everything that you are given."
  - "Work out from all of the inputs what follows, and show it."
