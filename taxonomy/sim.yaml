# What the simulator can truly show. It is never given a value that is missing here.

environment:
  kitchen:
    floor: {texture: slabs, tints: ["#b9ae9c", "#8f8f8c", "#b0795a"], span: 1.8, roughness: 0.4}
    walls: {texture: plaster, tints: ["#dcd5c3", "#c5d0c4", "#d9d9d4"]}
    back_wall: {texture: tiles, tints: ["#dedfda", "#9db8ad", "#a3b9c9"], span: 0.64, roughness: 0.25}
    table: table
    above_table: pan_rail
    furniture: [fridge, cooker, sink, chair, stool, potted_plant, sideboard]
    clutter: [fruit_bowl, teapot, houseplant, book_stack, watering_can]
  living_room:
    floor: {texture: planks, tints: ["#8a6544", "#a37f57", "#755238"], span: 2.4, roughness: 0.4}
    walls: {texture: plaster, tints: ["#aab5ae", "#c9bca6", "#9dadbb", "#c4a898"]}
    rug: true
    table: table
    above_table: painting
    furniture: [sofa, bookcase, armchair, floor_lamp, potted_plant, sideboard, chair]
    clutter: [book_stack, desk_lamp, houseplant, pencil_pot, fruit_bowl]
  workshop:
    floor: {texture: concrete, tints: ["#8e8c87", "#9a958a"], span: 2.5, roughness: 0.7}
    walls: {texture: plaster, tints: ["#c6c3b8", "#b2b9b8"]}
    back_wall: {texture: bricks, tints: ["#96604a", "#8a5c4c"], span: 1.0}
    table: workbench
    above_table: tool_board
    furniture: [tool_chest, barrel, shelving, stepladder, stool, chair, sink]
    clutter: [toolbox, hammer, watering_can, desk_lamp, pencil_pot]

# Pieces of furniture in the room, and things on the table.
density:
  sparse: {furniture: 3, clutter: 2}
  moderate: {furniture: 5, clutter: 3}
  cluttered: {furniture: 7, clutter: 5}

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
      - {sun: [1.5, 1.45, 1.35], elevation: [42, 60], zenith: [0.4, 0.54, 0.85], horizon: [0.7, 0.77, 0.88], cloud: 0.8}
  cinematic:
    key: [330, 255, 175]
    fill: [26, 34, 48]
    key_elevation: 33
    window: 1.1
    days:
      - {sun: [4.6, 3.2, 1.8], elevation: [21, 28], zenith: [0.1, 0.18, 0.38], horizon: [0.95, 0.56, 0.3], cloud: 0.45}
      - {sun: [4.0, 3.0, 2.2], elevation: [21, 27], zenith: [0.13, 0.17, 0.38], horizon: [0.78, 0.48, 0.44], cloud: 0.3}
      - {sun: [4.4, 3.6, 2.4], elevation: [24, 32], zenith: [0.09, 0.14, 0.23], horizon: [0.3, 0.33, 0.38], cloud: 0.7}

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
