agentic:
  intentional_transition:
    tip_over: [mug, bottle, tin_can, milk_carton, wooden_block]
  physical_transition:
    shove: [book, mug, tin_can]
  offscreen_evolution:
    domino_run: [dominoes]
