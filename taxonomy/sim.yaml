# What the simulator can truly show. It is never given a value that is missing here.

# A table stands at the origin of every place.
#   shell        what bounds it: room (the default), garden, farmyard, beach, street, porch or platform
#   size         the width and depth in metres of the ground that is furnished and walked on
#   back         how far behind the table's middle that ground ends
#   floor        a texture, the tints from which each case draws one, and the metres after which it repeats
#   walls        likewise; in the open it is the fence, siding, brickwork or verge that the shell has
#   table        the prop, and the midground of scenes.yaml, on which table-top recipes play
#   ground, road the midgrounds of walks and of traffic. A place without a `road` has no traffic.
#   furniture, clutter, above_table, hangings   props for the floor, the table, the wall behind it and other walls
# In a room: `height`, `back_wall`, `dado` (the walls' lower part), `rug`, `lines` (on the floor), and `lamplight`,
# which tints the lamps. In the open: `highest_sun`, in degrees, keeps a roof's shadow off the table.
environment:
  kitchen:
    size: [5.8, 5.4]
    floor: {texture: slabs, tints: ["#b9ae9c", "#8f8f8c", "#b0795a"], span: 1.8, roughness: 0.4}
    walls: {texture: plaster, tints: ["#dcd5c3", "#c5d0c4", "#d9d9d4"]}
    back_wall: {texture: tiles, tints: ["#dedfda", "#9db8ad", "#a3b9c9"], span: 0.64, roughness: 0.25}
    lamplight: [0.88, 0.86, 0.82]
    table: table
    above_table: pan_rail
    hangings: [wall_cupboard, pinboard, painting]
    furniture: [fridge, cooker, sink, chair, stool, potted_plant, sideboard]
    clutter: [fruit_bowl, teapot, houseplant, book_stack, watering_can]
  living_room:
    size: [6.4, 5.8]
    floor: {texture: planks, tints: ["#8a6544", "#a37f57", "#755238"], span: 2.4, roughness: 0.4}
    walls: {texture: plaster, tints: ["#aab5ae", "#c9bca6", "#9dadbb", "#c4a898"]}
    rug: true
    lamplight: [1.04, 0.98, 0.9]
    table: table
    above_table: painting
    furniture: [sofa, bookcase, armchair, floor_lamp, potted_plant, sideboard, chair, stool]
    clutter: [book_stack, desk_lamp, houseplant, pencil_pot, fruit_bowl]
  workshop:
    size: [6.4, 6.0]
    floor: {texture: concrete, tints: ["#8e8c87", "#9a958a"], span: 2.5, roughness: 0.7}
    walls: {texture: plaster, tints: ["#c6c3b8", "#b2b9b8"]}
    back_wall: {texture: bricks, tints: ["#96604a", "#8a5c4c"], span: 1.0}
    table: workbench
    above_table: tool_board
    hangings: [wall_cupboard, pinboard]
    furniture: [tool_chest, barrel, shelving, stepladder, stool, chair, sink, log_pile, oil_drum]
    clutter: [toolbox, hammer, watering_can, desk_lamp, pencil_pot]
  office:
    size: [6.8, 6.0]
    floor: {texture: cloth, tints: ["#66717f", "#77756f", "#63736c"], span: 1.5}
    walls: {texture: plaster, tints: ["#d6d6d2", "#cfd3d6"]}
    back_wall: {texture: plaster, tints: ["#6f93a0", "#c2a566", "#8fa383", "#b9bcc4"]}
    lamplight: [0.97, 1.0, 1.05]
    table: desk
    above_table: pinboard
    hangings: [whiteboard, painting]
    furniture: [filing_cabinet, water_cooler, office_chair, photocopier, noticeboard, bookcase, potted_plant, vending_machine, armchair]
    clutter: [binders, letter_tray, desk_lamp, pencil_pot, houseplant, book_stack]
  laboratory:
    size: [6.8, 6.0]
    height: 2.9
    floor: {texture: chequers, tints: ["#b4b9b6", "#a5b3bb"], span: 1.6, roughness: 0.4}
    walls: {texture: plaster, tints: ["#d5d9d8", "#c9d6d0"]}
    back_wall: {texture: slabs, tints: ["#d3d8d8", "#bdd0cc"], span: 0.6, roughness: 0.3}
    dado: {texture: plaster, tints: ["#7fa39b", "#8399b0"]}
    lamplight: [0.8, 0.86, 0.92]
    table: lab_bench
    above_table: reagent_shelf
    hangings: [periodic_table, whiteboard]
    furniture: [fume_hood, gas_cylinders, lab_trolley, sink, stool, fridge, filing_cabinet, water_cooler, noticeboard]
    clutter: [microscope, conical_flask, test_tubes, binders, pencil_pot]
  warehouse:
    size: [9.5, 8.0]
    height: 4.4
    floor: {texture: concrete, tints: ["#8b8b89", "#7f8a86", "#96928a"], span: 3.5, roughness: 0.5}
    walls: {texture: ribs, tints: ["#a9b0b5", "#b5b0a1", "#93a39c"], span: 1.2}
    dado: {texture: tiles, tints: ["#9a9892", "#8a8c8e"], span: 1.76}
    lines: true
    table: workbench
    above_table: bay_sign
    hangings: [roller_shutter, whiteboard]
    furniture: [pallet_rack, loaded_pallet, crate_stack, oil_drum, forklift, shelving, stepladder, barrel, traffic_cone, tool_chest]
    clutter: [small_cartons, hard_hat, toolbox, binders, letter_tray]
  garden:
    shell: garden
    size: [8.5, 8.0]
    back: 1.0
    floor: {texture: grass, tints: ["#5f7d3a", "#6b8040", "#55763c"], span: 2.0}
    walls: {texture: boards, tints: ["#8d6c4c", "#77705f", "#5f7468"], span: 1.2}
    ground: lawn
    table: picnic_table
    furniture: [shed, bench, wheelbarrow, bird_bath, parasol, barrel, planter, deckchair, log_pile, potted_plant, flowering_bush]
    clutter: [pot_of_flowers, watering_can, sun_hat, fruit_bowl, teapot, storm_lantern]
  farmyard:
    shell: farmyard
    size: [11.0, 9.0]
    back: 1.3
    floor: {texture: gravel, tints: ["#8f7b5f", "#857c6d", "#7d6750"], span: 2.5}
    walls: {texture: wood, tints: ["#8a7458", "#c9c5b8"]}
    ground: yard
    road: road
    table: workbench
    furniture: [tractor, hay_bales, milk_churn, water_trough, log_pile, wheelbarrow, barrel, crate_stack, shed, oil_drum]
    clutter: [storm_lantern, watering_can, toolbox, sun_hat, hammer]
  beach:
    shell: beach
    size: [10.0, 8.0]
    back: 1.0
    floor: {texture: sand, tints: ["#c2ab84", "#c7b89c", "#bb9f75"], span: 3.0}
    walls: {texture: bark, tints: ["#75664f", "#6b675f"]}
    ground: shoreline
    table: picnic_table
    furniture: [beach_hut, rowing_boat, parasol, deckchair, boulder, sandcastle, surfboard, lifebuoy, bench]
    clutter: [sun_hat, cool_box, fruit_bowl, book_stack, storm_lantern]
  city_street:
    shell: street
    size: [11.0, 6.5]
    back: 1.2
    floor: {texture: slabs, tints: ["#9b978f", "#a39684", "#8c8d90"], span: 2.0}
    walls: {texture: grass, tints: ["#5f7d3a"], span: 3.0}
    highest_sun: 55
    ground: pavement
    road: road
    table: table
    furniture: [postbox, telephone_box, bench, lamp_post, wheelie_bin, litter_bin, fire_hydrant, menu_board, planter, chair, traffic_cone]
    clutter: [teapot, pot_of_flowers, fruit_bowl, storm_lantern, book_stack]
  porch:
    shell: porch
    size: [7.6, 6.0]
    floor: {texture: planks, tints: ["#8d7a66", "#8a6544", "#85878a"], span: 2.2}
    walls: {texture: boards, tints: ["#8fa6b2", "#c4bb98", "#93a58c", "#a8705f"], span: 1.1}
    highest_sun: 35
    ground: deck
    table: table
    furniture: [bench, armchair, potted_plant, planter, chair, deckchair, log_pile, barrel, stool]
    clutter: [storm_lantern, pot_of_flowers, teapot, sun_hat, watering_can, book_stack]
  station_platform:
    shell: platform
    size: [11.0, 6.5]
    back: 1.0
    floor: {texture: tiles, tints: ["#8d8a86", "#977f70"], span: 1.6}
    walls: {texture: bricks, tints: ["#96604a", "#9a7f5c"], span: 1.2}
    highest_sun: 36
    ground: pavement
    table: table
    furniture: [ticket_machine, vending_machine, bench, suitcase, platform_sign, litter_bin, lamp_post, postbox, crate_stack, planter, milk_churn]
    clutter: [book_stack, teapot, pot_of_flowers, small_cartons, storm_lantern]

