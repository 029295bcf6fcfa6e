prompts:
  - "Continue this clip for two more seconds, with the camera fixed."
  - "Show what happens next, without a cut."
answer: "The {{ ball }} knocks down the {{ fallen | listed('and the') }}."
