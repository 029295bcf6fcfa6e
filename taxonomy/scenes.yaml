# The six axes of a scene. A scene takes one value from each.
#   affords  what the value offers a probe (see `needs` in categories.yaml)
#   blocks   what it takes away, whichever other value offers it
#   fits     the settings or environments in which it can appear; left out, all of them

environment:
  kitchen: {setting: indoor}
  living_room: {setting: indoor}
  workshop: {setting: indoor}
  office: {setting: indoor}
  laboratory: {setting: indoor}
  warehouse: {setting: indoor}
  garden: {setting: outdoor}
  city_street: {setting: outdoor}
  farmyard: {setting: outdoor}
  beach: {setting: outdoor}
  station_platform: {setting: transitional}
  porch: {setting: transitional}

foreground:
  mug: {affords: [target, contact, sound]}
  bottle: {affords: [target, contact, sound]}
  tin_can: {affords: [target, contact, sound]}
  milk_carton: {affords: [target, contact], fits: [kitchen]}
  book: {affords: [target, contact], fits: [indoor, transitional]}
  wooden_block: {affords: [target, contact, sound]}
  ball: {affords: [target, contact, sound, motion]}
  dominoes: {affords: [contact, process, motion]}
  sofa: {affords: [landmark], fits: [living_room]}
  bookcase: {affords: [landmark], fits: [living_room, office]}
  fridge: {affords: [landmark], fits: [kitchen]}
  cooker: {affords: [landmark], fits: [kitchen]}
  tool_chest: {affords: [landmark], fits: [workshop]}
  barrel: {affords: [landmark], fits: [workshop, warehouse, farmyard, garden]}
  potted_plant: {affords: [landmark], fits: [kitchen, living_room, office, garden, transitional]}
  rope: {affords: [target, pliable]}
  jug_of_water: {affords: [target, fluid, sound], fits: [indoor, porch]}
  cabinet_door: {affords: [target, joint], fits: [indoor, transitional]}
  alarm_clock: {affords: [target, sound, signal], fits: [indoor]}
  guitar: {affords: [sound, instrument]}
  power_drill: {affords: [target, sound, machine], fits: [workshop, warehouse, laboratory, farmyard, porch, garden]}
  campfire: {affords: [process, sound, weather], fits: [beach, farmyard]}
  car: {affords: [landmark, process, motion, vehicle, sound, machine], fits: [city_street, farmyard]}
  dog: {affords: [motion, sound, animal, voice]}
  person: {affords: [motion, sound, human, voice]}
  baby: {affords: [sound, voice], fits: [kitchen, living_room, porch, beach]}
  cat: {affords: [motion, sound, animal, voice]}
  rooster: {affords: [motion, sound, animal, voice], fits: [farmyard, porch]}
  hen: {affords: [motion, sound, animal, voice], fits: [farmyard, porch]}
  cow: {affords: [motion, sound, animal, voice], fits: [farmyard]}
  pig: {affords: [motion, sound, animal, voice], fits: [farmyard]}
  sheep: {affords: [motion, sound, animal, voice], fits: [farmyard]}
  frog: {affords: [sound, voice], fits: [farmyard, porch]}
  crow: {affords: [motion, sound, animal, voice], fits: [outdoor, transitional]}
  gull: {affords: [motion, sound, animal, voice], fits: [beach]}
  fire: {affords: [process, sound, weather], fits: [indoor, porch, beach, farmyard]}
  rain_clouds: {affords: [sound, weather]}
  sea: {affords: [process, sound, weather], fits: [beach, porch, kitchen, living_room]}
  tree: {affords: [landmark, sound, weather], fits: [outdoor, porch]}
  tap: {affords: [sound, weather], fits: [kitchen, workshop, farmyard]}
  piano: {affords: [landmark, sound, instrument], fits: [living_room, station_platform]}
  trumpet: {affords: [sound, instrument]}
  drum: {affords: [sound, instrument]}
  accordion: {affords: [sound, instrument]}
  telephone: {affords: [sound, signal], fits: [indoor]}
  bicycle: {affords: [sound, signal], fits: [outdoor, transitional]}
  bell_tower: {affords: [landmark, sound, signal], fits: [city_street, farmyard]}
  ambulance: {affords: [sound, signal], fits: [city_street]}
  taxi: {affords: [motion, vehicle, sound, signal], fits: [city_street]}
  door: {affords: [contact, sound], fits: [indoor, porch]}
  hammer: {affords: [target, contact, sound]}
  keyboard: {affords: [contact, sound], fits: [indoor]}
  clock: {affords: [sound, machine], fits: [indoor, station_platform]}
  chainsaw: {affords: [sound, machine], fits: [workshop, warehouse, farmyard, porch, garden]}
  vacuum_cleaner: {affords: [sound, machine], fits: [indoor]}
  washing_machine: {affords: [landmark, process, sound, machine], fits: [kitchen, workshop]}
  helicopter: {affords: [sound, machine], fits: [outdoor]}
  aeroplane: {affords: [sound, machine], fits: [outdoor, station_platform]}
  train: {affords: [process, sound, machine], fits: [station_platform]}
  beads: {affords: [target, fluid, contact, process, motion]}
  crumbs: {affords: [target]}
  parcel: {affords: [target, contact]}
  peg: {affords: [target, contact, sound]}
  needle: {affords: [target, pliable]}
  push_button: {affords: [target, signal]}
  gears: {affords: [target, signal, joint, motion, process]}
  push_rod: {affords: [target, joint]}
  drawer: {affords: [target, joint]}
  hinged_box: {affords: [target, joint]}
  laptop: {affords: [target, joint], fits: [indoor, transitional, garden]}
  lever: {affords: [target, joint, signal]}
  cups: {affords: [target, contact, motion]}
  pendulum: {affords: [target, contact, process, motion, sound]}
  seesaw: {affords: [target, contact, joint, motion]}
  spring: {affords: [target, contact, process, motion]}
  spinning_top: {affords: [target, contact, process, motion]}
  turntable: {affords: [target, process, motion]}
  toy_car: {affords: [target, contact, process, motion, sound]}
  toy_train: {affords: [target, process, motion, sound]}
  block_tower: {affords: [target, contact, sound, motion]}
  geometric_solids: {affords: [target, contact, motion]}
  tile_puzzle: {affords: [target, motion]}
  tower_puzzle: {affords: [target, motion]}
  marble_maze: {affords: [target, contact, motion, process]}
  nail: {affords: [target, contact, sound]}
  saw: {affords: [target, sound, motion]}
  xylophone: {affords: [target, sound, instrument, motion]}
  keyboard_instrument: {affords: [sound, instrument]}
  flute: {affords: [sound, instrument]}
  cymbal: {affords: [sound, instrument]}
  desk_bell: {affords: [target, sound, signal, motion]}
  smoke_alarm: {affords: [sound, signal], fits: [indoor]}
  kettle: {affords: [target, sound, signal], fits: [indoor, porch, garden]}
  microwave: {affords: [target, joint, sound, signal], fits: [indoor]}
  electric_fan: {affords: [sound, machine, process], fits: [indoor, transitional]}
  blender: {affords: [sound, machine], fits: [indoor, porch]}
  sewing_machine: {affords: [sound, machine], fits: [indoor, porch]}
  filing_cabinet: {affords: [landmark], fits: [office, laboratory]}
  water_cooler: {affords: [landmark], fits: [office, laboratory, warehouse]}
  fume_hood: {affords: [landmark], fits: [laboratory]}
  pallet_rack: {affords: [landmark], fits: [warehouse]}
  crate_stack: {affords: [landmark], fits: [warehouse, farmyard, station_platform]}
  bench: {affords: [landmark], fits: [outdoor, transitional]}
  shed: {affords: [landmark], fits: [garden, farmyard]}
  wheelbarrow: {affords: [landmark], fits: [garden, farmyard]}
  hay_bales: {affords: [landmark], fits: [farmyard]}
  postbox: {affords: [landmark], fits: [city_street, station_platform]}
  telephone_box: {affords: [landmark], fits: [city_street]}
  ticket_machine: {affords: [landmark], fits: [station_platform]}
  beach_hut: {affords: [landmark], fits: [beach]}
  rowing_boat: {affords: [landmark], fits: [beach]}
  parasol: {affords: [landmark], fits: [beach, garden]}
  van: {affords: [landmark, process, motion, vehicle], fits: [city_street, farmyard]}
  bus: {affords: [landmark, process, motion, vehicle], fits: [city_street]}

midground:
  table: {affords: [support], fits: [kitchen, living_room, porch, garden, city_street, station_platform]}
  workbench: {affords: [support], fits: [workshop, warehouse, farmyard]}
  desk: {affords: [support], fits: [office]}
  lab_bench: {affords: [support], fits: [laboratory]}
  picnic_table: {affords: [support], fits: [garden, beach, farmyard]}
  lawn: {affords: [route], fits: [garden]}
  yard: {affords: [route], fits: [farmyard]}
  deck: {affords: [route], fits: [porch]}
  open_floor: {affords: [route], fits: [indoor, transitional]}
  pavement: {affords: [route, support], fits: [city_street, station_platform]}
  road: {affords: [route], fits: [city_street, farmyard]}
  shoreline: {affords: [route], fits: [beach]}

density:
  sparse: {affords: [long_route]}
  moderate: {affords: [long_route]}
  cluttered: {}

appearance:
  photorealistic: {}
  cinematic: {}
  game_engine: {}
  stylised_3d: {affords: [drawn]}
  anime: {affords: [drawn]}

perspective:
  first_person: {affords: [own_camera]}
  third_person: {affords: [fixed_camera]}
