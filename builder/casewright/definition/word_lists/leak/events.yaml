# How events, states and places are told in other words. Before the colon are the names, and after it the signs.
motion: |
  stop halt: brake standstill stationary pull_up motionless screech wait rest cease come_to_rest
  start begin: commence set_off pull_away onset initiate kick_off under_way spring_to_life
  accelerate speed_up: faster quicken pick_up_speed gain_momentum throttle floor_it surge rev
  decelerate slow_down: slower brake ease_off lose_speed lose_momentum crawl coast peter_out
  fall drop: plummet plunge tumble descend gravity hit_the_floor downward freefall thud
  rise ascend: climb soar upward gain_height aloft skyward elevate lift_off
  descend lower: downward sink dip lose_height come_down downhill downstairs let_down
  topple tip_over: keel_over knock_over on_its_side overturn upend teeter fall_flat lose_balance
  roll: trundle bowl tumble over_and_over rotate wheel barrel end_over_end
  slide slip: glide skid slither skate slick frictionless lose_grip scoot
  bounce rebound: spring_back ricochet hop bound carom recoil back_up_again boing
  spin rotate: twirl whirl revolve swivel pirouette gyrate axis round_and_round
  swing oscillate: sway pendulum back_and_forth to_and_fro arc rock dangle
  shake vibrate: tremble quiver shudder jiggle judder rattle tremor quake
  wobble teeter: totter unsteady sway rock waver precarious lurch shaky
  flip overturn: upside_down invert somersault capsize turn_over belly_up on_its_back
  tilt lean: slant incline tip askew at_an_angle slope cant lopsided
  fly: soar airborne wing glide aloft flap flutter through_the_air
  land: touch_down alight settle perch runway touchdown come_down
  launch take_off: lift_off blast_off airborne leave_the_ground catapult propel skyward
  hover: hang_in_midair suspend levitate hold_altitude float midair hang
  approach: near closer draw_near close_in advance oncoming loom narrow_the_gap
  retreat recede: withdraw back_away farther pull_back into_the_distance back_off dwindle
  enter: step_inside walk_in come_in threshold doorway admit ingress into_view
  exit leave: depart walk_out head_out vacate out_the_door egress walk_away gone
  arrive reach: destination show_up turn_up pull_in get_there attain end_up_at
  return: come_back go_back homeward retrace boomerang double_back starting_point
  turn veer: swerve bear steer change_direction corner pivot bank change_course
  orbit circle: loop revolve lap encircle go_around circuit ring
  follow chase: pursue trail tail run_after hot_on shadow hunt on_the_heels
  cross: traverse other_side far_side span ford go_across side_to_side
  escape flee: break_free run_away bolt get_away slip_out abscond break_loose
  appear emerge: materialize surface come_into_view pop_up show_up reveal come_out
  disappear vanish: out_of_sight fade gone no_longer_visible no_trace thin_air out_of_view
  balance: equilibrium steady poise stay_upright level stable counterweight
  drift: waft float_along carry_away stray meander wander adrift
  scatter disperse: strew spread_out fan_out all_directions everywhere fly_apart sprinkle
  gather converge: cluster assemble huddle congregate bunch flock come_together crowd
collision: |
  collide crash: smash_into impact slam_into run_into plough_into wreck pile_up ram head_on
  hit strike: whack smack bash knock thump wallop blow impact clobber
  touch contact: brush graze tap meet rest_against nudge abut kiss
  miss: go_wide near_miss sail_past fall_short overshoot off_target whiff untouched
  dodge avoid: evade sidestep swerve duck steer_clear skirt go_around out_of_the_way
  block obstruct: bar barrier in_the_way impede barricade cut_off intercept clog
  deflect: glance_off ricochet divert parry redirect veer_off knock_aside
  pierce puncture: penetrate stab prick skewer impale perforate poke_through hole
  stick adhere: cling glue bond tacky hold_fast adhesive paste gum
  jam stuck: wedge lodge snag seize_up trap immovable budge bind
  collapse: cave_in crumble give_way tumble_down rubble buckle heap implode
  crush squash: flatten smush mash pulp compact trample crumple pancake
  dent: ding depression dimple indentation buckle bash_in hollow
  scratch scrape: scuff graze gouge score abrade mar claw_mark
  attract: magnet draw_together pull_toward snap_together cling lure draw_in
  repel: push_apart push_away force_apart drive_off like_poles repulse
  knock_down: fell floor bowl_over send_flying flatten topple domino skittle
