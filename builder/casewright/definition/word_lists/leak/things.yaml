# How things are described without being named. Before the colon are a thing's names, and after it what points to it.
animals: |
  rooster cockerel: bird feather comb beak wing dawn fowl poultry crow
  hen chicken: bird feather egg cluck peck coop beak poultry fowl
  chick: bird yellow fluffy hatch peep beak egg
  duck duckling: bird feather quack pond bill waddle webbed waterfowl
  goose geese: bird feather honk long_neck gaggle migrate waterfowl
  swan: bird white long_neck lake graceful feather
  turkey: bird gobble wattle thanksgiving feather poultry
  crow raven: bird black caw feather beak wing corvid
  owl: bird hoot nocturnal night wise talon feather
  eagle hawk falcon: bird prey talon soar raptor beak screech
  parrot: bird mimic tropical colourful feather squawk pirate
  pigeon dove: bird coo grey peace feather homing
  seagull gull: bird seaside beach squawk coast feather
  bird songbird sparrow: feather wing beak nest chirp tweet fly perch avian
  woodpecker: bird peck trunk drum beak tree
  penguin: bird antarctic waddle flightless tuxedo ice
  peacock: bird tail fan plumage iridescent feather
  flamingo: bird pink one_leg wade long_neck
  ostrich: bird flightless long_neck egg feather africa
  dog puppy hound: pet bark canine leash wag fetch paw bone kennel best_friend
  cat kitten: pet meow purr feline whisker claw paw fur litter
  cow cattle bull calf: moo milk udder horn bovine dairy graze livestock beef
  pig piglet hog: oink snout mud pork bacon sty grunt curly_tail swine
  sheep lamb: wool bleat baa flock fleece shepherd graze woolly
  goat: horn beard bleat hoof climb billy livestock
  horse pony: mane hoof neigh gallop saddle stable ride equine whinny
  donkey mule: bray long_ears hoof burden stubborn
  rabbit bunny hare: long_ears hop carrot burrow fluffy easter
  mouse rat: rodent squeak cheese tail whisker trap
  hamster: rodent pet cheek wheel cage
  squirrel: rodent acorn nut bushy_tail tree
  beaver: rodent dam gnaw flat_tail lodge
  hedgehog porcupine: spine prickly quill curl spiky
  bat: nocturnal cave wing echolocation vampire
  fox: cunning sly bushy_tail red den
  wolf: howl pack moon canine fang predator
  bear: growl hibernate honey fur claw grizzly cub
  panda: bamboo china black_and_white bear fur
  lion: mane roar pride savanna big_cat king predator
  tiger: stripe orange roar big_cat jungle predator
  leopard cheetah: spot big_cat fastest savanna predator
  elephant: trunk tusk ivory grey big_ears trumpet
  giraffe: long_neck tallest spot savanna africa
  zebra: stripe black_and_white hoof savanna africa
  rhino rhinoceros: horn thick_skin grey charge africa
  hippo hippopotamus: river wallow jaw mud africa
  monkey ape gorilla chimpanzee: primate banana swing jungle climb chatter
  deer stag: antler doe fawn forest venison hoof
  camel: hump desert caravan sand spit
  kangaroo: pouch hop australia marsupial joey
  koala: eucalyptus australia marsupial pouch tree
  frog toad: croak ribbit amphibian pond hop tadpole lily_pad green
  snake: hiss slither reptile venom scale fang serpent legless
  lizard gecko: reptile scale tail bask cold_blooded
  turtle tortoise: shell reptile slow flipper carapace
  crocodile alligator: reptile jaw swamp teeth scale snap
  dinosaur: extinct fossil prehistoric reptile jurassic
  fish goldfish: fin gill scale swim aquarium hook
  shark: fin teeth jaw predator ocean
  whale: blowhole ocean blubber spout marine_mammal
  dolphin: click fin marine_mammal pod leap ocean
  seal: flipper bark blubber marine_mammal whisker
  octopus squid: tentacle eight_arms ink sucker sea
  crab lobster: claw pincer shell crustacean sideways
  snail slug: slime slow shell trail mollusc
  insect bug: six_legs antenna buzz crawl wing swarm
  bee wasp: buzz sting honey hive pollen insect stripe
  mosquito: insect bite whine blood itch buzz
  fly housefly: insect buzz swat wing maggot
  cricket grasshopper cicada: insect chirp hop night summer
  butterfly moth: insect wing caterpillar cocoon flutter
  ant: insect colony hill queen picnic
  ladybird ladybug beetle: insect spot red shell aphid
  spider: web eight_legs arachnid silk spin
  worm: soil wriggle bait legless burrow
