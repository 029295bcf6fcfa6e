# The simulator's recipes for each category, and the foregrounds that each is used with.
# A category's answers are only about its foregrounds. Twins that choose between two things need two in the list.
# A category's recipes must make groups of one size. Those that speak are used only with `build.speech`.
# A suite of your own can use any recipe whose media are of the same kinds as its `inputs`.

agentic:
  exploratory_transition:
    short_walk: &landmarks [
      sofa, armchair, bookcase, potted_plant, fridge, cooker, sink, tool_chest, barrel, stepladder, filing_cabinet,
      water_cooler, noticeboard, fume_hood, pallet_rack, crate_stack, forklift, shed, bench, wheelbarrow, parasol,
      tractor, hay_bales, beach_hut, rowing_boat, boulder, postbox, telephone_box, wheelie_bin, ticket_machine,
      vending_machine,
    ]
  drift_resistance:
    long_walk: *landmarks
  return_revisit_consistency:
    round_trip: *landmarks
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
MSR:
  threading: {needle_thread: [needle], lace_pull: [rope]}
  pouring: {bead_pour: [beads], grid_pour: [beads]}
  loading: {pipe_drop: [ball], chute_load: [wooden_block]}
  assembly: {peg_fit: [peg], plug_fit: [peg]}
  arrangement: {row_sort: [wooden_block]}
  control: {button_press: [push_button], gear_dial: [gears], wheel_select: [gears]}
  deformation: {rope_pull: [rope]}
  transport: {belt_carry: [parcel], carton_match: [parcel]}
  articulation: {rod_push: [push_rod]}
  cleaning: {crumb_sweep: [crumbs]}
MSR3:
  selection: {three_crosses: [wooden_block]}
  navigation: {arrow_steps: [peg]}
ADR:
  nature:
    stirring_element: [campfire, water_pump, umbrella, windsock]
  contact:
    knock_over: [bottle, tin_can, mug, wooden_block, milk_carton]
    shelf_drop: [bottle, tin_can, mug, wooden_block, milk_carton]
    pendulum_strike: [bottle, tin_can, mug, wooden_block, milk_carton]
  alerts:
    sounding_alert: [alarm_clock, telephone, desk_bell, kettle, smoke_alarm, microwave]
  music:
    playing_instrument: [guitar, drum, xylophone, accordion, cymbal, trumpet]
  machinery:
    running_machine: [power_drill, blender, chainsaw, electric_fan, sewing_machine, clock]
VDR:
  traffic:
    lane_choice: [car, van]
    first_across: [car, van, bus]
    braking_distance: [car, van, bus]
  physics:
    skittle_shot: [ball]
    cut_shot: [ball]
    bucket_lob: [ball]
  memory:
    shell_game: [cups]
    tunnel_queue: [ball]
  puzzles:
    hanoi_tower: [tower_puzzle]
    switch_maze: [marble_maze]
  synthetic:
    mirror_bounce: [geometric_solids]
    ring_chase: [geometric_solids]
  cartoons:
    linked_doors: [toy_robot]
    shape_changers: [toy_robot]
AVIR:
  cues:
    silent_strike: [ball]
    beeped_ball: [ball]
    called_ball: [ball]
  making:
    silent_tool: [hammer, saw, power_drill]
    heard_job: [hammer, saw, power_drill]
    called_block: [block_tower]
  animation:
    hat_band: [toy_robot]
    called_cars: [toy_car]
