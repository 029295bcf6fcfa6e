# The six axes of a scene. A scene takes one value from each.
#   affords  what the value offers a probe (see `needs` in categories.yaml)
#   blocks   what it takes away, whichever other value offers it
#   fits     the settings or environments in which it can appear; left out, all of them

environment:
  kitchen: {setting: indoor}
  living_room: {setting: indoor}
  workshop: {setting: indoor}
  city_street: {setting: outdoor}
  farmyard: {setting: outdoor}
  beach: {setting: outdoor}
  station_platform: {setting: transitional}
  porch: {setting: transitional}

foreground:
  mug: {affords: [target, contact, sound], fits: [indoor, porch]}
  bottle: {affords: [target, contact, sound]}
  tin_can: {affords: [target, contact, sound], fits: [kitchen, workshop]}
  milk_carton: {affords: [target, contact], fits: [kitchen]}
  book: {affords: [target, contact], fits: [indoor, transitional]}
  wooden_block: {affords: [target, contact, sound], fits: [living_room, workshop]}
  ball: {affords: [target, contact, sound, motion]}
  dominoes: {affords: [contact, process, motion], fits: [indoor, porch]}
  sofa: {affords: [landmark], fits: [living_room]}
  bookcase: {affords: [landmark], fits: [living_room]}
  fridge: {affords: [landmark], fits: [kitchen]}
  cooker: {affords: [landmark], fits: [kitchen]}
  tool_chest: {affords: [landmark], fits: [workshop]}
  barrel: {affords: [landmark], fits: [workshop, farmyard]}
  potted_plant: {affords: [landmark], fits: [kitchen, living_room, transitional]}
  rope: {affords: [target, pliable]}
  jug_of_water: {affords: [target, fluid, sound], fits: [indoor, porch]}
  cabinet_door: {affords: [target, joint], fits: [indoor]}
  alarm_clock: {affords: [target, sound, signal], fits: [indoor]}
  guitar: {affords: [sound, instrument]}
  power_drill: {affords: [target, sound, machine], fits: [workshop, farmyard]}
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
  hammer: {affords: [target, contact, sound], fits: [indoor, porch]}
  keyboard: {affords: [contact, sound], fits: [indoor]}
  clock: {affords: [sound, machine], fits: [indoor, station_platform]}
  chainsaw: {affords: [sound, machine], fits: [workshop, farmyard, porch]}
  vacuum_cleaner: {affords: [sound, machine], fits: [indoor]}
  washing_machine: {affords: [landmark, process, sound, machine], fits: [kitchen, workshop]}
  helicopter: {affords: [sound, machine], fits: [outdoor]}
  aeroplane: {affords: [sound, machine], fits: [outdoor, station_platform]}
  train: {affords: [process, sound, machine], fits: [station_platform]}

midground:
  table: {affords: [support], fits: [kitchen, living_room, porch]}
  workbench: {affords: [support], fits: [workshop]}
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