change: |
  break shatter: in_pieces smash shard fragment splinter smithereens fracture bust come_apart
  crack: fissure split hairline fracture craze chip crevice
  snap: in_two in_half break_off give_way fracture sever
  tear rip: shred rend tatter split ragged slit pull_apart
  burst pop: rupture bang blow_out split_open explode prick shred
  explode detonate: blast blow_up boom fireball shrapnel kaboom go_off shockwave
  melt thaw: liquefy puddle soften drip molten runny defrost turn_to_liquid slush
  freeze: ice solidify frost icicle harden subzero ice_over turn_solid
  boil: bubble simmer steam seethe rolling kettle whistle scald
  evaporate: vapor vapour dry_up steam_off vaporize boil_away dwindle
  condense: fog_up mist droplet dew bead steam_up sweat
  burn: flame blaze char scorch ash smolder singe ablaze blacken combust
  ignite kindle: catch_fire spark flare set_alight strike_a_match burst_into_flame lighter
  extinguish: put_out douse snuff blow_out smother quench die_out wisp
  dissolve: melt_away vanish_into solution disintegrate soluble stir_in fizz_away
  bend flex: bow curve arch warp kink crook buckle sag
  straighten: unbend uncurl unkink align pull_taut flatten uncoil
  stretch: elongate lengthen extend taut elastic draw_out longer
  compress squeeze: squish pinch compact clench wring squash constrict
  expand swell: enlarge bulge balloon bloat puff_up bigger distend widen
  shrink contract: smaller shrivel dwindle diminish narrow wither reduce
  inflate: blow_up pump_up fill_with_air puff_up swell balloon plump
  deflate: lose_air go_flat limp hiss sag let_down shrivel
  deform: distort warp misshapen out_of_shape mangle contort twist
  harden solidify: set cure stiffen firm_up congeal rigid clot
  soften: limp mushy pliable tender soggy malleable squishy
  rust corrode: oxidize tarnish reddish_brown flake patina eat_away pit
  rot decay: spoil mold mould decompose putrid fester go_bad rancid
  grow sprout: germinate shoot seedling taller bud flourish mature
  bloom blossom: flower petal unfurl open_up bud floret
  wilt wither: droop shrivel limp sag dry_out parched brown
  heat warm: hotter glow sizzle temperature_rises toasty scald stove
  cool chill: colder refrigerate lukewarm temperature_drops fridge lose_heat
  merge combine: fuse unite coalesce become_one join blend amalgamate
  split separate: divide part come_apart in_two cleave diverge detach
  fade: pale bleach wash_out lose_color dull faint discolor
  stain: blot blotch smudge discolor tint soil mark dye
  erode: wear_away wash_away weather crumble carve abrade scour
  crumble: crumb disintegrate powder fall_apart dust flake granule
  wrinkle crumple: crease scrunch rumple crinkle ball_up wad pucker
  tangle: knot snarl entwine mat intertwine jumble kink
  intact unbroken: whole in_one_piece undamaged unscathed survive unharmed withstand
fluids: |
  overflow spill: brim over_the_rim puddle run_over flood slosh mess splash
  pour: decant tip stream spout trickle tilt_the_jug pitcher dispense
  fill: top_up brim level_rises replenish refill load to_the_top
  drain: empty run_out plughole siphon level_drops gurgle flow_away
  leak: seep ooze drip dribble escape trickle weep puddle
  drip: droplet drop_by_drop trickle dribble plink bead
  splash: splatter spatter spray slosh plop splosh droplet
  sink: go_under submerge to_the_bottom founder plunge underwater drown
  float: buoyant bob afloat on_the_surface drift stay_up raft
  flow: stream current course run gush trickle cascade
  spray squirt: jet mist spritz spurt nozzle hose sprinkle aerosol
  soak absorb: sop_up saturate drench sponge wick blot sodden steep
  mix blend: stir swirl combine mingle uniform homogeneous whisk marble
  foam fizz: froth bubble lather suds effervesce head sparkle
  ripple wave: undulate ring swell wavelet lap crest surf
  flood: inundate deluge submerge swamp underwater overrun awash
  dip immerse: dunk submerge plunge lower_into douse bathe
  settle sediment: silt deposit precipitate dregs layer sink_down clear_up
  swirl vortex: whirlpool eddy spiral churn funnel maelstrom
  erupt: spew gush geyser lava spout shoot_up belch
  rain: drizzle downpour shower umbrella raindrop puddle precipitation
  snow: flake flurry blizzard white_blanket drift sleet powder
  wind blow: gust breeze gale draft billow flutter rustle puff
  filter strain: sieve sift colander mesh percolate purify
