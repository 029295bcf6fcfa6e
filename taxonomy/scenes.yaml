# The six axes of a scene. A scene takes one value from each. See docs/taxonomy.md.
#   affords  what the value offers a probe (see `needs` in categories.yaml, and `suits` in briefs.yaml)
#   blocks   what it takes away, whichever other value offers it
#   fits     where it can appear: any of these settings, tags or environments. Left out, everywhere.
#   tags     an environment's kinds, which `fits` can name
#
# `everyday` marks the places where someone could set down any small thing and use it.

environment:
  kitchen: {setting: indoor, tags: [everyday, home, cooking]}
  living_room: {setting: indoor, tags: [everyday, home, lounge]}
  bedroom: {setting: indoor, tags: [everyday, home, lounge]}
  playroom: {setting: indoor, tags: [everyday, home]}
  laundry_room: {setting: indoor, tags: [washing]}
  bathroom: {setting: indoor, tags: [washing]}
  workshop: {setting: indoor, tags: [everyday, trade]}
  warehouse: {setting: indoor, tags: [everyday, trade, freight]}
  factory_floor: {setting: indoor, tags: [trade, freight]}
  office: {setting: indoor, tags: [everyday, study]}
  laboratory: {setting: indoor, tags: [everyday]}
  classroom: {setting: indoor, tags: [everyday, study]}
  library: {setting: indoor, tags: [study]}
  art_studio: {setting: indoor, tags: [everyday]}
  music_room: {setting: indoor, tags: [stage]}
  cafe: {setting: indoor, tags: [everyday, cooking]}
  restaurant_kitchen: {setting: indoor, tags: [cooking]}
  supermarket: {setting: indoor, tags: [shop]}
  museum_gallery: {setting: indoor, tags: [hall]}
  sports_hall: {setting: indoor, tags: [sport]}
  garden: {setting: outdoor, tags: [everyday, green]}
  city_street: {setting: outdoor, tags: [everyday, town, traffic]}
  suburban_street: {setting: outdoor, tags: [town, traffic]}
  market_square: {setting: outdoor, tags: [town, shop, stage]}
  park: {setting: outdoor, tags: [everyday, green, stage]}
  playground: {setting: outdoor, tags: [everyday, sport]}
  building_site: {setting: outdoor, tags: [trade]}
  harbour: {setting: outdoor, tags: [coast, freight]}
  beach: {setting: outdoor, tags: [everyday, coast]}
  farmyard: {setting: outdoor, tags: [everyday, farm]}
  pasture: {setting: outdoor, tags: [farm]}
  country_road: {setting: outdoor, tags: [traffic]}
  campsite: {setting: outdoor, tags: [everyday, wild]}
  forest: {setting: outdoor, tags: [wild]}
  riverbank: {setting: outdoor, tags: [wild]}
  mountain_pass: {setting: outdoor, tags: [wild]}
  station_platform: {setting: transitional, tags: [everyday]}
  porch: {setting: transitional, tags: [everyday]}
  balcony: {setting: transitional, tags: [everyday]}
  greenhouse: {setting: transitional}
  open_garage: {setting: transitional, tags: [everyday, trade]}
  open_barn: {setting: transitional, tags: [farm]}
  loading_dock: {setting: transitional, tags: [freight]}
  multistorey_car_park: {setting: transitional, tags: [traffic]}
  covered_market: {setting: transitional, tags: [shop]}
  cloister: {setting: transitional, tags: [hall]}

