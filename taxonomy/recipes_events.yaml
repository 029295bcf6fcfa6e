agentic:
  intentional_transition:
    tip_over: [mug, bottle, tin_can, milk_carton, wooden_block]
    open_or_shut: [drawer, cabinet_door, hinged_box, laptop, microwave]
    throw_lever: [lever]
  physical_transition:
    shove: [book, mug, tin_can]
    ledge_shot: [ball]
    seesaw_load: [seesaw]
    pendulum_reach: [pendulum]
    tilting_board: [wooden_block]
  offscreen_evolution:
    domino_run: [dominoes]
    marble_drop: [marble_maze]
    bead_hopper: [beads]
    belt_sorter: [model_conveyor]