# Pieces of furniture in a small room (a larger place gets more), and things on the table.
density:
  sparse: {furniture: 4, clutter: 2}
  moderate: {furniture: 6, clutter: 3}
  cluttered: {furniture: 8, clutter: 5}

# The radiance of the two lamps and of the window, and the key lamp's elevation in degrees.
# Procedural props do not pass for photographs, so `photorealistic` is not here.
appearance:
  game_engine:
    key: [230, 222, 208]
    fill: [62, 64, 68]
    key_elevation: 44
    window: 2.0
    days:
      - {sun: [3.0, 2.85, 2.6], elevation: [48, 64], zenith: [0.13, 0.28, 0.7], horizon: [0.4, 0.58, 0.88], cloud: 0.35}
      - {sun: [3.3, 3.0, 2.55], elevation: [36, 48], zenith: [0.14, 0.3, 0.66], horizon: [0.48, 0.62, 0.82], cloud: 0.5}
      - {sun: [2.3, 2.22, 2.05], elevation: [42, 60], zenith: [0.5, 0.64, 0.95], horizon: [0.8, 0.87, 0.98], cloud: 0.8}
  cinematic:
    key: [330, 255, 175]
    fill: [38, 44, 56]
    key_elevation: 33
    window: 1.1
    days:
      - {sun: [4.6, 3.2, 1.8], elevation: [21, 28], zenith: [0.1, 0.18, 0.38], horizon: [0.95, 0.56, 0.3], cloud: 0.45}
      - {sun: [4.0, 3.0, 2.2], elevation: [21, 27], zenith: [0.13, 0.17, 0.38], horizon: [0.78, 0.48, 0.44], cloud: 0.3}
      - {sun: [4.4, 3.6, 2.4], elevation: [24, 32], zenith: [0.09, 0.14, 0.23], horizon: [0.3, 0.33, 0.38], cloud: 0.7}

