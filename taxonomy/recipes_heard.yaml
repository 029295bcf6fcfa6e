ADR:
  contact:
    knock_over: [bottle, tin_can, mug, wooden_block]
    shelf_drop: [bottle, tin_can, mug, wooden_block]
    pendulum_strike: [bottle, tin_can, mug, wooden_block]
AVIR:
  cues:
    silent_strike: [ball]
    beeped_ball: [ball]
    called_ball: [ball]