people: |
  baby infant newborn: cry crib nappy diaper cradle wail crawl youngest
  child kid toddler: young playground toy school youngster little_one
  man gentleman: male adult beard deep_voice guy masculine
  woman lady: female adult high_voice feminine dress
  boy: male young lad son schoolboy
  girl: female young lass daughter schoolgirl
  elder senior pensioner: old elderly wrinkle grey_hair retired cane
  crowd audience: spectator cheer applause clap stadium throng
  doctor physician: stethoscope patient hospital diagnose prescribe white_coat medical
  nurse: patient hospital ward scrubs injection care
  surgeon: scalpel operation hospital mask theatre
  dentist: teeth drill cavity filling mouth
  vet veterinarian: animal pet clinic treat vaccinate
  teacher professor lecturer: classroom lesson pupil blackboard school homework
  student pupil: study exam homework school learn
  policeman police cop: badge arrest uniform handcuff law patrol crime
  firefighter fireman: hose blaze helmet ladder rescue flame
  soldier: army uniform rifle camouflage march military
  chef cook: kitchen apron recipe restaurant meal
  baker: bread oven dough flour pastry
  butcher: meat cleaver apron sausage chop
  waiter waitress: restaurant tray serve menu tip order
  farmer: tractor crop field harvest barn livestock
  pilot: cockpit fly plane captain aviator
  driver chauffeur: steer wheel car licence road
  sailor: ship sea deck navy crew
  astronaut: space rocket orbit helmet moon
  builder: hard_hat construction brick site scaffold
  carpenter: wood saw plane chisel joinery
  plumber: pipe leak wrench drain tap
  electrician: wire socket fuse circuit voltage
  mechanic: engine garage repair wrench overalls
  painter artist: brush canvas easel palette studio
  photographer: camera lens shoot tripod flash
  barber hairdresser: scissors hair salon shave comb
  postman mailman courier: letter deliver parcel mail round
  cashier: till register checkout change receipt
  judge: gavel court robe verdict sentence
  lawyer attorney: court client defend legal case
  scientist: laboratory experiment lab_coat research microscope
  referee umpire: whistle foul card match official
  goalkeeper goalie: glove save net goal penalty
  athlete runner: race track sprint medal marathon
  dancer ballerina: ballet tutu twirl choreography stage
  clown: circus red_nose juggle wig makeup
  reporter journalist presenter: news interview microphone broadcast anchor
  king queen: crown throne royal monarch palace
instruments: |
  piano pianist: key keyboard ivory pedal grand black_and_white hammer upright
  guitar guitarist: string strum fret pick pluck six_strings chord acoustic
  bass bassist: string low deep four_strings pluck groove
  violin fiddle violinist: bow string chin rosin orchestra
  viola violist: bow string chin alto orchestra
  cello cellist: bow string knee endpin deep seated
  harp harpist: string pluck angel pedal glissando
  banjo: string pluck bluegrass twang round_body
  ukulele: string strum hawaii four_strings pluck
  mandolin lute: string pluck pear_shaped fret tremolo
  sitar: string india drone pluck raga
  erhu: bow two_strings chinese snakeskin string
  guzheng zither: string pluck chinese bridge horizontal
  pipa: string pluck chinese pear_shaped fret
  flute flutist flautist piccolo: woodwind blow silver sideways breath hole
  clarinet clarinetist: woodwind reed black blow mouthpiece
  oboe oboist: woodwind double_reed blow nasal orchestra
  bassoon bassoonist: woodwind double_reed low blow tube
  saxophone sax saxophonist: reed jazz brass curved blow woodwind
  trumpet trumpeter cornet bugle: brass valve blow fanfare mouthpiece bell
  trombone trombonist: brass slide blow mouthpiece bell
  tuba: brass low oompah blow valve
  french_horn: brass coil valve blow bell
  harmonica: mouth blow blues reed pocket
  accordion accordionist: bellows squeeze key polka reed
  bagpipe piper: scotland drone kilt bag chanter
  organ organist: pipe church keyboard pedal stop
  synthesizer synth: electronic keyboard knob oscillator key
  drum drummer: percussion stick beat skin snare rhythm kit
  cymbal: percussion crash brass clash disc
  tambourine: percussion jingle shake hoop frame
  xylophone marimba glockenspiel: percussion mallet bar strike wooden
  gong: percussion mallet bronze disc strike
  maraca shaker: percussion shake rattle seed gourd
  singer vocalist: voice microphone lyric song melody
  choir chorus: voice harmony hymn church ensemble
  conductor: baton orchestra podium maestro tempo