light: |
  illuminate light_up: glow shine brighten beam lit gleam lamp radiant
  darken dim: gloom fade blackout murky dusk shadowy unlit
  flash blink: flicker strobe twinkle wink pulse on_and_off flare
  reflect: mirror glint bounce_off gleam image glare sheen
  refract: bend_light prism lens distort spectrum kink magnify
  shadow: silhouette shade outline dark_patch umbra block_the_light
  sunrise dawn: daybreak first_light morning sunup horizon daylight
  sunset dusk: twilight sundown nightfall evening afterglow horizon
  lightning: bolt flash fork thunderstorm streak strike
  hide occlude: conceal obscure cover mask out_of_sight screen block_from_view
  reveal uncover: expose unveil disclose bare show lay_bare unmask
  blur: fuzzy hazy out_of_focus indistinct smear soft_focus
  focus sharpen: crisp clear distinct sharp resolve in_detail
  zoom: close_up magnify enlarge push_in telephoto fill_the_frame
  rainbow: spectrum prism multicolored iridescent arc band_of_color
traffic: |
  overtake pass: pull_ahead get_ahead leave_behind go_past outpace sweep_by passing_lane
  yield give_way: let_pass right_of_way wait defer hold_back wave_through priority
  park: pull_in bay curb kerb space lot garage parallel
  reverse back_up: backward rearward back_out back_into rear_first reversing_light
  change_lane: merge cut_in switch_lane drift_over move_over weave adjacent_lane
  u_turn: turn_around double_back about_face opposite_direction hairpin head_back
  signal indicate: blinker indicator turn_signal flash amber wink
  brake: slow pedal screech skid_mark tail_light decelerate pull_up
  skid: fishtail lose_traction slide aquaplane spin_out drift tire_mark
  speeding: over_the_limit too_fast race hurtle tear_along barrel zoom
  tailgate: too_close bumper_to_bumper on_its_tail ride_the_bumper crowd no_gap
  run_red_light: jump_the_light blow_through ignore_the_signal without_stopping sail_through violate
  jaywalk: dart_across mid_block outside_the_crosswalk step_into_traffic against_the_light cut_across
  congestion traffic_jam: gridlock queue tailback bumper_to_bumper crawl snarl standstill
  pull_over: shoulder roadside curb kerb lay_by side_of_the_road
  board: get_on climb_aboard embark hop_on step_aboard mount
  alight disembark: get_off step_off hop_off dismount climb_out get_out
  drive: steer behind_the_wheel motor cruise chauffeur motorist
  cycle bike: pedal bicycle handlebar saddle cyclist ride
  refuel: fill_up pump petrol gasoline nozzle tank diesel
  tow: haul drag hitch trailer winch wrecker
  dock moor: berth tie_up anchor pier quay harbor
  derail: jump_the_track off_the_rails leave_the_track overturn wreck jackknife
sport: |
  score goal: back_of_the_net net point over_the_line convert equalizer slot_home
  basket dunk: swish hoop through_the_net rim layup slam bucket
  save: parry keep_out tip_over block deny goalkeeper palm_away
  kick: boot punt strike volley foot toe hoof
  throw toss: hurl fling lob pitch chuck heave sling let_fly
  catch: grab snag snatch glove mitt clutch intercept pluck
  serve: toss_up ace baseline racket overhand first_shot
  dribble: bounce_the_ball weave close_control crossover tap_along ball_handling
  tackle: bring_down take_down wrestle sack dispossess slide_in
  foul: penalty whistle yellow_card illegal infringement free_kick violation
  win: victory triumph champion first_place prevail trophy gold come_out_on_top
  lose: defeat beaten runner_up last_place vanquish fall_short eliminated
  tie draw: level even dead_heat stalemate deadlock all_square
  jump leap: hop spring vault bound hurdle airborne leave_the_ground
  run sprint: dash jog race bolt gallop stride hurry
  swim: stroke paddle crawl lap tread_water freestyle pool
  dive: plunge headfirst springboard plummet swoop nosedive
  climb: scale clamber ascend scramble foothold ladder rung summit
  pot pocket: sink drop_in cue hole_out putt cup
  punch: jab hook uppercut fist slug sock box
  skate ski: glide blade rink slope carve slalom piste
  surf: ride_a_wave board barrel swell breaker paddle_out
  row paddle: oar scull canoe kayak stroke dinghy
  shoot fire: trigger aim bullet arrow discharge muzzle recoil
  somersault: flip tumble cartwheel head_over_heels handspring tuck
  exercise: workout push_up squat rep gym train sweat dumbbell
  finish: cross_the_line tape chequered_flag final_lap complete home_stretch
