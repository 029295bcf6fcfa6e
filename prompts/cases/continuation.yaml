prompts:
  - "Continue this video from its last frame."
  - "Show what happens next, without a cut."
