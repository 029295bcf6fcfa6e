# What words mean, for the leak checker. Case and regular inflection do not matter. A phrase is joined by _.

# Each line is a word and its irregular forms.
forms: |
  arise arose arisen
  awake awoke awoken
  beat beaten
  become became
  begin began begun
  bend bent
  bite bitten
  bleed bled
  blow blew blown
  break broke broken
  bring brought
  build built
  burn burnt
  buy bought
  catch caught
  choose chose chosen
  cling clung
  come came
  creep crept
  deal dealt
  die dying
  dig dug
  dive dove
  draw drew drawn
  drink drank drunk
  drive drove driven
  eat ate eaten
  fall fell fallen
  feed fed
  feel felt
  fight fought
  find found
  flee fled
  fling flung
  fly flew flown
  forbid forbade forbidden
  forget forgot forgotten
  freeze froze frozen
  get got gotten
  give gave given
  go went gone goes
  grow grew grown
  hang hung
  hear heard
  hide hid hidden
  hold held
  keep kept
  kneel knelt
  know knew known
  lay laid
  lead led
  lean leant
  leap leapt
  lend lent
  lie lay lain lying
  light lit
  lose lost
  make made
  meet met
  melt molten
  mow mown
  overtake overtook overtaken
  pay paid
  ride rode ridden
  ring rang rung
  rise risen
  run ran
  say said
  see seen
  seek sought
  sell sold
  send sent
  sew sewn
  shake shook shaken
  shine shone
  shoot shot
  show shown
  shrink shrank shrunk
  sing sang sung
  sink sank sunk sunken
  sit sat
  sleep slept
  slide slid
  sling slung
  smell smelt
  speak spoke spoken
  speed sped
  spell spelt
  spill spilt
  spin spun
  spit spat
  spring sprang sprung
  stand stood
  steal stole stolen
  stick stuck
  sting stung
  stride strode
  strike struck
  sweep swept
  swell swollen
  swim swam swum
  swing swung
  take took taken
  teach taught
  tear tore torn
  tell told
  think thought
  throw threw thrown
  tie tying
  tread trod trodden
  undo undid undone
  unwind unwound
  wake woke woken
  wear wore worn
  weave wove woven
  weep wept
  win won
  withdraw withdrew withdrawn
  wring wrung
  write wrote written
  mouse mice
  goose geese
  foot feet
  tooth teeth
  man men
  woman women
  child children
  person people
  ox oxen
  knife knives
  leaf leaves
  loaf loaves
  half halves
  shelf shelves
  wolf wolves
  calf calves
  hoof hooves
  scarf scarves
  thief thieves
  cactus cacti
  big bigger biggest
  small smaller smallest
  large larger largest
  tall taller tallest
  short shorter shortest
  long longer longest
  high higher highest
  low lower lowest
  fast faster fastest
  slow slower slowest
  heavy heavier heaviest
  loud louder loudest
  quiet quieter quietest
  near nearer nearest
  far farther farthest further furthest
  wide wider widest
  thin thinner thinnest
  dark darker darkest
  bright brighter brightest
  hot hotter hottest
  cold colder coldest
  good better best
  bad worse worst
  zero 0
  one 1
  two 2
  three 3
  four 4
  five 5
  six 6
  seven 7
  eight 8
  nine 9
  ten 10
  eleven 11
  twelve 12
  first 1st
  second 2nd
  third 3rd
  fourth 4th
  fifth 5th

