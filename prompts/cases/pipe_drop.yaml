prompts:
  - >-
    These two views show one moment, from opposite sides of a partition. The robot opens its gripper. Continue both
    views in step until everything is at rest.
  - "Two cameras face the two sides of one partition. The robot lets go of the {{ ball }}. Continue both views together."
answer: "The {{ ball }} ends up in the {{ bowl }}."