animals: |
  bark: woof yap yelp bay arf ruff bow_wow
  meow: mew miaow yowl caterwaul mewl feline_cry
  purr: rumble thrum contented hum vibrate throaty
  growl snarl: bare_teeth rumble menace grr hackles guttural
  roar: bellow thunder mighty_cry lion bawl full_throated
  howl: bay wail ululate at_the_moon yowl wolf
  chirp tweet: birdsong twitter trill warble cheep peep
  crow: cock_a_doodle_doo rooster cockerel dawn_call caw herald
  moo: low bellow cattle cow bovine bawl
  neigh: whinny nicker snort bray horse equine
  bleat: baa maa sheep goat lamb quaver
  quack cluck: honk cackle gobble squawk duck hen
  croak: ribbit frog toad rasp throat_sac pond_chorus
  buzz: drone hum whine bee wingbeat zzz
  hiss: sss spit sibilant snake seethe fizzle
  wag: tail swish thump side_to_side wiggle waggle
  fetch retrieve: bring_back carry_back return_with stick run_after drop_at
  pounce: spring leap_on lunge ambush swoop jump_on
  hunt stalk: prey prowl creep_up predator track crouch
  graze: browse nibble pasture crop_the_grass munch forage
  peck: beak bill jab pick_at tap seed
  bite: chomp nip sink_teeth fang snap gnaw jaw
  lick: tongue lap slurp slobber wet_kiss taste
  sniff smell: nose scent whiff snuffle odor aroma nostril
  dig burrow: excavate tunnel hole shovel paw unearth spade
  groom preen: lick_fur clean_feathers comb brush smooth primp
  hatch: shell chick egg break_out pip emerge
  perch roost: alight branch settle sit_on land twig
  gallop trot: canter hoof lope prance clip_clop stampede
  slither crawl: wriggle creep squirm writhe inch on_all_fours
  flap: wingbeat flutter beat_wings flit flail take_wing
  sting: stinger prick venom welt barb jab
  nest: twig brood lay_eggs incubate clutch roost
  shed molt: slough cast_off moult old_skin lose_fur peel_away