# Words on one line can stand for one another. A word may be on several lines.
synonyms: |
  change evolve alter transform
  fall drop tumble plummet plunge
  topple tip_over fall_over knock_over overturn keel_over capsize knock_down
  collapse cave_in crumble fall_down give_way fall_apart
  rise ascend go_up climb soar
  descend go_down come_down sink lower
  lift raise hoist elevate pick_up
  sink submerge go_under founder
  float buoyant afloat bob
  hover levitate float
  bounce rebound ricochet spring_back
  roll trundle tumble
  slide glide slip skid slither
  spin rotate twirl whirl revolve turn
  swing sway oscillate rock
  wobble teeter totter waver
  shake tremble shiver quiver vibrate shudder jiggle
  tilt lean tip slant incline
  flip invert turn_over upend upside_down
  somersault flip backflip tumble cartwheel
  jump leap hop spring vault bound
  run sprint dash jog race
  walk stroll stride step march amble
  crawl creep all_fours
  fly soar glide take_flight airborne
  take_off lift_off launch blast_off
  land touch_down alight perch
  dive plunge jump_in
  swim paddle
  climb scale clamber
  trip stumble lose_balance
  stop halt standstill cease pull_up brake
  stay remain keep_still stay_put
  still motionless stationary immobile static
  wait pause hold_on linger
  start begin commence set_off
  finish end complete conclude
  continue proceed carry_on keep_going resume
  accelerate speed_up quicken
  decelerate slow slow_down brake
  reverse back_up backward back_out
  advance forward ahead onward
  turn veer swerve steer
  overtake pass go_past get_ahead
  merge change_lane cut_in
  yield give_way
  park pull_over pull_in
  u_turn turn_around turn_back
  enter go_in come_in walk_in step_inside
  exit leave depart go_out walk_out go_away
  arrive reach get_to
  approach come_closer draw_near
  retreat withdraw back_away recede
  return come_back go_back
  cross traverse go_across
  follow chase pursue trail
  flee escape run_away bolt get_away
  dodge evade avoid sidestep duck
  circle orbit go_around
  scatter disperse spread_out strew
  gather collect assemble cluster
  move shift relocate displace
  hit strike smack whack bash
  collide crash bump smash_into run_into ram impact
  knock rap tap
  punch jab sock
  slap smack swat
  kick boot punt
  touch contact tap poke
  push shove nudge thrust
  pull tug drag yank haul tow
  press push depress push_down
  squeeze compress pinch squish
  crush squash flatten mash
  rub scrub scour
  scratch scrape claw
  pet stroke pat caress
  stamp stomp trample
  grab grasp grip seize clutch snatch
  hold carry clasp
  catch intercept snag
  release let_go drop
  throw toss hurl fling pitch lob chuck
  put place set_down put_down lay deposit
  give hand_over pass hand offer
  take remove take_out extract pull_out
  insert put_in slot_in plug_in
  stack pile heap pile_up
  sort arrange organize organise tidy
  align line_up straighten
  swap exchange switch trade
  hang suspend dangle hook
  attach fasten connect join link
  detach disconnect separate unplug
  glue stick paste adhere
  tie knot bind lace
  untie undo unfasten loosen
  tighten screw_in fasten
  unscrew twist_off loosen
  twist wring screw
  fold crease double_over
  unfold spread_out open_out unfurl unroll
  roll_up coil wind curl
  wrap envelop bundle
  unwrap unpack unbox
  cover conceal hide obscure occlude
  uncover reveal expose unveil
  open ajar unseal uncap
  close shut seal slam
  lock bolt latch
  unlock unbolt unlatch
  zip zip_up
  turn_on switch_on power_on activate
  turn_off switch_off shut_off shut_down deactivate
  pour decant tip_out
  fill top_up refill
  empty drain pour_out
  spill slop overflow run_over
  leak seep ooze drip
  drip trickle dribble
  flow stream gush run
  spray squirt spurt sprinkle
  splash splatter spatter slosh
  soak drench wet douse saturate
  dip dunk immerse submerge
  absorb soak_up sop_up
  stir mix blend whisk combine
  scoop ladle spoon
  wipe clean mop swab
  wash rinse launder clean
  sweep brush
  polish buff shine
  dry dry_out dehydrate
  cut slice chop dice carve
  snip clip trim shear
  peel pare skin
  grate shred
  grind mill pulverize
  pierce puncture stab prick
  drill bore
  dig excavate shovel burrow
  tear rip shred
  break shatter smash fracture
  crack split fracture snap
  burst pop rupture
  explode blow_up detonate blast erupt
  bend flex bow buckle warp
  stretch extend elongate lengthen
  crumple scrunch wrinkle crinkle
  dent deform
  expand swell enlarge grow
  inflate blow_up pump_up
  shrink contract dwindle shrivel
  deflate go_flat
  melt thaw liquefy defrost
  freeze solidify ice_over harden
  boil simmer bubble seethe
  evaporate vaporize dry_up
  condense fog_up mist_up steam_up
  dissolve disperse diffuse
  burn blaze flame fire
  ignite light kindle catch_fire
  extinguish put_out blow_out snuff go_out douse
  char scorch singe blacken
  heat warm warm_up
  cool chill cool_down
  rust corrode oxidize
  rot decay spoil decompose
  wilt wither droop
  bloom blossom flower
  sprout germinate
  glow shine gleam light_up illuminate
  flash blink flicker strobe
  sparkle glitter twinkle shimmer
  dim darken fade
  appear emerge materialize show_up
  vanish disappear fade_away
  transform morph turn_into become
  reflect mirror
  build construct assemble erect
  dismantle disassemble take_apart
  repair fix mend
  destroy demolish wreck ruin
  balance poise equilibrium
  attract draw_in pull
  repel push_away
  block obstruct bar
  increase grow rise
  decrease reduce lessen
  cook fry saute sear
  bake roast
  grill barbecue broil
  season salt sprinkle
  spread smear daub
  sift sieve strain filter
  sew stitch embroider
  knit crochet
  weave braid plait
  carve whittle sculpt chisel
  draw sketch doodle trace
  write scribble jot
  paint colour color dye
  erase rub_out delete wipe_off
  type keyboard key_in
  shape mould mold
  eat devour munch consume feed snack
  bite nibble nip chomp
  chew munch gnaw
  drink sip gulp swig
  lick lap
  taste sample
  sleep nap doze slumber asleep snooze
  wake wake_up awake rouse
  sit sit_down seated take_a_seat
  stand stand_up get_up
  lie_down recline lie
  crouch squat duck stoop
  bow bend_over curtsy
  wave beckon gesture
  point indicate
  hug embrace cuddle
  kiss smooch
  handshake shake_hands
  smile grin beam
  frown scowl glare
  wink blink
  look glance gaze stare watch
  peek peep peer
  dance waltz boogie
  fight brawl scuffle wrestle
  steal rob pilfer swipe shoplift
  smoke puff vape
  photograph photo picture snapshot selfie
  film record video
  call phone dial telephone
  litter drop_rubbish drop_trash
  wear put_on don
  take_off remove undress doff
  discard throw_away throw_out dispose bin
  choose select pick
  win triumph victory prevail
  lose defeat
  score goal
  miss go_wide
  shoot fire
  save block parry
  solve work_out figure_out
  obey comply follow heed
  disobey violate ignore defy flout
  forbid prohibit ban
  allow permit let
  refuse decline reject
  speak talk say chat converse speech
  shout yell holler bellow call_out
  scream shriek screech squeal
  whisper murmur mutter
  laugh giggle chuckle cackle guffaw laughter
  cry weep sob wail bawl
  sing chant croon song vocal
  clap applaud applause
  cheer hooray whoop
  cough hack clear_throat
  burp belch
  groan moan
  gasp pant wheeze
  breathe inhale exhale
  sniff snuffle smell
  bark woof yap yelp
  growl snarl
  howl bay
  meow miaow mew
  chirp tweet twitter cheep birdsong
  neigh whinny
  bleat baa
  grunt oink snort
  caw croak squawk
  roar bellow
  buzz hum drone whir
  ring chime toll peal
  beep bleep blip
  honk toot hoot
  click clack tick
  rattle clatter
  clang clank
  clink tinkle jingle
  creak squeak
  thud thump
  bang boom blast
  rumble thunder
  hiss sizzle fizz
  rustle swish
  gurgle glug burble
  strum pluck
  echo reverberate
  silent quiet mute hush soundless
  loud noisy deafening
  soft quiet faint gentle
  shrill high_pitched piercing treble
  deep low_pitched bass
  tune melody music
  near nearest close closer closest nearby foreground
  far distant remote faraway background
  left leftmost leftward left_hand
  right rightmost rightward right_hand
  middle centre center central midway
  top upper uppermost topmost highest
  bottom lower lowest base
  above over overhead
  below under beneath underneath
  behind rear back
  front fore ahead
  beside next_to alongside adjacent
  inside within interior indoors
  outside exterior outdoors
  edge rim border brink
  up upward skyward
  down downward
  upright vertical erect
  horizontal level flat
  diagonal slanted oblique
  anticlockwise counterclockwise counter_clockwise
  first initial earliest
  last final latest
  before earlier prior
  after later afterward subsequently
  simultaneous together at_once same_time
  again repeat once_more
  two pair couple both twice double
  three trio triple thrice
  one single once sole
  twelve dozen
  many several numerous
  big large huge giant enormous massive
  small little tiny miniature mini
  tall high towering
  long lengthy
  short brief
  wide broad
  narrow thin slim slender
  thick fat chunky
  heavy weighty hefty
  light lightweight
  fast quick rapid swift speedy
  slow sluggish gradual leisurely
  sudden abrupt
  hot scalding boiling
  cold chilly icy freezing
  wet damp moist soggy
  empty vacant bare
  full filled brimming
  hard rigid stiff firm
  soft squishy pliable
  smooth slick slippery
  rough coarse bumpy
  dirty filthy muddy grimy
  same identical equal alike matching
  intact unbroken whole undamaged
  transparent clear see_through
  happy glad joyful cheerful
  sad unhappy sorrowful
  angry furious mad
  afraid scared frightened terrified
  surprise startle shock
  red crimson scarlet ruby maroon
  blue azure navy cobalt sapphire
  green emerald lime olive jade
  yellow gold golden lemon
  orange amber tangerine
  purple violet lilac lavender mauve
  pink rose magenta fuchsia
  brown tan chestnut beige
  black ebony jet_black
  white ivory snowy cream
  grey gray silver slate
  cyan teal turquoise aqua
  circle round circular ring disc disk
  sphere ball orb globe spherical
  cube block cubic
  triangle triangular
  rectangle rectangular oblong
  cylinder cylindrical tube
  cone conical
  oval ellipse
  spiral helix coil
  line row queue
  cat feline kitten kitty
  dog canine puppy pup hound
  horse equine pony stallion mare foal
  cow bovine cattle bull calf ox
  pig porcine swine hog piglet boar
  sheep ovine lamb ewe ram
  goat caprine billy_goat
  bird avian fowl songbird
  rooster cockerel cock
  hen chicken chick poultry
  duck duckling mallard drake
  goose gander gosling
  crow raven rook corvid
  pigeon dove
  gull seagull
  parrot macaw cockatoo parakeet
  lion leonine lioness
  wolf lupine
  bear ursine grizzly
  monkey ape simian primate chimpanzee
  donkey mule burro
  mouse rat rodent
  rabbit bunny hare
  frog toad
  snake serpent viper
  bee bumblebee honeybee
  insect bug
  turtle tortoise
  crocodile alligator
  elephant pachyderm
  man gentleman guy male
  woman lady female
  child kid youngster boy girl
  baby infant newborn toddler
  elderly old senior aged
  crowd audience spectator throng
  police cop policeman officer
  firefighter fireman
  doctor physician medic
  chef cook
  car automobile sedan saloon
  truck lorry
  bus coach
  bicycle bike cycle
  motorcycle motorbike moped
  train locomotive railway
  tram streetcar trolley
  subway metro underground
  plane airplane aeroplane aircraft jet
  helicopter chopper
  boat ship vessel
  fire_engine fire_truck
  taxi cab
  engine motor
  tyre tire
  bonnet hood
  boot trunk
  windscreen windshield
  petrol gasoline fuel
  indicator blinker turn_signal
  road street highway motorway
  pavement sidewalk footpath
  junction intersection crossroads
  crosswalk zebra_crossing pedestrian_crossing
  traffic_light stoplight traffic_signal
  car_park parking_lot
  lift elevator
  tap faucet spigot
  sink basin washbasin
  toilet lavatory loo
  bath tub bathtub
  stove cooker hob range
  fridge refrigerator
  vacuum hoover vacuum_cleaner
  washing_machine washer
  hairdryer hair_dryer blow_dryer
  blender liquidiser food_processor
  phone telephone cellphone mobile smartphone
  television tv telly
  computer laptop pc
  speaker loudspeaker
  clock timepiece watch
  alarm siren alert
  smoke_alarm smoke_detector fire_alarm
  doorbell door_chime buzzer
  torch flashlight
  lamp light bulb lantern
  cup mug teacup
  glass tumbler beaker
  jug pitcher carafe
  bottle flask
  plate dish saucer
  pan skillet frying_pan
  pot saucepan
  lid cap cover
  box carton crate
  bag sack pouch
  can tin
  bucket pail
  bin trash_can dustbin wastebasket garbage_can
  rubbish trash garbage litter waste
  cupboard cabinet
  wardrobe closet
  sofa couch settee
  chair seat stool
  table desk
  rug carpet mat
  curtain drape blind
  blanket duvet quilt
  pillow cushion
  cloth rag towel fabric
  napkin serviette tissue
  stairs staircase steps
  floor ground
  ramp slope incline
  rope cord string twine
  wire cable
  stick rod pole
  rock stone pebble
  spanner wrench
  hammer mallet
  spade shovel
  scissors shears
  knife blade cleaver
  axe ax hatchet
  mower lawnmower lawn_mower
  gun pistol rifle firearm
  firework firecracker pyrotechnic
  trousers pants jeans
  jumper sweater pullover
  coat jacket
  shoe sneaker trainer footwear
  hat cap
  glasses spectacles eyeglasses
  biscuit cookie
  sweets candy
  chips fries crisps
  football soccer
  violin fiddle
  piano keyboard
  trumpet bugle cornet
  drum drum_kit percussion
  maze labyrinth
  puzzle jigsaw
  rain downpour drizzle shower rainfall
  storm thunderstorm tempest
  wind breeze gust gale
  snow blizzard snowfall
  fog mist haze
  steam vapour vapor
  sea ocean marine
  stream brook creek river
  wave surf breaker
  sun solar sunshine
  moon lunar