# Cartoons, which are drawn in 2D. Only drawn recipes get these values, and they get no others.
#   environment  those that have a backdrop
#   density      the large things in the backdrop, such as trees. It gets three times as many small ones.
#   appearance   the styles from which each group draws one: cel, paper, chalk and ink
drawn:
  environment: [garden, beach, city_street, farmyard]
  density: {sparse: 2, moderate: 5, cluttered: 9}
  appearance: {cartoon: [cel, paper, chalk, ink]}

# The things of sounds.yaml that a still picture can show, two at a time.
#   place   table, floor or window. Two things share a table, or stand along a wall with one window at most.
#   rivals  props that could be taken for the source of its sound, and so are kept out of the picture
sound_sources:
  clock: {prop: mantel_clock, place: table, rivals: [wall_clock, alarm_clock]}
  chainsaw: {prop: chainsaw, place: table}
  power_drill: {prop: power_drill, place: table}
  alarm_clock: {prop: alarm_clock, place: table, rivals: [wall_clock, mantel_clock]}
  telephone: {prop: telephone, place: table}
  bottle: {prop: bottle, place: table, rivals: [window, painting, teapot, fruit_bowl, sink]}
  tin_can: {prop: tin_can, place: table}
  hammer: {prop: hammer, place: table, rivals: [tool_board, tool_chest]}
  fire: {prop: fireplace, place: floor, rivals: [cooker]}
  rain_clouds: {prop: rainy_window, place: window, rivals: [window, painting, sink, watering_can, shelving]}
  sea: {prop: sea_window, place: window, rivals: [window, painting, sink]}