people: |
  eat: bite chew swallow munch devour meal snack mouthful dine consume
  drink: sip gulp swig quaff slurp beverage thirst to_the_lips
  smoke: cigarette puff drag inhale ashtray light_up vape tobacco cigar
  phone call: dial ring handset to_the_ear mobile hello receiver cell
  text message: thumb tap_out sms chat screen emoji
  sleep nap: doze slumber snooze nod_off eyes_closed snore drift_off shut_eye
  wake: awaken stir rouse eyes_open alarm get_up come_to
  greet: hello wave handshake welcome nod salute hi bow
  wave: raise_a_hand flutter beckon goodbye farewell hail
  handshake shake_hands: clasp grip extend_a_hand pump palm seal_the_deal
  hug embrace: arms_around cuddle squeeze hold_close clasp snuggle
  kiss: peck smooch lips pucker snog lock_lips
  cry weep: tear sob wail bawl sniffle blubber well_up
  laugh: giggle chuckle guffaw cackle chortle crack_up in_stitches
  smile: grin beam smirk corners_of_the_mouth dimple light_up
  frown: scowl glower furrow knit_brows grimace pout
  sneeze: achoo tissue bless_you tickle sniffle pollen
  cough: hack clear_the_throat splutter wheeze phlegm hoarse
  yawn: gape drowsy mouth_wide sleepy stretch weary
  litter: discard toss_aside wrapper trash rubbish drop_garbage leave_behind dump
  photograph: snap camera shutter selfie picture shot lens pose
  film record: video camcorder footage tape shoot capture
  read: page peruse skim pore_over book browse leaf_through
  write: pen jot scribble note ink inscribe scrawl
  type: keyboard keystroke key_in tap_away clack laptop
  talk speak: chat converse say utter discuss remark voice
  shout yell: holler scream bellow raise_the_voice cry_out shriek
  whisper: murmur hushed under_the_breath mutter in_the_ear sotto_voce
  sing: croon melody vocal chant serenade lyric tune belt_out
  dance: sway twirl groove boogie waltz choreography bop
  clap applaud: ovation hands_together palm cheer bravo acclaim
  nod agree: assent yes bob_the_head consent approve affirm
  refuse shake_head: decline reject deny turn_down say_no rebuff
  point: index_finger gesture indicate single_out direct aim
  sit: seat chair perch take_a_seat settle plop_down
  stand: rise on_the_feet upright get_up erect straighten_up
  lie recline: sprawl flat prone supine stretch_out horizontal
  kneel crouch: squat hunker stoop knee duck genuflect
  walk: stroll stride pace amble step saunter on_foot march
  trip stumble: lose_footing stagger sprawl catch_a_foot misstep faceplant
  faint: pass_out swoon black_out unconscious keel_over slump
  fight: brawl scuffle punch wrestle tussle come_to_blows altercation
  argue: quarrel bicker dispute squabble row heated_words
  steal: swipe pilfer shoplift pocket snatch thief nick without_paying
  pay buy: purchase cash card checkout wallet till receipt
  dress wear: put_on don slip_on button_up clad pull_on
  undress: take_off strip doff shed disrobe peel_off
  bathe shower: soap lather rinse tub shampoo towel
  brush_teeth: toothbrush toothpaste bristle floss gargle foam
  shave: razor stubble lather blade beard smooth_chin
  comb: brush detangle hair part groom tidy
  look watch: gaze stare glance peer observe eye glimpse
  blink wink: eyelid bat flutter one_eye squint lash
  breathe: inhale exhale pant gasp puff lungs sigh
  spit: saliva spew hawk expectorate drool sputter
  vomit: throw_up puke retch heave barf sick
  queue: line_up wait_in_line single_file take_turns stand_in_line row
  pray: kneel worship hands_clasped amen bow_the_head devotion
  celebrate cheer: rejoice whoop fist_pump hooray toast confetti high_five
  startle scare: flinch jump gasp frighten recoil spook alarm
  help assist: aid lend_a_hand support rescue pitch_in back_up
  carry: tote lug haul bear shoulder cradle transport
  trespass intrude: break_in sneak_in climb_the_fence unauthorized prowl burgle
  vandalize graffiti: deface spray_paint tag scrawl damage trash
  loiter: linger hang_around idle dawdle lurk mill_about
  feed: offer_food spoon bowl nourish treat trough
  pet stroke: pat caress fondle scratch rub ruffle
  search: look_for rummage hunt seek scour comb_through
  shrug: raise_shoulders palms_up indifferent unsure dunno hunch
sounds: |
  ring chime: bell toll peal ding jingle tinkle clang
  knock: rap tap knuckle pound rat_a_tat thump
  honk: horn toot beep hoot blare klaxon
  whistle: shrill toot pipe purse_lips trill high_pitched
  siren alarm: wail blare klaxon alert whoop go_off
  beep: bleep ping tone chirp blip pip
  click: tick snick clack snap clink tap
  bang: boom blast report crack thud slam
  creak squeak: groan squeal rasp screech grate rusty_hinge
  rattle: clatter jangle clank chatter clink jiggle
  rustle: crinkle swish whisper crackle susurrus crunch
  sizzle: hiss spit crackle sputter hot_oil frizzle
  thunder: rumble boom clap peal roll storm
  echo: reverberate resound bounce_back repeat resonate ring_out
  hum: drone whir buzz murmur thrum purr
  drum: beat percussion stick snare rhythm pound
  strum pluck: guitar string chord twang pick fret
  snore: snort rumble saw_logs wheeze nasal heavy_breathing
  footstep: tread footfall patter clomp stomp heel
  scream: shriek screech squeal wail yell piercing
  silent quiet: hush mute soundless noiseless inaudible still
  loud: deafening blare booming noisy thunderous earsplitting
  tick: clock tock metronome second_hand clockwork beat
  rev: engine vroom throttle roar motor gun