# Each line is the two sides of a contrast.
opposites: |
  open unlock / shut close lock
  left / right
  up upward / down downward
  rise ascend climb / fall descend drop
  lift raise / lower
  top upper / bottom lower
  above over / below under beneath
  front ahead / back behind rear
  forward advance / backward reverse
  inside indoors / outside outdoors
  near close foreground / far distant background
  toward approach / away retreat
  clockwise / anticlockwise counterclockwise
  north / south
  east / west
  vertical upright / horizontal flat
  uphill / downhill
  first / last second
  before early / after late
  start begin / stop finish end
  move go / stay wait stop
  enter arrive / exit leave
  push / pull
  float / sink
  fill full / empty drain
  turn_on switch_on / turn_off switch_off
  ignite light / extinguish blow_out
  melt thaw / freeze
  heat hot warm / cool cold chill
  wet soak / dry
  expand grow / shrink contract
  inflate / deflate
  stretch / compress
  increase more / decrease less fewer
  accelerate speed_up / decelerate slow_down brake
  fast quick / slow
  big large / small little tiny
  tall high / short low
  long / short
  wide broad / narrow
  thick / thin
  deep / shallow
  heavy / light
  bright light / dark dim
  black / white
  day / night
  sunrise dawn / sunset dusk
  loud noisy / quiet silent soft
  hard rigid / soft
  rough / smooth
  sharp / blunt dull
  tight tighten / loose loosen
  clean / dirty
  straight / bent curved
  fold / unfold
  wrap pack / unwrap unpack
  tie / untie
  zip / unzip
  screw / unscrew
  plug connect attach / unplug disconnect detach
  stack / unstack
  load / unload
  insert add / remove extract
  pick_up / put_down
  grab hold / release drop
  throw / catch
  give / take receive
  hit catch score / miss
  win / lose
  succeed pass / fail
  appear / vanish disappear
  show reveal / hide cover
  break shatter / intact whole
  build assemble / demolish dismantle
  gather / scatter
  join merge / split separate
  attract / repel
  stand / sit lie
  balance stable / topple unstable
  wake awake / sleep asleep
  laugh smile / cry frown
  happy / sad
  whisper / shout
  nod agree accept / refuse reject
  obey comply / disobey violate
  allow permit / forbid ban
  take_off / land
  put_on wear / take_off
  man male boy / woman female girl
  young child / old adult
  same / different
  odd / even
  raw / cooked