appliances: |
  fridge refrigerator: cold chill food kitchen appliance hum cool
  freezer: frozen ice frost cold appliance
  oven: bake roast heat kitchen appliance rack
  stove cooker hob: burner cook gas flame kitchen appliance
  microwave: reheat beep turntable kitchen appliance defrost leftover
  toaster: bread slot pop crumb breakfast appliance
  kettle: boil water whistle tea spout steam
  blender: smoothie blade puree whirr jug appliance
  mixer: dough whisk batter beater appliance
  coffee_machine coffee_maker: espresso brew bean barista drip appliance
  dishwasher: plate rack rinse detergent kitchen appliance
  washing_machine washer: laundry spin drum detergent clothes appliance
  dryer: tumble laundry lint clothes appliance
  vacuum vacuum_cleaner hoover: suction suck dust carpet floor hose appliance
  iron: crease wrinkle steam press board
  hairdryer hair_dryer: blow hot_air hair salon nozzle
  fan: blade breeze spin cool whirr
  air_conditioner: cool vent summer thermostat compressor
  heater radiator: warm winter heat thermostat boiler
  television tv: screen channel remote watch broadcast
  radio: station tune antenna broadcast static
  loudspeaker speaker: volume woofer audio amplifier stereo
  headphone earphone earbud: ear listen headband audio wear
  microphone mic: record voice sing stand amplify
  computer laptop: screen keyboard processor software type
  keyboard: key type qwerty clack spacebar
  computer_mouse: click cursor scroll pointer pad
  monitor screen: display pixel desktop panel resolution
  printer: ink paper toner page cartridge
  camera: lens shutter photo flash zoom
  remote remote_control: button channel television battery handheld
  lamp: light bulb shade glow bedside
  torch flashlight: beam battery dark handheld light
  razor shaver: shave beard blade stubble foam
  toothbrush: bristle teeth paste bathroom dental
  sewing_machine: needle stitch thread fabric bobbin
signals: |
  alarm: warn alert ring beep emergency blare
  alarm_clock: wake morning snooze bedside ring
  clock: tick time hand hour dial pendulum
  watch wristwatch: wrist time strap tick dial
  timer stopwatch: countdown second beep lap elapsed
  siren: wail emergency police ambulance warn
  smoke_alarm fire_alarm smoke_detector: ceiling beep evacuate warn battery
  doorbell: ding_dong visitor chime porch ring button
  bell church_bell: ring toll chime clapper tower steeple peal
  telephone phone smartphone: ring call dial receiver ringtone mobile text
  horn car_horn: honk beep toot traffic blare
  whistle: blow referee shrill pea lanyard
  buzzer: buzz quiz press button game_show
  traffic_light: red amber green junction intersection signal
  stop_sign: octagon red junction halt road
  lighthouse: beam coast ship tower beacon
  flag: pole wave nation banner flutter
  firework firecracker: bang sky sparkle celebration explode rocket
  knock: door knuckle rap visitor tap
  applause clap: hand audience ovation palm cheer
  laughter laugh: joke giggle chuckle funny amused
  cough: throat cold sick hack chest
  sneeze: nose achoo allergy tissue bless_you
  snore: sleep nose night breathe bed
  footstep: walk shoe tread pace stride