cooking: |
  cut slice: knife blade sever carve halve cleave snip scissors
  chop dice: mince cube hack cleaver small_pieces julienne
  peel: skin rind pare strip zest husk shell
  grate shred: grater zest rasp sliver strand shaving
  stir: swirl spoon agitate mix circular churn
  whisk beat: whip froth fluffy peak aerate mixer
  knead: dough work fold_and_press pummel massage elastic
  fry: sizzle pan oil saute skillet sear crisp
  bake roast: oven golden_brown rise tray crust loaf
  grill: barbecue char coal skewer broil grate sear
  toast: brown crisp toaster golden pop_up crunchy
  season sprinkle: salt pepper pinch dust dash spice shaker
  spread: smear butter slather coat layer daub
  grind: mill pulverize pestle mortar powder crush
  scoop: ladle spoon dollop shovel dig_out dipper
  brew steep: infuse teabag percolate coffee teapot kettle
  serve plate: dish_up portion garnish ladle_out present platter
  roll_out flatten: rolling_pin press_flat thin sheet level smooth_out
  frost decorate: icing pipe garnish adorn glaze topping
  juice: squeeze press extract pulp ream citrus
  weigh measure: scale gram gauge ruler tape reading
crafts: |
  paint: brush coat canvas daub roller color palette
  draw sketch: pencil doodle outline trace illustrate crayon
  erase: rub_out wipe_away delete eraser blank remove
  sew stitch: needle thread seam hem darn embroider
  knit weave: yarn loom purl crochet interlace braid
  glue paste: adhesive stick bond gum cement affix
  hammer nail: pound drive_in mallet bang tack whack
  saw: blade sawdust cut_through teeth plank back_and_forth
  drill: bore hole bit auger perforate whir
  sand polish: smooth buff shine burnish abrasive gloss
  weld solder: torch fuse spark bead molten_metal braze
  carve sculpt: chisel whittle engrave etch shape hew
  mold: shape clay form cast knead potter
  iron: press steam crease smooth wrinkle_free board
  plant sow: seed soil bury trowel pot seedling
  water irrigate: watering_can sprinkle hose moisten douse sprinkler
  mow trim: clip prune shear lawn crop snip
  harvest pick: pluck gather reap crop basket glean
  repair fix: mend patch restore good_as_new overhaul working_again
  build assemble: construct put_together erect piece_together fit_together set_up
  dismantle disassemble: take_apart strip_down break_down undo pull_apart deconstruct
  stamp print: imprint emboss ink impression seal press
manipulation: |
  grasp grab: grip clutch seize clasp take_hold clamp close_around
  pick_up lift: raise hoist elevate heave off_the_table scoop_up
  place put_down: set_down deposit lay rest position lower_onto
  release let_go: drop loosen unhand free open_the_gripper relinquish
  hold: grip keep retain clasp cradle hang_on
  push: shove nudge thrust propel prod bulldoze
  pull: tug drag yank haul draw tow
  press: push_down depress button tap poke bear_down
  twist: screw wring rotate torque turn wrench
  open: ajar unseal swing_out uncap unlatch pull_out lid_off gape
  close shut: seal slam latch lid_on push_in swing_to cap
  lock: bolt key padlock secure latch fasten
  unlock: key unbolt unlatch combination release click_open
  fold: crease double_over in_half pleat tuck corner_to_corner origami
  unfold: spread_out open_out lay_flat unfurl smooth_out shake_out
  stack: pile on_top_of tower heap layer one_atop_another
  unstack: take_down lift_off dismantle separate one_by_one top_one_off
  insert: slot_in slide_into plug push_into fit_into socket seat
  remove extract: take_out pull_out withdraw lift_out dislodge pluck
  thread: through_the_eye needle feed_through string lace pass_through
  hand_over give: pass offer transfer deliver present hold_out hand_to
  receive take: accept collect obtain take_from relieve_of acquire
  wipe: cloth rag swab sponge rub mop towel
  sweep: broom brush dustpan whisk crumb push_together
  wash rinse: soap suds scrub tap lather launder
  vacuum: hoover suction suck_up nozzle carpet dust
  screw tighten: screwdriver fasten torque wrench snug bolt_down
  unscrew loosen: twist_off back_out slacken undo unfasten uncap
  plug connect: socket outlet cable jack hook_up couple
  unplug disconnect: pull_the_plug yank_out detach uncouple cut_power cord
  attach fasten: affix clip secure join mount buckle
  detach: unclip unhook come_off pull_off separate unfasten
  hang: hook suspend drape peg hanger dangle
  tie knot: lace bow bind loop lash cinch
  untie: undo unknot unlace loosen unravel unbind
  wrap: envelop swathe bundle enclose paper foil
  unwrap unpack: tear_open unbox peel_off take_out uncover unload
  zip: zipper fasten do_up slider teeth pull_tab
  cover: lid drape blanket cap shroud overlay
  pack load: stow box_up stuff cram fill crate
  sort: categorize group classify separate by_color organize
  arrange align: line_up order neat row straighten position
  swap exchange: switch trade interchange change_places transpose replace
  discard throw_away: bin trash dispose dump garbage wastebasket
  wind coil: spool reel roll_up loop curl crank
  unroll unwind: uncoil unspool unfurl pay_out spread unravel
  toggle switch: flick flip lever dial knob click
  pry: lever crowbar prise wedge jimmy force_open
  dump empty_out: tip_out upend turn_out unload shake_out pour_out
  scan: barcode reader swipe beep scanner qr