# A sound word, and the events and sources that it suggests.
sounds: |
  woof: bark dog puppy
  arf: bark dog
  ruff: bark dog
  bow_wow: bark dog
  bark: dog puppy seal
  yap: bark dog puppy
  yip: bark puppy
  yelp: dog puppy
  whimper: dog puppy cry
  growl: dog bear tiger lion
  grr: growl dog bear
  snarl: growl dog wolf
  howl: wolf dog wind
  awoo: howl wolf
  meow: cat kitten
  miaow: cat kitten
  mew: cat kitten
  purr: cat kitten engine
  hiss: snake cat steam leak deflate
  moo: cow cattle
  baa: bleat sheep lamb
  bleat: sheep goat lamb
  oink: grunt pig
  grunt: pig
  snort: pig horse bull
  neigh: horse
  whinny: horse
  clip_clop: horse hoof trot
  clop: horse hoof
  bray: donkey
  hee_haw: bray donkey
  roar: lion tiger bear engine crowd
  rawr: roar lion dinosaur
  quack: duck
  honk: horn car truck goose
  cluck: hen chicken
  bawk: cluck hen chicken
  gobble: turkey
  cock_a_doodle_doo: crow rooster
  caw: crow raven
  coo: pigeon dove baby
  hoot: owl horn
  twit_twoo: hoot owl
  tweet: bird chirp
  chirp: bird cricket
  cheep: chick bird
  peep: chick bird
  twitter: bird
  trill: bird phone flute
  warble: bird sing
  squawk: parrot gull chicken
  cuckoo: bird clock
  screech: brake tyre tire skid owl
  ribbit: croak frog
  croak: frog toad
  buzz: bee fly mosquito wasp buzzer vibrate razor
  bzz: buzz bee fly
  hum: fridge motor fan sing
  drone: bee engine bagpipe
  squeak: mouse hinge toy shoe
  squeal: pig brake tyre tire
  eek: scream mouse
  flap: wing bird flag
  flutter: wing bird flag
  achoo: sneeze
  atishoo: sneeze
  ahem: cough clear_throat
  hic: hiccup
  burp: belch
  zzz: sleep snore
  snore: sleep
  haha: laugh
  ha_ha: laugh
  hehe: laugh giggle
  tee_hee: giggle laugh
  ho_ho: laugh santa
  boo_hoo: cry sob
  waah: cry baby
  wah: cry baby
  shh: hush quiet whisper
  psst: whisper
  ouch: hurt pain
  ow: hurt pain
  oof: hit fall
  aah: scream
  argh: scream shout
  phew: sigh relief
  oops: drop spill mistake
  hooray: cheer
  hurrah: cheer
  yay: cheer
  boo: jeer scare ghost
  brr: shiver cold
  mwah: kiss
  la_la: sing
  yum: eat taste
  nom: eat chew
  chomp: bite eat
  munch: chew eat
  crunch: bite chew crush gravel
  slurp: drink sip soup straw
  gulp: swallow drink
  glug: pour drink bottle
  gurgle: drain water baby
  puff: blow smoke steam
  huff: breathe blow
  wheeze: breathe
  clap: applaud hand thunder
  smack: slap hit kiss
  stomp: foot step march
  patter: rain footstep
  pitter_patter: rain footstep
  splat: fall drop smash crack burst squash
  splash: water dive fall jump puddle
  splosh: splash water
  splish: splash water
  sploosh: splash water
  slosh: water spill
  plop: drop fall water
  plip: drip water
  plink: drip piano pluck
  plunk: drop pluck
  kerplunk: drop fall sink
  drip: tap faucet leak water
  squelch: mud step
  squish: squash squeeze
  blub: bubble sink
  fizz: soda bubble dissolve
  fizzle: go_out fuse
  sizzle: fry pan grill bacon
  crackle: fire burn static
  sputter: engine stall
  pop: burst balloon cork bubble popcorn
  bang: gun explode slam hammer burst
  boom: explode thunder cannon drum
  kaboom: explode bomb
  kablam: explode
  blam: shoot gun explode
  bam: hit punch slam
  pow: punch hit
  kapow: punch hit
  biff: punch hit
  wham: hit slam crash
  whack: hit strike
  thwack: hit strike bat
  bonk: hit head bump
  boink: bounce hit
  bop: hit tap
  thud: fall drop land
  thump: hit fall drum
  thunk: hit drop
  whump: fall land
  clunk: drop metal latch
  clonk: hit knock
  crash: collide smash cymbal wave
  smash: break shatter glass
  crack: break snap split whip thunder
  snap: break twig finger
  rip: tear paper fabric
  crinkle: paper foil wrapper crumple
  rustle: leaf paper wind
  scrunch: crumple paper
  scritch: scratch
  boing: bounce spring jump
  sproing: spring bounce
  twang: pluck string guitar banjo
  whoosh: wind fly rush throw
  swoosh: swing fly rush
  swish: swing net basketball
  whizz: fly speed
  zoom: speed race car
  zing: ricochet fly
  zap: laser shock spark
  pew: laser shoot
  poof: vanish disappear smoke
  fwoosh: ignite flame
  ta_da: reveal magic
  wheee: slide swing
  ding_dong: doorbell bell ring chime
  ding: bell microwave timer elevator
  dong: bell gong
  bong: bell gong clock
  ting: bell triangle
  ping: notification microwave phone
  ring: bell phone alarm doorbell
  brring: ring phone alarm bell
  ting_a_ling: bell ring
  jingle: bell key coin
  jangle: key chain
  tinkle: bell chime glass
  chime: bell clock doorbell
  toll: bell church
  peal: bell thunder
  clang: metal bell pan anvil
  clank: metal chain
  clink: glass toast coin
  clatter: dish drop fall
  rattle: shake maraca snake chain
  ka_ching: cash_register money
  cha_ching: cash_register money
  beep: alarm horn microwave timer reverse
  bleep: alarm monitor robot
  boop: robot button
  blare: horn siren alarm
  wail: siren cry baby
  nee_naw: siren ambulance police fire_engine
  wee_woo: siren ambulance police
  toot: horn trumpet train
  parp: horn trumpet
  whistle: kettle referee train wind
  tick: clock watch timer
  tock: clock
  tick_tock: clock watch
  click: mouse switch button camera latch
  clack: keyboard typewriter heel
  clickety_clack: train typewriter type
  knock: door
  knock_knock: door
  rat_a_tat: drum knock gun
  tap_tap: knock hammer type
  creak: door hinge floorboard
  slam: door shut
  vroom: engine car motorcycle rev accelerate
  brum: engine car
  rev: engine motorcycle car
  putt_putt: engine boat scooter
  chug: train engine tractor
  choo_choo: train
  chuff: train steam
  skrrt: skid tyre tire brake
  whir: fan motor blender drill
  whirr: fan motor blender drill
  whine: drill mosquito dog
  rumble: thunder engine truck earthquake
  snip: scissors cut
  ba_dum: drum heartbeat
  lub_dub: heart heartbeat
  rum_pum: drum
  oompah: tuba brass
  tootle: flute horn
  strum: guitar ukulele