tools: |
  hammer mallet: nail pound strike claw handle tool bang
  screwdriver: screw twist phillips flathead tool tip
  wrench spanner: nut bolt tighten jaw tool adjustable
  pliers: grip jaw pinch wire tool
  saw handsaw: teeth cut wood blade tool
  chainsaw: tree log motor chain lumberjack cut
  drill: hole bit bore power_tool chuck
  jackhammer: pavement pneumatic concrete roadwork pound
  axe hatchet: chop wood blade firewood lumberjack
  chisel: carve wood edge sculpt tool
  sander sandpaper: smooth grit abrasive wood rub
  grinder: disc spark abrasive metal wheel
  scissors shears: cut snip blade paper two_blades
  shovel spade: dig soil snow scoop garden
  rake: leaf tine garden gather lawn
  lawnmower lawn_mower mower: grass cut garden blade engine
  hose: water garden nozzle spray coil
  watering_can: plant spout garden pour sprinkle
  wheelbarrow: one_wheel garden push load handle
  ladder: rung climb step lean reach
  broom: sweep bristle floor witch dust
  mop: floor wet bucket wring clean
  brush paintbrush: bristle paint handle stroke dip
  tape_measure: length retract inch centimetre measure
  scale scales: weigh kilogram balance gram mass
  thermometer: temperature degree fever mercury celsius
  microscope: magnify slide lens cell laboratory
  telescope binoculars: lens distant star magnify astronomer
  syringe: needle inject vaccine plunger dose
  engine motor: piston rev idle fuel rumble cylinder
  generator: power electricity diesel outage backup
  pump: inflate pressure piston air tyre
  crane: lift hook boom construction hoist
  gun pistol rifle gunshot: bullet trigger shoot bang weapon barrel
  sword: blade hilt knight weapon sheath
  fire_extinguisher extinguisher: red foam flame spray cylinder
  lighter match: flame strike ignite cigarette spark
vehicles: |
  ambulance: patient hospital paramedic emergency siren stretcher vehicle
  bicycle bike: pedal handlebar cyclist two_wheels saddle chain bell
  car automobile: four_wheels drive sedan steering_wheel road engine vehicle
  police_car: siren patrol officer chase emergency vehicle
  fire_engine fire_truck: siren ladder hose red emergency firefighter vehicle
  bus coach: passenger stop route fare double_decker vehicle
  truck lorry: cargo haul trailer freight diesel vehicle
  van: delivery cargo sliding_door courier vehicle
  taxi cab: fare meter hail yellow passenger
  motorcycle motorbike: two_wheels helmet rev biker handlebar engine
  scooter moped: two_wheels kick handlebar deck ride
  train locomotive: rail track carriage station platform whistle
  tram streetcar: rail street overhead_wire bell passenger
  subway metro: underground tunnel platform commuter rail
  airplane aeroplane plane aircraft jet: wing fly runway airport pilot cockpit
  helicopter: rotor hover blade chopper fly helipad
  drone quadcopter: propeller remote hover unmanned aerial
  rocket: launch space orbit thrust countdown
  boat canoe kayak: paddle oar row float hull water
  ship ferry: deck harbour sea captain anchor port
  sailboat yacht: sail mast wind hull marina
  submarine: underwater periscope torpedo dive sonar
  tractor: farm plough field big_wheels vehicle
  excavator digger bulldozer: bucket dig construction track earth
  forklift: pallet warehouse lift prong vehicle
  tank: armour turret military track cannon
  stroller pram pushchair: baby push wheel canopy infant
  wheelchair: mobility disabled seat wheel ramp
  trolley cart: push supermarket wheel shopping basket