puzzles: |
  solve: figure_out crack work_out answer solution unravel
  match pair: identical twin correspond alike counterpart go_together
  fit: slot snug nest mesh click_into_place dovetail
  shuffle scramble: mix_up jumble randomize riffle rearrange disorder
  checkmate: mate king_trapped no_escape corner_the_king game_over resign
  capture: take seize remove_the_piece jump_over trap claim
  maze: labyrinth corridor dead_end path exit winding
  count: tally number enumerate add_up total tot_up
  add sum: plus total altogether combine increase more
  subtract: minus take_away deduct less remainder difference
  copy duplicate: replicate clone imitate mimic reproduce replica
  mirror symmetric: reflect flipped_image both_halves bilateral reverse_image counterpart
  repeat: again recur loop once_more over_and_over iterate
  alternate: take_turns every_other by_turns switch interleave back_and_forth
  choose select: pick opt single_out decide settle_on prefer
  find locate: discover spot track_down detect come_across pinpoint
  overlap intersect: cross overlay superimpose share meet coincide
  enclose surround: encircle ring fence_in hem_in envelop box_in
outcomes: |
  succeed success: accomplish achieve manage pull_off triumph nail_it work_out
  fail failure: botch fumble flop bungle unsuccessful in_vain fall_short unable
  complete done: finish conclude wrap_up accomplish finalize all_set
  incomplete unfinished: partial halfway midway undone left_over partway
  correct: right accurate exact proper spot_on flawless
  wrong mistake: error incorrect blunder slip_up amiss faulty
  abandon give_up: quit abort surrender walk_away desist throw_in_the_towel
  retry: try_again second_attempt another_go redo start_over persist
  recover: regain bounce_back right_itself rally steady_itself restore
  safe: unharmed secure unscathed out_of_danger protected harmless
  danger unsafe: hazard peril risk threat precarious reckless
  injure hurt: wound bruise bleed pain limp wince
  die kill: perish lifeless dead slay fatal expire
  malfunction: break_down glitch stall conk_out faulty out_of_order
  continue: keep_going carry_on persist proceed uninterrupted press_on
  pause: hesitate interrupt break hold_off suspend lull
  unchanged remain: stay same as_before constant undisturbed stay_put
  increase: rise grow climb mount escalate multiply
  decrease: decline dwindle diminish lessen fall_off wane