# A trait, a part, a kind or a use, and the things or acts that it points to.
traits: |
  feather wing beak: bird rooster hen chicken duck goose crow parrot owl pigeon gull
  bird avian plumage: rooster hen chicken duck goose crow parrot owl pigeon gull turkey sparrow eagle swan
  fur furry paw: dog cat bear fox wolf rabbit lion tiger
  whisker: cat mouse rat seal
  claw: cat bear crab lion tiger
  hoof: horse cow goat sheep donkey pig deer
  mane: lion horse
  horn horned: cow bull goat ram rhino
  antler: deer moose elk
  wool woolly fleece: sheep lamb
  udder dairy: cow goat
  snout: pig dog
  curly_tail sty: pig
  trunk tusk: elephant
  hump: camel
  stripe striped: zebra tiger bee
  spotted: leopard cheetah dalmatian ladybird
  long_neck: giraffe swan
  long_ears: rabbit donkey
  scale scaly: fish snake lizard
  fin gill: fish shark
  flipper: seal dolphin penguin
  blowhole: whale dolphin
  tentacle: octopus squid
  shell: turtle snail crab egg
  fang venom: snake spider
  webbed: duck goose frog
  talon: eagle hawk owl
  wattle: rooster turkey hen
  sting stinger: bee wasp scorpion
  hive honey pollen: bee
  web cobweb: spider
  pouch: kangaroo
  quill spiny: porcupine hedgehog
  bushy_tail acorn: squirrel
  nocturnal: owl bat
  nest perch: bird
  coop: hen chicken rooster
  kennel leash collar: dog
  wag fetch bone: dog
  saddle bridle rein: horse ride
  gallop trot canter: horse
  slither legless: snake
  waddle: duck penguin goose
  peck: bird hen chicken woodpecker
  graze pasture: cow sheep goat horse
  lily_pad tadpole: frog
  catnip litter_box: cat
  pet: dog cat parrot rabbit hamster
  livestock farm_animal barnyard: cow pig sheep goat horse chicken rooster donkey
  mammal: dog cat cow horse pig sheep lion elephant
  reptile: snake lizard turtle crocodile
  amphibian: frog toad newt
  insect bug: bee fly mosquito cricket wasp ant beetle butterfly
  rodent: mouse rat squirrel hamster
  primate: monkey ape gorilla
  predator carnivore: lion tiger wolf bear shark
  big_cat: lion tiger leopard
  waterfowl: duck goose swan
  seabird: gull pelican
  poultry: chicken hen rooster turkey duck
  raptor bird_of_prey: eagle hawk owl falcon
  songbird: robin sparrow canary finch
  cocoon caterpillar: butterfly moth
  king_of_the_jungle: lion
  best_friend: dog
  banana: monkey
  carrot: rabbit
  cheese: mouse
  string bow: violin cello viola guitar harp banjo
  fret plectrum strum: guitar banjo ukulele mandolin
  pluck: guitar harp banjo
  rosin: violin cello viola
  chin_rest: violin viola
  key keyboard: piano organ accordion synthesizer
  ivory ivories: piano
  brass: trumpet trombone tuba horn
  valve: trumpet tuba
  woodwind: flute clarinet oboe bassoon saxophone recorder
  reed: clarinet saxophone oboe bassoon harmonica
  mouthpiece wind_instrument: trumpet trombone tuba flute clarinet saxophone
  percussion: drum cymbal xylophone tambourine triangle gong maraca
  drumstick snare: drum
  mallet: xylophone marimba gong
  bellows squeezebox: accordion
  kilt tartan: bagpipe
  clapper belfry steeple: bell
  amplifier amp: guitar speaker
  microphone mic: sing speak
  baton podium: conductor orchestra
  choir lyric karaoke: sing
  headphone earbud: listen music
  turntable vinyl: record_player music
  lullaby: sing baby sleep
  jazz: saxophone trumpet
  fanfare: trumpet
  appliance: kettle toaster blender microwave fridge oven dishwasher washing_machine vacuum
  spout: kettle teapot jug pour
  kettle: boil whistle water
  tea: kettle teapot cup
  toast: toaster bread
  smoothie puree milkshake: blender blend
  reheat: microwave
  suction: vacuum
  laundry detergent: washing_machine wash
  spin_cycle: washing_machine
  lint: dryer
  espresso barista: coffee coffee_machine
  freezer: freeze ice
  fridge refrigerator: cool chill
  oven: bake roast heat
  stove burner hob: cook heat boil fry
  fan: blow spin wind
  hairdryer hair_dryer: blow dry hair
  radiator heater: heat warm
  ironing_board: iron press
  toner: printer print
  shredder: shred paper
  cistern: toilet flush
  showerhead: shower spray
  tap faucet: water pour drip
  plughole: drain sink
  toothpaste bristle: toothbrush brush
  razor stubble: shave
  snooze bedside: alarm alarm_clock
  pendulum: clock swing
  dial hour_hand: clock watch
  countdown: timer launch
  ringtone receiver handset: phone telephone ring
  touchscreen: phone tablet
  remote remote_control: television tv
  lens shutter tripod: camera photograph
  smoke_detector: alarm beep fire
  burglar intruder: alarm steal
  doorstep visitor: doorbell knock
  siren emergency: ambulance police fire_engine
  stretcher paramedic: ambulance
  hydrant: fire_engine firefighter water
  tool: hammer saw drill screwdriver wrench pliers chisel
  power_tool: drill saw grinder sander chainsaw
  nail: hammer
  screw: screwdriver drill
  nut bolt: wrench spanner tighten
  sawdust: saw sand
  serrated: saw knife
  chuck drill_bit: drill
  blade sharp: knife scissors saw cut slice
  scissors shears: cut snip
  knife cleaver: cut chop slice
  axe hatchet: chop split
  log timber firewood: chop saw axe chainsaw
  lawn grass: mower mow
  hedge: trim clip
  shovel spade: dig
  rake: leaf gather
  hose sprinkler watering_can: water spray
  broom dustpan: sweep
  mop sponge: wipe clean wash
  soap suds lather: wash
  sandpaper: sand smooth
  anvil forge: hammer blacksmith
  pneumatic: jackhammer drill
  blowtorch: weld flame
  pump: inflate
  ladder: climb
  ruler tape_measure: measure
  weighing_scale: weigh
  magnet magnetic: attract repel stick
  pulley winch: lift hoist
  crane forklift: lift
  excavator digger: dig
  hinge: door lid open close
  knob handle: door drawer open turn
  padlock keyhole: lock unlock key
  switch: turn_on turn_off light
  button: press push
  lever: pull
  socket outlet: plug
  zipper: zip unzip
  corkscrew: open cork wine
  gripper end_effector: robot grasp
  android droid humanoid: robot
  conveyor: belt carry
  vehicle: car truck bus van motorcycle bicycle train tractor
  wheel: car bicycle truck bus roll
  steering_wheel dashboard: car drive
  two_wheeler two_wheeled handlebar: bicycle motorcycle scooter
  pedal: bicycle cycle
  exhaust: engine car motorcycle
  rail track carriage platform: train tram
  rotor: helicopter drone
  propeller: plane boat drone
  runway: plane take_off land
  cockpit: plane helicopter
  aircraft: plane helicopter jet glider
  hull deck anchor: boat ship
  mast sail: boat yacht
  oar paddle: row boat canoe kayak
  periscope: submarine
  launchpad: rocket launch
  plough plow: tractor
  trailer cargo: truck lorry
  foghorn harbour harbor: ship boat
  wiper: windscreen windshield rain
  red_light stop_sign: stop brake
  green_light: go proceed
  brake_light: stop slow brake
  indicator blinker turn_signal: turn
  crosswalk zebra_crossing: pedestrian cross
  roundabout: circle turn
  skid_mark: skid brake
  airbag wreck wreckage: crash collide
  gridlock congestion: traffic jam
  parachute: fall descend skydive
  weather: rain snow wind thunder hail storm fog
  lightning: thunder storm
  umbrella raincoat: rain
  overcast dark_cloud: rain storm
  precipitation: rain snow hail sleet
  flake snowflake: snow
  icicle frost: freeze ice cold
  gust kite windmill: wind blow
  funnel_cloud twister: tornado
  lava magma crater: volcano erupt
  tremor seismic: earthquake shake
  tide shore beach: wave sea
  cascade: waterfall
  prism spectrum: rainbow refract
  shade silhouette: shadow
  mirror: reflect
  horizon: sunrise sunset
  shard fragment pieces: break shatter
  puddle: spill melt leak
  splinter: break snap wood
  debris rubble: collapse explode demolish
  ash ember soot char: burn fire
  smoke: fire burn
  flame: fire burn candle
  spark: ignite weld fire
  steam vapour vapor: boil evaporate kettle
  bubble: boil fizz soap
  foam froth: fizz overflow soap
  ripple: splash drop water
  stain: spill
  crumb: crumble eat bread
  dent: hit crash
  crease: fold
  wrinkle: crumple iron
  hole: drill dig pierce puncture
  footprint: walk step
  scorch: burn
  droplet: drip condense rain
  brim: overflow fill
  shavings: carve plane sharpen
  bruise bandage: hurt injure
  blood: bleed cut
  tears teardrop: cry weep
  sweat: hot exercise
  tissue handkerchief: sneeze cry wipe
  pillow bed pyjamas pajamas: sleep
  drowsy sleepy tired: yawn sleep
  joke funny comedy: laugh
  ovation encore: clap applaud
  allergy: sneeze
  sore_throat: cough
  fragile brittle: break shatter crack
  elastic rubber: stretch bounce
  buoyant: float
  dense: sink
  flammable: burn ignite
  soluble: dissolve
  absorbent: absorb soak
  slippery: slip slide skid
  sticky adhesive: stick glue
  unstable precarious: topple fall
  gravity: fall drop
  friction: slow stop rub
  helium: balloon rise float
  domino: topple fall
  seesaw: tilt balance
  trampoline: bounce jump
  spring coil: bounce compress
  ramp slope incline: roll slide
  fuse dynamite bomb: explode
  wick wax: candle burn melt
  match lighter: light ignite fire
  extinguisher: put_out extinguish fire
  pin needle: pop prick
  hourglass: sand time
  glass: window bottle jar tumbler
  ceramic porcelain china: plate cup mug bowl vase
  metal metallic: steel iron aluminium copper
  wood wooden: plank log timber board
  cardboard: box carton
  fabric textile: cloth towel shirt
  liquid fluid: water juice milk oil
  beverage: drink water juice tea coffee soda
  carbonated fizzy: soda cola
  granular grain: sand rice salt sugar
  round spherical: ball sphere globe marble
  cylindrical: can bottle tube
  cubic: cube block box dice
  three_sided: triangle
  four_sided: square rectangle
  five_sided: pentagon
  six_sided: hexagon cube dice
  octagon octagonal: stop_sign
  tomato strawberry cherry: red
  lemon canary sunflower: yellow
  sky sapphire: blue
  leaf emerald cucumber: green
  pumpkin tangerine: orange
  plum aubergine eggplant: purple
  snow milk chalk: white
  coal ink charcoal: black
  flamingo: pink
  chocolate mud: brown
  warm_colour warm_color: red orange yellow
  cool_colour cool_color: blue green purple
  fruit: apple banana orange pear grape lemon strawberry peach
  citrus: orange lemon lime
  vegetable: carrot potato onion pepper broccoli
  yolk eggshell: egg crack
  dough: knead bread bake
  yeast: rise dough
  batter: pancake cake whisk
  rolling_pin: roll flatten dough
  spatula: flip turn
  whisk: beat mix
  ladle: soup scoop serve
  colander sieve strainer: drain strain sift
  grater: grate cheese
  peeler rind: peel
  chopping_board cutting_board: chop cut slice
  skillet wok frying_pan: fry sizzle
  kernel: popcorn corn pop
  cutlery utensil silverware: fork knife spoon
  crockery tableware: plate bowl cup dish
  chopstick fork: eat
  straw: drink sip
  jug pitcher teapot funnel: pour
  mortar pestle: grind crush
  skewer: grill kebab
  icing frosting: cake decorate
  container: box jar bowl bottle basket bin cup
  furniture: chair table sofa bed desk shelf
  tower: stack build
  clothing garment apparel: shirt trousers dress coat jacket sock
  footwear: shoe boot sandal
  headwear: hat cap helmet
  shoelace lace: tie knot shoe
  hanger clothesline peg: hang
  origami: fold paper
  envelope: letter seal
  gift present: wrap unwrap
  thread thimble: sew stitch needle
  yarn: knit crochet
  loom: weave
  clay kiln: pottery mould sculpt
  easel palette canvas: paint
  paintbrush roller: paint
  pen pencil: write draw
  crayon: draw colour color
  eraser: erase
  stapler: staple
  book page: read
  chef apron: cook kitchen
  baker: bake bread
  waiter waitress tray: serve
  carpenter: saw hammer wood
  plumber: pipe wrench leak
  barber hairdresser: cut hair scissors
  tailor seamstress: sew
  mechanic: repair car engine
  farmer: tractor farm
  gardener: plant dig water
  stethoscope scrubs: doctor nurse
  badge handcuffs: police officer
  hard_hat hi_vis: builder worker
  blackboard chalkboard: teacher
  referee umpire: whistle
  lifeguard: whistle swim rescue
  pilot: plane fly
  sailor captain: ship boat
  motorist chauffeur: drive car
  cyclist: bicycle ride
  pedestrian: walk cross
  astronaut spacesuit: space rocket
  soldier: march gun
  magician wand: magic vanish
  cashier till: pay money
  wallet coin banknote: pay money
  lumberjack: axe chainsaw chop
  cowboy lasso: horse
  clown: juggle circus
  pianist: piano
  violinist fiddler: violin
  guitarist: guitar
  drummer: drum
  cellist: cello
  trumpeter: trumpet
  flautist flutist: flute
  vocalist soprano tenor: sing
  ballerina tutu: dance ballet
  crib cot pram stroller diaper nappy pacifier: baby infant
  pupil schoolboy schoolgirl: child student
  grandmother grandma granny: old elderly woman
  grandfather grandpa: old elderly man
  cane walking_stick grey_haired: old elderly
  beard moustache mustache: man
  mother mum mom wife sister daughter: woman female
  father dad husband brother son: man male
  bride groom veil: wedding
  teenager adolescent: young youth
  hoop backboard dunk: basketball
  racket racquet: tennis badminton squash
  shuttlecock: badminton
  puck: hockey
  wicket: cricket
  goalkeeper goalpost penalty: football soccer goal
  tee putter fairway: golf
  pitcher mitt home_run: baseball
  cue: billiards snooker pool
  skittle alley: bowling
  touchdown: football
  scrum: rugby
  arrow quiver: archery bow shoot
  bullseye dartboard: dart target
  barbell dumbbell: lift weight
  treadmill: run walk
  hurdle: jump
  springboard diving_board: dive jump
  goggles swimsuit: swim
  rink: skate ice
  piste: ski
  surfboard: surf wave
  boxing_glove: punch box
  finish_line: race win
  trophy medal: win
  bait reel: fish
  pawn rook bishop checkmate: chess
  ace deck_of_cards: card shuffle deal
  dice: roll throw
  jigsaw: puzzle piece
  dead_end: maze
  noughts_and_crosses: tic_tac_toe
  sudoku: number grid puzzle
  rubik: cube twist
  banana_peel banana_skin: slip fall
  cigarette cigar tobacco: smoke
  ashtray nicotine: smoke cigarette
  beer wine alcohol: drink
  sandwich snack burger: eat
  wrapper: litter unwrap
  graffiti spray_can: paint spray
  turnstile barrier fence: enter climb jump
  selfie_stick: photograph
  lip mouth: speak kiss whistle eat
  nose nostril: sniff smell sneeze
  eye eyelid: look blink wink
  ear: listen hear
  tongue: lick taste
  tooth jaw: bite chew
  fist: punch knock
  knuckle: knock crack
  palm: clap slap
  finger fingertip: point tap press snap
  knee: kneel
  foot toe: kick step walk
  throat: cough swallow
  lung: breathe
  shoulder: shrug
  heart pulse: heartbeat beat