nature: |
  rain raindrop: drizzle wet umbrella downpour patter puddle shower
  thunder thunderstorm: rumble storm lightning boom clap
  lightning: flash bolt storm strike electric
  wind: gust breeze blow howl gale
  snow: white flake winter cold blizzard
  hail: ice pellet storm stone clatter
  fog mist: haze visibility grey damp murky
  cloud: sky fluffy white overcast grey
  sun: shine daylight solar bright ray
  moon: night crescent lunar crater orbit
  star: twinkle night constellation sky five_points
  rainbow: arc seven_colours spectrum sky prism
  tornado hurricane: funnel spin storm twister wind
  fire flame: burn crackle smoke blaze heat ember
  smoke: fume chimney grey billow soot
  ice: frozen cold slippery melt cube
  sea ocean wave: surf tide salt shore crash
  river stream creek: flow bank current babble water
  waterfall: cascade plunge cliff roar spray
  lake pond: still water shore ripple freshwater
  mountain hill: peak summit climb slope ridge
  volcano: lava erupt crater ash magma
  beach: sand shore seaside sunbathe coast
  desert: sand dune dry cactus arid
  forest wood: tree canopy undergrowth woodland trail
  tree: trunk branch leaf bark root
  leaf: green vein autumn rustle foliage
  grass lawn: green blade mow turf meadow
  flower: petal bloom blossom stem bouquet vase
  rose: thorn petal red valentine flower
  sunflower: yellow seed petal tall flower
  cactus: spine desert prickly succulent plant
  rock stone pebble: hard boulder grey mineral gravel
food: |
  apple: fruit red core orchard cider crisp
  banana: fruit yellow peel curved monkey bunch
  orange tangerine: fruit citrus peel juice segment
  lemon: fruit citrus yellow sour zest
  lime: fruit citrus green sour zest
  grape: fruit bunch vine wine purple
  strawberry: fruit berry red seed jam
  blueberry: fruit berry blue muffin bush
  cherry: fruit red stone stem pit
  peach apricot: fruit fuzzy stone pit juicy
  pear: fruit green teardrop core juicy
  plum: fruit purple stone prune pit
  pineapple: fruit tropical spiky crown yellow
  watermelon melon: fruit rind seed summer juicy
  mango: fruit tropical stone orange juicy
  kiwi: fruit fuzzy green seed brown
  coconut: palm husk tropical milk shell
  avocado: guacamole green pit creamy toast
  tomato: red ketchup vine salad sauce
  carrot: vegetable orange root rabbit crunchy
  potato: vegetable tuber mash spud starchy
  onion: vegetable layer tear bulb pungent
  garlic: clove bulb pungent vampire breath
  broccoli: vegetable green floret stalk tree
  lettuce cabbage: vegetable leafy green salad head
  cucumber: vegetable green pickle salad long
  pepper chilli chili: spicy hot capsicum red vegetable
  corn maize: cob kernel yellow husk ear
  eggplant aubergine: vegetable purple glossy moussaka ratatouille
  pumpkin: orange halloween gourd carve lantern
  mushroom: fungus cap stalk spore toadstool
  pea bean: pod green legume vegetable pulse
  bread toast: loaf slice crust bake dough
  cake: birthday icing frosting candle slice dessert
  cookie biscuit: bake crumb chocolate_chip snack dunk
  doughnut donut: ring hole glaze sprinkle fried
  pancake waffle: syrup batter flip breakfast griddle
  pizza: slice cheese crust pepperoni topping italian
  burger hamburger: bun patty beef fast_food grill
  sandwich: bread filling lunch slice deli
  sausage hot_dog: bun mustard pork link grill
  fries chips: potato fried salty ketchup fast_food
  pasta spaghetti noodle: italian strand sauce boil slurp
  rice: grain paddy steam white bowl
  sushi: japanese raw_fish seaweed roll rice
  soup: broth bowl ladle simmer spoon
  egg: yolk shell hen omelette oval
  cheese: dairy cheddar wedge melt grate
  butter: dairy spread churn yellow melt
  steak meat: beef grill rare butcher protein
  chocolate: cocoa bar brown sweet melt
  candy sweet lollipop: sugar wrapper treat lick confectionery
  ice_cream: cone scoop frozen dessert vanilla
  popcorn: cinema kernel pop butter snack
  honey: bee sticky golden sweet hive
  salt: seasoning shaker sodium white grain
  sugar: sweet cube cane white granule
  ketchup: tomato red condiment squeeze sauce
  mustard: yellow condiment squeeze seed tangy
  water: drink clear liquid tap thirst pour drip
  milk: dairy white cow carton drink
  coffee: caffeine bean espresso brew drink
  tea: leaf brew steep bag drink
  juice: fruit squeeze carton pulp drink
  soda cola coke: fizzy carbonated can bubble soft_drink
  beer: pint foam brew hop lager alcohol
  wine: grape cork vineyard glass alcohol