places: |
  top upper: highest uppermost above ceiling overhead up topmost
  bottom lower: lowest base beneath floor underside foot bottommost
  left: leftward leftmost port left_hand west nearside
  right: rightward rightmost starboard right_hand east offside
  middle center: centre central midpoint core heart halfway midst
  front: ahead fore foreground leading face forefront
  back behind: rear hind background trailing aft tail
  inside: within interior indoors enclosed contained inner
  outside: exterior outdoors outer beyond external open_air
  above over: overhead atop higher aloft on_top_of upon
  below under: beneath underneath lower underfoot down_below underside
  beside next_to: adjacent alongside neighbor side_by_side flank abreast
  between: flanked sandwiched amid in_the_gap either_side intervening
  near: close nearby within_reach adjacent proximity at_hand
  far: distant remote faraway out_of_reach afar way_off
  edge: rim border brink margin verge lip perimeter
  corner: angle nook vertex junction cranny where_walls_meet
  up upward: skyward rise ascend higher aloft uphill
  down downward: earthward descend fall lower groundward downhill
  forward: ahead onward advance straight_on frontward proceed
  backward: reverse rearward retreat astern back_up in_reverse
  sideways: lateral to_the_side crabwise sidelong side_to_side edgewise
  clockwise: rightward_turn like_a_clock to_the_right tighten clock_hands righty_tighty
  counterclockwise anticlockwise: against_the_clock to_the_left loosen widdershins leftward_turn lefty_loosey
  toward: approach closer nearer in_the_direction head_for facing
  away: recede farther depart retreat distance back_turned
  straight: direct linear beeline unswerving dead_ahead undeviating
  curved: arc bend bow winding arch crooked
  vertical upright: erect plumb standing on_end perpendicular up_and_down
  horizontal flat: level lying prone on_its_side lengthwise flush
  diagonal: slant oblique corner_to_corner aslant angled skew
  upside_down inverted: flipped topsy_turvy bottom_up head_down overturned upended
  parallel: side_by_side aligned abreast equidistant never_meet same_direction
  opposite: facing across contrary reverse other_side counter
orders: |
  first: initial earliest foremost lead opening at_the_outset
  last: final ultimate closing latest hindmost at_the_end
  before: prior earlier precede ahead_of beforehand previously
  after: later subsequent follow afterward thereafter next
  simultaneous together: at_once in_unison same_time in_sync concurrent in_step
  sequential: one_by_one in_turn consecutive successive in_order one_after_another
  none zero: nothing nobody nil absent not_any empty
  one single: lone sole solitary alone only once solo
  two pair: couple both duo twin double twice second
  three: trio triple thrice third triplet threesome
  four: quartet quadruple fourth foursome quad two_pairs
  five: quintet fifth quintuple handful fivesome pentad
  many: numerous multitude lots plenty countless crowd swarm
  few: handful scant sparse several scarce a_couple
  all: every entire whole each total without_exception
  half: halve midway fifty_percent semi bisect two_equal_parts
  equal same: identical alike even match equivalent uniform
  different: unlike distinct differ dissimilar odd_one_out mismatch
states: |
  big large: huge giant enormous massive bulky vast
  small little: tiny miniature petite minute wee compact
  tall high: towering lofty soaring elevated lanky statuesque
  short low: squat stubby stumpy brief knee_high dwarf
  long: lengthy elongated extended prolonged drawn_out stretched
  wide thick: broad fat chunky stout spacious bulky
  narrow thin: slim slender skinny slight tight fine
  heavy: weighty hefty leaden massive ponderous weigh_down
  lightweight: feathery weightless airy flimsy featherweight buoyant
  fast quick: rapid swift speedy brisk hasty in_a_flash zip
  slow: sluggish leisurely gradual crawl unhurried snail plod
  still stationary: motionless immobile static at_rest frozen unmoving
  on turn_on: lit running powered active glow activate switch_on
  off turn_off: dark unlit dead powerless deactivate shut_down switch_off
  full: brimming packed loaded crammed to_the_brim at_capacity
  empty: vacant bare hollow drained void nothing_left deserted
  wet: damp soaked moist drenched soggy dripping sodden
  dry: parched arid dehydrated towel_off crisp desiccated
  hot: scalding steaming scorching searing boiling sweltering
  cold: icy chilly frigid frosty freezing shiver
  clean: spotless pristine gleaming immaculate sparkling unsoiled
  dirty: filthy grimy muddy soiled grubby stained
  tidy neat: orderly organized shipshape uncluttered in_place trim
  messy: cluttered disorder jumble strewn chaos untidy
  tight taut: snug tense firm strained secure stretched
  loose slack: baggy sagging wobbly limp dangling floppy
  smooth: sleek polished glassy silky even slick
  rough: coarse bumpy jagged gritty uneven rugged
  bright: brilliant dazzling luminous vivid radiant glaring
  dark: dim gloomy black murky unlit shadowy
  transparent clear: see_through translucent glassy limpid crystal sheer
  cooked: done browned tender golden ready well_done
