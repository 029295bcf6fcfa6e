prompts:
  - "These two views show one moment. {{ action | sentence }} Continue both views in step."
  - "Two cameras watch one scene. {{ action | sentence }} Show what follows in both of them together."