containers: |
  cup mug: handle drink coffee tea sip ceramic
  glass tumbler: drink transparent clink rim water
  wine_glass goblet: stem toast clink crystal drink
  plate dish: flat round dinner meal china
  bowl: soup cereal round deep concave
  saucer coaster: under cup flat round drink
  fork: prong tine cutlery utensil spear
  knife: blade sharp cut slice cutlery utensil
  spoon: scoop stir soup cutlery utensil
  chopstick: pair stick asian bamboo utensil
  ladle: soup scoop serve long_handle utensil
  spatula: flip flat turner pancake utensil
  whisk: beat egg wire whip utensil
  tongs: grip barbecue pinch salad utensil
  grater peeler: shred cheese skin zest utensil
  colander sieve strainer: drain hole mesh sift pasta
  rolling_pin: dough flatten pastry cylinder wooden
  cutting_board chopping_board: chop slice flat wooden kitchen
  pan frying_pan skillet: fry sizzle handle nonstick cookware
  pot saucepan: boil stew lid simmer cookware
  teapot: spout brew lid pour china
  jug pitcher: pour handle spout lip water
  bottle: neck cap cork drink pour
  jar: lid jam glass screw preserve
  can tin: aluminium ring_pull soda cylinder metal
  box carton: cardboard flap pack lid cuboid
  crate bin: storage slat stack plastic tote
  basket: wicker woven handle picnic carry
  bucket pail: handle water mop carry well
  bag sack: carry handle shopping tote strap
  backpack rucksack: strap shoulder school hike zip
  suitcase luggage: travel pack airport wheel handle
  wallet purse: money card cash leather pocket
  tray: carry flat serve waiter rim
  vase: flower bouquet ceramic stem ornament
  trash_can dustbin wastebasket: rubbish garbage waste litter discard
  lid cap: cover top seal close unscrew
  barrel keg: stave beer oak hoop cask
  napkin tissue: wipe paper fold mouth nose
  straw: sip suck tube drink bendy
home: |
  chair: sit seat backrest four_legs furniture
  stool: sit backless three_legs bar seat
  sofa couch: sit cushion lounge living_room upholstered furniture
  bench: sit park long seat slat
  table: dining top four_legs surface furniture
  desk: office work study drawer furniture
  bed: sleep mattress pillow headboard furniture
  crib cot cradle: baby sleep bar rock nursery
  wardrobe closet: clothes hanger door bedroom furniture
  cabinet cupboard: door storage shelf kitchen furniture
  drawer: slide pull handle storage dresser
  shelf bookcase bookshelf: book ledge bracket storage rack
  door: hinge knob open entrance creak slam
  window: pane glass sill view frame
  wall: brick plaster vertical partition paint
  floor: ground tile underfoot board walk
  ceiling: overhead above plaster rafter room
  roof: shingle tile gutter chimney slope
  stair staircase: step climb banister flight landing
  elevator lift: floor button shaft cabin ding
  fence gate: picket post boundary latch garden
  fireplace: hearth chimney mantel log flame
  sink basin: wash drain tap bathroom kitchen
  tap faucet: water drip spout turn sink
  toilet: flush bathroom seat cistern lavatory
  bath bathtub: soak bubble plug tub bathroom
  shower: spray wash head curtain bathroom
  mirror: reflect reflection glass silvered vanity
  curtain blind: window drape draw rail fabric
  carpet rug mat: floor woven pile underfoot weave
  pillow cushion: soft head stuffed bed feather
  blanket quilt duvet: warm cover bed wool tuck
  towel cloth rag: dry wipe absorbent fold fabric
  sponge: scrub absorb porous squeeze dish
  soap: lather wash bubble suds bar
  candle: wax wick flame melt birthday
  painting picture: frame canvas hang art wall
  switch: flip toggle on_off light press
  socket outlet: plug wall power electricity mains
  key: lock unlock jingle keyhole ring
  lock padlock: key secure shackle combination latch
  comb hairbrush: hair teeth tangle groom bristle