foreground:
  # Things to handle. A `handy` one fits in a hand or a gripper, and an `upright` one can topple.
  mug: {affords: [target, contact, sound, handy, upright], fits: [everyday, cooking, study]}
  bottle: {affords: [target, contact, sound, handy, upright]}
  tin_can: {affords: [target, contact, sound, handy, upright], fits: [everyday, cooking, shop, trade]}
  milk_carton: {affords: [target, contact, handy, upright], fits: [cooking, supermarket]}
  book: {affords: [target, contact, handy], fits: [home, study, workshop, warehouse, laboratory, cafe, station_platform, porch, balcony]}
  wooden_block: {affords: [target, contact, sound, handy, upright, part], fits: [everyday, trade]}
  ball: {affords: [target, contact, sound, motion, handy, rolling], fits: [everyday, sport]}
  apple: {affords: [target, contact, motion, handy, rolling], fits: [cooking, shop, farm, green, classroom, campsite]}
  flowerpot: {affords: [target, contact, handy, upright], fits: [garden, greenhouse, balcony, porch, covered_market]}
  parcel: {affords: [target, contact, handy], fits: [everyday, freight]}
  cups: {affords: [target, contact, motion, cover], fits: [everyday]}
  peg: {affords: [target, contact, sound, handy, part], fits: [everyday, trade]}
  nail: {affords: [target, contact, sound, part], fits: [everyday, trade]}
  bolt: {affords: [target, contact, part], fits: [trade, laboratory]}
  hammer: {affords: [target, contact, sound, handy, tool], fits: [everyday, trade]}
  saw: {affords: [target, sound, motion, tool], fits: [everyday, trade]}
  whisk: {affords: [target, sound, handy, utensil], fits: [cooking]}
  kitchen_knife: {affords: [target, sound, utensil], fits: [cooking, campsite, covered_market]}
  crumbs: {affords: [target, debris], fits: [everyday, cooking]}
  sawdust: {affords: [target, debris], fits: [trade, open_barn]}
  dry_leaves: {affords: [target, debris], fits: [green, porch, balcony, greenhouse, campsite]}
  sponge: {affords: [target, handy, wiper], fits: [cooking, washing, laboratory, classroom, art_studio, open_garage]}

  # Things that bend, pour or open.
  rope: {affords: [target, pliable, cord], fits: [everyday, trade, coast, farm, sport]}
  needle: {affords: [target, pliable], fits: [everyday, laundry_room]}
  cable: {affords: [target, pliable, cord], fits: [trade, study, laboratory, music_room]}
  ribbon: {affords: [target, pliable, cord], fits: [home, shop, classroom, art_studio]}
  towel: {affords: [target, pliable, sheet, wiper], fits: [washing, cooking, bedroom, beach, balcony, sports_hall]}
  sheet_of_paper: {affords: [target, pliable, sheet], fits: [study, home, art_studio, music_room]}
  jug_of_water: {affords: [target, fluid, sound], fits: [home, cooking, study, workshop, warehouse, laboratory, art_studio, porch]}
  beads: {affords: [target, fluid, contact, process, motion, debris], fits: [everyday]}
  watering_can: {affords: [target, fluid], fits: [garden, greenhouse, balcony, porch, farmyard]}
  cup_of_rice: {affords: [target, fluid], fits: [cooking, shop]}
  cabinet_door: {affords: [target, joint, opening], fits: [home, cooking, washing, study, workshop, warehouse, laboratory, station_platform, porch]}
  drawer: {affords: [target, joint, opening], fits: [everyday, study, washing]}
  hinged_box: {affords: [target, joint, opening, cover], fits: [everyday, trade]}
  laptop: {affords: [target, joint, opening], fits: [home, study, cafe, workshop, warehouse, laboratory, station_platform, porch, garden]}
  microwave: {affords: [target, joint, sound, signal, opening], fits: [cooking, living_room, workshop, office, laboratory, warehouse]}
  gate: {affords: [landmark, joint, opening], fits: [farm, green, playground, suburban_street, cloister]}
  door: {affords: [contact, sound], fits: [indoor, porch, balcony, cloister]}

  # Controls and apparatus.
  push_button: {affords: [target, signal, switch], fits: [everyday, trade]}
  lever: {affords: [target, joint, signal, switch, linkage], fits: [everyday, trade]}
  dial: {affords: [target, signal, switch], fits: [trade, cooking, laboratory, laundry_room, music_room, greenhouse]}
  gears: {affords: [target, signal, joint, motion, process, linkage, part], fits: [everyday, trade]}
  push_rod: {affords: [target, joint, linkage], fits: [everyday, trade]}
  pendulum: {affords: [target, contact, process, motion, sound, periodic], fits: [everyday, museum_gallery]}
  seesaw: {affords: [target, contact, joint, motion, linkage], fits: [everyday]}
  spring: {affords: [target, contact, process, motion, periodic], fits: [everyday, trade]}
  turntable: {affords: [target, process, motion, periodic], fits: [everyday, music_room]}
  hourglass: {affords: [target, process, upright], fits: [home, study, laboratory, museum_gallery]}
  candle: {affords: [target, process, upright, burning], fits: [lounge, kitchen, bathroom, cafe, balcony, cloister]}
  ice_cube: {affords: [target, contact, process, melting], fits: [cooking, laboratory, balcony]}
  conveyor_belt: {affords: [landmark, process], fits: [freight, supermarket]}

  # Toys and puzzles.
  dominoes: {affords: [contact, process, motion], fits: [everyday]}
  spinning_top: {affords: [target, contact, process, motion, periodic], fits: [everyday]}
  toy_car: {affords: [target, contact, process, motion, sound, handy, rolling], fits: [everyday]}
  toy_train: {affords: [target, process, motion, sound, rolling], fits: [everyday]}
  toy_robot: {affords: [motion, sound], fits: [everyday]}
  model_conveyor: {affords: [process, motion], fits: [everyday]}
  block_tower: {affords: [target, contact, sound, motion, upright, part], fits: [everyday]}
  geometric_solids: {affords: [target, contact, motion, handy, shape], fits: [everyday, study, museum_gallery]}
  coloured_discs: {affords: [target, motion, handy, shape], fits: [study, playroom, laboratory, art_studio]}
  tile_puzzle: {affords: [target, motion], fits: [everyday, study]}
  tower_puzzle: {affords: [target, motion], fits: [everyday, study]}
  marble_maze: {affords: [target, contact, motion, process], fits: [everyday]}
  jigsaw_puzzle: {affords: [target], fits: [home, study, cafe, porch]}

  # Instruments.
  guitar: {affords: [sound, instrument], fits: [everyday, stage]}
  piano: {affords: [landmark, sound, instrument], fits: [living_room, station_platform, music_room, classroom, cafe]}
  trumpet: {affords: [sound, instrument], fits: [everyday, stage]}
  drum: {affords: [sound, instrument], fits: [everyday, stage]}
  accordion: {affords: [sound, instrument], fits: [everyday, stage]}
  xylophone: {affords: [target, sound, instrument, motion], fits: [everyday, stage]}
  keyboard_instrument: {affords: [sound, instrument], fits: [everyday, stage]}
  flute: {affords: [sound, instrument], fits: [everyday, stage]}
  cymbal: {affords: [sound, instrument], fits: [everyday, stage]}

  # Alarms and machines.
  alarm_clock: {affords: [target, sound, signal, handy], fits: [home, workshop, office, laboratory, warehouse]}
  telephone: {affords: [sound, signal], fits: [home, study, workshop, laboratory, warehouse, cafe]}
  desk_bell: {affords: [target, sound, signal, motion, switch], fits: [everyday, study, shop, cooking]}
  smoke_alarm: {affords: [sound, signal], fits: [indoor]}
  kettle: {affords: [target, sound, signal], fits: [cooking, living_room, workshop, office, laboratory, warehouse, porch, garden, campsite]}
  keyboard: {affords: [contact, sound], fits: [home, study, workshop, laboratory, warehouse]}
  clock: {affords: [sound, machine], fits: [indoor, station_platform]}
  power_drill: {affords: [target, sound, machine, tool], fits: [trade, laboratory, farmyard, porch, garden]}
  chainsaw: {affords: [sound, machine], fits: [trade, farm, porch, garden, forest]}
  vacuum_cleaner: {affords: [sound, machine], fits: [home, study, workshop, laboratory, warehouse, laundry_room, open_garage]}
  washing_machine: {affords: [landmark, process, sound, machine], fits: [kitchen, workshop, washing, open_garage]}
  electric_fan: {affords: [sound, machine, process], fits: [home, study, cooking, workshop, laboratory, warehouse, station_platform, porch, greenhouse]}
  blender: {affords: [sound, machine], fits: [cooking, living_room, workshop, office, laboratory, warehouse, porch]}
  sewing_machine: {affords: [sound, machine], fits: [home, workshop, office, laboratory, warehouse, art_studio, laundry_room, porch]}

  # Vehicles.
  car: {affords: [landmark, process, motion, vehicle, sound, machine], fits: [traffic, farmyard, open_garage]}
  van: {affords: [landmark, process, motion, vehicle], fits: [traffic, farmyard, loading_dock, harbour]}
  bus: {affords: [landmark, process, motion, vehicle], fits: [city_street, suburban_street, country_road]}
  taxi: {affords: [motion, vehicle, sound, signal], fits: [town]}
  ambulance: {affords: [sound, signal], fits: [town, country_road]}
  bicycle: {affords: [sound, signal], fits: [town, green, farmyard, beach, country_road, campsite, station_platform, porch]}
  lorry: {affords: [landmark, process, motion, vehicle], fits: [city_street, country_road, building_site, loading_dock, harbour]}
  motorcycle: {affords: [motion, vehicle], fits: [traffic, mountain_pass]}
  tractor: {affords: [landmark, process, motion, vehicle], fits: [farm, country_road]}
  forklift: {affords: [landmark, process, motion, vehicle], fits: [freight, building_site]}
  train: {affords: [process, sound, machine], fits: [station_platform]}
  helicopter: {affords: [sound, machine], fits: [outdoor]}
  aeroplane: {affords: [sound, machine], fits: [outdoor, station_platform]}

  # People and animals.
  person: {affords: [motion, sound, human, voice]}
  child: {affords: [motion, human], fits: [home, green, sport, classroom, beach, campsite]}
  cook: {affords: [motion, human], fits: [cooking, covered_market]}
  worker: {affords: [motion, human], fits: [trade, freight, farm, greenhouse]}
  athlete: {affords: [motion, human], fits: [sport, park, beach]}
  baby: {affords: [sound, voice], fits: [home, porch, beach, park]}
  dog: {affords: [motion, sound, animal, voice], fits: [everyday, farm, wild, town]}
  cat: {affords: [motion, sound, animal, voice], fits: [everyday, open_barn, harbour, suburban_street]}
  rooster: {affords: [motion, sound, animal, voice], fits: [farm, porch]}
  hen: {affords: [motion, sound, animal, voice], fits: [farm, porch]}
  cow: {affords: [motion, sound, animal, voice], fits: [farm]}
  pig: {affords: [motion, sound, animal, voice], fits: [farm]}
  sheep: {affords: [motion, sound, animal, voice], fits: [farm, mountain_pass, country_road]}
  horse: {affords: [motion, animal], fits: [farm, country_road]}
  frog: {affords: [sound, voice], fits: [farmyard, porch, riverbank, forest]}
  crow: {affords: [motion, sound, animal, voice], fits: [outdoor, station_platform, porch, balcony, open_barn]}
  gull: {affords: [motion, sound, animal, voice], fits: [coast]}

  # Fire, water and weather.
  campfire: {affords: [process, sound, weather, burning], fits: [beach, farmyard, wild]}
  fire: {affords: [process, sound, weather, burning], fits: [kitchen, lounge, workshop, office, laboratory, warehouse, porch, beach, farmyard, wild]}
  rain_clouds: {affords: [sound, weather], fits: [everyday, outdoor, transitional]}
  sea: {affords: [process, sound, weather], fits: [coast, porch, balcony, kitchen, living_room]}
  tree: {affords: [landmark, sound, weather], fits: [outdoor, porch, cloister]}
  tap: {affords: [sound, weather], fits: [cooking, washing, workshop, farmyard, greenhouse, campsite]}
  water_pump: {affords: [sound, weather], fits: [garden, farmyard]}
  umbrella: {affords: [sound, weather], fits: [garden, farmyard]}
  windsock: {affords: [sound, weather], fits: [garden, farmyard]}
  fountain: {affords: [landmark, process], fits: [green, market_square, cloister]}
  waterfall: {affords: [landmark, process], fits: [forest, riverbank, mountain_pass]}

  # Landmarks.
  sofa: {affords: [landmark], fits: [lounge, playroom, cafe, library]}
  bookcase: {affords: [landmark], fits: [lounge, study, music_room]}
  wardrobe: {affords: [landmark], fits: [bedroom, playroom]}
  fridge: {affords: [landmark], fits: [cooking, supermarket]}
  cooker: {affords: [landmark], fits: [cooking]}
  bathtub: {affords: [landmark], fits: [bathroom]}
  potted_plant: {affords: [landmark], fits: [home, study, hall, cafe, bathroom, garden, station_platform, porch, balcony, greenhouse]}
  tool_chest: {affords: [landmark], fits: [trade]}
  barrel: {affords: [landmark], fits: [trade, freight, farm, garden]}
  filing_cabinet: {affords: [landmark], fits: [study, laboratory]}
  water_cooler: {affords: [landmark], fits: [office, laboratory, warehouse, factory_floor, sports_hall]}
  fume_hood: {affords: [landmark], fits: [laboratory]}
  easel: {affords: [landmark], fits: [art_studio, classroom, playroom]}
  statue: {affords: [landmark], fits: [hall, green, market_square, art_studio, library]}
  basketball_hoop: {affords: [landmark], fits: [sport, suburban_street]}
  market_stall: {affords: [landmark], fits: [market_square, covered_market, harbour]}
  pallet_rack: {affords: [landmark], fits: [warehouse, factory_floor, loading_dock]}
  crate_stack: {affords: [landmark], fits: [freight, shop, farmyard, station_platform]}
  bench: {affords: [landmark], fits: [town, green, coast, hall, sport, farmyard, campsite, riverbank, station_platform, porch]}
  shed: {affords: [landmark], fits: [garden, farmyard, pasture, building_site]}
  wheelbarrow: {affords: [landmark], fits: [garden, farm, greenhouse, building_site]}
  hay_bales: {affords: [landmark], fits: [farm, country_road]}
  postbox: {affords: [landmark], fits: [town, station_platform, country_road]}
  telephone_box: {affords: [landmark], fits: [town]}
  ticket_machine: {affords: [landmark], fits: [station_platform, multistorey_car_park]}
  bell_tower: {affords: [landmark, sound, signal], fits: [town, farmyard, cloister]}
  beach_hut: {affords: [landmark], fits: [beach]}
  rowing_boat: {affords: [landmark], fits: [coast, riverbank]}
  parasol: {affords: [landmark], fits: [beach, garden, balcony, market_square]}
  tent: {affords: [landmark], fits: [wild]}
  signpost: {affords: [landmark], fits: [wild, country_road, pasture, park]}
  boulder: {affords: [landmark], fits: [wild, coast, pasture, park]}
  lamp_post: {affords: [landmark], fits: [town, park, playground, harbour, station_platform]}
  wheelie_bin: {affords: [landmark], fits: [town, open_garage, loading_dock, multistorey_car_park, covered_market, campsite]}
  vending_machine: {affords: [landmark], fits: [office, sports_hall, factory_floor, laundry_room, supermarket, station_platform, multistorey_car_park]}
  noticeboard: {affords: [landmark], fits: [study, shop, hall, sport, laboratory, music_room, campsite]}
  stepladder: {affords: [landmark], fits: [trade, art_studio, library, laundry_room, greenhouse, open_barn]}
  sink: {affords: [landmark], fits: [cooking, washing, laboratory, art_studio, workshop]}
  armchair: {affords: [landmark], fits: [lounge, playroom, library, cafe, music_room, porch]}