clothes: |
  shirt blouse: collar sleeve button cuff garment
  t_shirt tee: short_sleeve cotton casual top garment
  sweater jumper: knit wool warm pullover garment
  hoodie: hood drawstring sweatshirt pocket garment
  jacket coat: outerwear zip sleeve warm lapel
  suit tuxedo: formal lapel business tailor tie
  dress gown: frock hem wedding evening garment
  skirt: hem pleat waist mini garment
  trousers pants jeans: leg denim waist pocket belt
  shorts: knee summer leg beach garment
  sock: foot pair ankle toe knit
  shoe sneaker trainer: foot lace sole heel footwear
  boot: foot ankle leather mud footwear
  sandal slipper: foot open_toe strap flip_flop footwear
  hat cap: head brim peak visor headwear
  helmet: head protect strap hard visor
  glove mitten: hand finger pair warm leather
  scarf: neck wrap wool winter knit
  tie necktie: neck knot formal collar silk
  belt: waist buckle leather loop strap
  apron: cook kitchen tie bib stain
  glasses spectacles sunglasses: lens frame eye vision shade
  mask: face cover disguise mouth surgical
  necklace: neck chain pendant jewellery bead
  ring: finger wedding band jewellery diamond
  earring: ear lobe stud pierce jewellery
  bracelet: wrist bangle charm jewellery band
  umbrella: rain canopy handle fold shelter
stationery: |
  pen: ink write ballpoint nib cap
  pencil: graphite lead write sharpen sketch
  marker highlighter: felt_tip ink whiteboard fluorescent cap
  crayon chalk: wax colouring draw blackboard stick
  eraser: rub mistake pencil rubber remove
  ruler: measure straight_edge centimetre inch line
  stapler staple: fasten paper bind press office
  paperclip paper_clip: wire bent hold sheet office
  tape: sticky adhesive roll dispenser seal
  glue: adhesive sticky paste bond stick
  book: page read cover spine author chapter
  notebook notepad: page spiral lined jot write
  newspaper magazine: headline article print read column
  envelope: letter mail seal flap post
  stamp: postage mail lick ink perforated
  folder binder: file document ring sleeve office
  calculator: arithmetic button sum digit maths
  calendar: date month day year appointment
  map globe: atlas country route geography navigate
  whiteboard blackboard: classroom write wipe chalk marker
  coin: money round metal change mint
play: |
  ball: round bounce roll throw sphere kick
  football soccer_ball: kick goal pitch panel black_and_white
  basketball: hoop dribble orange bounce court
  tennis_ball: fuzzy yellow racket bounce court
  baseball: stitch bat pitch glove diamond
  golf_ball: dimple tee white putt hole
  volleyball: net spike serve beach court
  ping_pong table_tennis: paddle net rally bounce celluloid
  racket racquet: string swing tennis badminton grip
  shuttlecock: badminton feather cork birdie net
  bowling: pin lane strike alley roll
  skateboard: deck wheel ollie ramp trick
  skate: ice blade rink glide roller
  ski snowboard: snow slope pole downhill binding
  surfboard: wave ride beach fin wax
  dumbbell barbell: weight lift gym muscle plate
  frisbee: disc throw catch spin park
  kite: string fly wind tail sky
  balloon: inflate helium pop party float
  doll: toy dress figure barbie porcelain
  teddy teddy_bear plush: stuffed soft toy cuddly fur
  lego: brick stud build toy interlock
  puzzle jigsaw: piece fit solve picture interlock
  dice die: pip roll six_sides cube gamble
  playing_card: deck shuffle deal suit ace
  chess: pawn checkmate board knight bishop
  domino: tile pip topple row dot
  swing: playground chain seat push sway
  slide: playground slope ladder chute slippery
  trampoline: bounce jump spring mat net
  tent: camp peg canvas pole pitch
lab: |
  screw: thread screwdriver head twist fastener
  bolt: thread hex nut wrench fastener
  nut: hexagonal thread hole bolt fastener
  nail: hammer point head pound fastener
  washer: flat ring disc spacer hole
  rivet: fastener permanent sheet_metal head pop
  pin needle: sharp point prick sew thin
  peg dowel: hole insert cylinder rod wooden
  hook: hang curved barb coat catch
  hinge: pivot door swing joint leaf
  spring: coil compress bounce elastic helix
  gear cog: teeth mesh rotate wheel sprocket
  wheel tyre tire: round roll axle rim spoke rubber
  magnet: attract pole iron horseshoe fridge
  battery: charge cell volt terminal power
  cable wire cord: plug copper flexible insulate connect
  plug connector: prong socket insert pin usb
  bulb light_bulb: filament glow screw watt glass
  rope string: knot tie braid twine pull
  chain: link metal rattle shackle clank
  zip zipper: teeth slider fasten jacket pull
  button: press push round fasten sew
  knob dial: turn twist rotate round control
  handle lever: grip pull grasp crank bar
  clamp vice vise: jaw hold tighten squeeze workbench
  rubber_band elastic: stretch loop snap bundle latex
  block brick: cube stack wooden toy build
  gripper: finger jaw grasp claw end_effector
  robot: mechanical arm android automaton servo
  conveyor: belt factory roller assembly_line moving
  pipe tube: hollow cylinder plumbing flow duct
  beaker flask test_tube: laboratory glass chemistry liquid graduated
materials: |
  wood wooden: timber grain oak plank lumber splinter
  metal metallic steel: shiny clang rust alloy weld magnetic
  aluminium aluminum foil: lightweight silver can wrap metal
  copper brass bronze: reddish wire patina alloy metal
  plastic: polymer synthetic mould acrylic pvc
  glass: transparent shatter fragile pane see_through
  paper: sheet tear fold pulp crumple
  cardboard: corrugated brown box packaging flap
  rubber: elastic bouncy latex tyre stretchy
  fabric textile: woven sew thread cloth weave
  wool: sheep knit yarn fleece warm
  cotton: boll soft fibre white breathable
  silk: smooth worm cocoon sheen luxurious
  leather: hide tan cowhide suede skin
  ceramic porcelain clay: kiln glaze pottery china fired
  concrete cement: grey pour slab pavement mortar
  marble granite: vein polished countertop statue stone
  foam: spongy squishy padding styrofoam porous
  sand: grain beach dune gritty hourglass
shapes: |
  circle circular: round radius ring disc no_corners
  square: four_sides equal_sides four_corners right_angle quadrilateral
  rectangle rectangular: oblong four_sides right_angle quadrilateral elongated
  triangle triangular: three_sides three_corners pointed wedge apex
  oval ellipse: egg elongated rounded stretched oblong
  pentagon: five_sides five_corners polygon five_edges five_angles
  hexagon hexagonal: six_sides honeycomb polygon six_corners six_edges
  octagon: eight_sides stop_sign polygon eight_corners eight_edges
  diamond rhombus: kite lozenge tilted gem four_sides
  heart: love valentine lobe romance cupid
  cross: plus intersect crucifix perpendicular four_arms
  arrow: point direction tip shaft bow
  crescent: moon curved sickle sliver banana
  spiral helix: coil swirl wind twist corkscrew
  cube: six_faces dice block box square_faces
  sphere spherical: ball round globe orb roll
  cylinder cylindrical: tube can barrel roll column
  cone conical: pointed funnel taper ice_cream traffic
  pyramid: egypt apex triangular_faces pharaoh pointed
  torus: doughnut donut ring hole hoop
colours: |
  red: blood tomato strawberry cherry crimson scarlet ruby maroon fire_engine
  orange: carrot pumpkin tangerine amber apricot rust
  yellow: banana lemon sun canary mustard butter sunflower
  green: grass leaf lime emerald olive mint frog jade
  blue: sky ocean sea navy azure sapphire cobalt denim
  purple violet: grape plum lavender lilac eggplant amethyst mauve
  pink: flamingo rose blush bubblegum salmon fuchsia magenta
  brown: chocolate coffee mud chestnut wood earth tan
  black: coal night ink ebony jet raven darkest
  white: snow milk chalk ivory pearl cloud lightest
  grey gray: ash slate concrete elephant charcoal smoke
  gold golden: bullion gilded medal honey treasure
  silver: chrome steel metallic mirror sterling
  cyan turquoise teal: aqua aquamarine blue_green lagoon peacock
  beige: sand cream khaki tan oatmeal