midground:
  table: {affords: [support], fits: [home, classroom, library, art_studio, music_room, cafe, porch, balcony, garden, city_street, station_platform]}
  workbench: {affords: [support], fits: [trade, farmyard, open_barn, art_studio, loading_dock]}
  desk: {affords: [support], fits: [study, bedroom]}
  lab_bench: {affords: [support], fits: [laboratory]}
  picnic_table: {affords: [support], fits: [green, beach, farmyard, campsite, playground, riverbank]}
  counter: {affords: [support], fits: [cooking, washing, shop]}
  potting_bench: {affords: [support], fits: [greenhouse, balcony, open_barn]}
  plinth: {affords: [support], fits: [hall, art_studio, library]}
  pavement: {affords: [route, support], fits: [town, station_platform]}
  court: {affords: [route, support], fits: [sport]}
  quay: {affords: [route, support], fits: [harbour, riverbank]}
  open_floor: {affords: [route], fits: [indoor, station_platform, porch, open_garage, open_barn, loading_dock]}
  corridor: {affords: [route], fits: [hall, study, laboratory]}
  aisle: {affords: [route], fits: [supermarket, covered_market, warehouse, factory_floor, library, greenhouse]}
  deck: {affords: [route], fits: [porch, balcony]}
  lawn: {affords: [route], fits: [green, campsite, cloister]}
  yard: {affords: [route], fits: [farmyard, building_site, loading_dock]}
  footpath: {affords: [route], fits: [wild, park, pasture]}
  road: {affords: [route], fits: [traffic, farmyard, mountain_pass]}
  shoreline: {affords: [route], fits: [beach, riverbank]}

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
  cartoon: {affords: [drawn]}

perspective:
  first_person: {affords: [own_camera]}
  third_person: {affords: [fixed_camera]}
