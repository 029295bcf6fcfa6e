# The sounds, by category, for every suite with one picture and one sound that decides. A group shows the things of two
# sounds of one category, or those that a library picture lists, and each twin hears one of them.
#   thing   what makes it. Unless it is a foreground of scenes.yaml, only library pictures can show it.
#   event   the answer, and what a sound generator is asked for
#   labels  what libraries call it, beside its name here (ESC-50's classes and FSD50K's labels). Of a clip's labels,
#           only the most specific count: a new sound for `Purr,Cat,Animal` lists Purr.
#   overlaps  other things that could make it too, and so are never shown beside its own

nature:
  crackling_fire: {thing: fire, event: The fire flares and crackles., labels: [Fire]}
  rain: {thing: rain_clouds, event: Rain pours down.}
  thunder: {thing: rain_clouds, event: Lightning strikes and thunder rolls., labels: [thunderstorm]}
  sea_waves: {thing: sea, event: Waves break on the shore., labels: [Waves_and_surf]}
  wind: {thing: tree, event: Wind shakes the tree.}
  water_drops: {thing: tap, event: The tap drips., labels: [Drip]}

vocalizations:
  dog: {thing: dog, event: The dog barks., labels: [Bark]}
  cat: {thing: cat, event: The cat meows., labels: [Meow]}
  rooster: {thing: rooster, event: The rooster crows.}
  hen: {thing: hen, event: The hen clucks.}
  chicken: {thing: rooster, event: The chicken calls., labels: [Chicken_and_rooster], overlaps: [hen]}
  cow: {thing: cow, event: The cow moos.}
  pig: {thing: pig, event: The pig grunts.}
  sheep: {thing: sheep, event: The sheep bleats.}
  frog: {thing: frog, event: The frog croaks.}
  crow: {thing: crow, event: The crow caws.}
  gull: {thing: gull, event: The gull calls., labels: [Gull_and_seagull]}
  crying_baby: {thing: baby, event: The baby cries.}
  sneezing: {thing: person, event: The adult sneezes., labels: [Sneeze]}
  coughing: {thing: person, event: The adult coughs., labels: [Cough]}
  laughing: {thing: person, event: The adult laughs., labels: [Laughter]}

music:
  guitar: {thing: guitar, event: The guitar is played., labels: [Acoustic_guitar]}
  piano: {thing: piano, event: The piano is played.}
  trumpet: {thing: trumpet, event: The trumpet is played.}
  drum: {thing: drum, event: The drum is played., labels: [Snare_drum]}
  accordion: {thing: accordion, event: The accordion is played.}
  xylophone: {thing: xylophone, event: The xylophone is played., labels: [Marimba_and_xylophone]}
  flute: {thing: flute, event: The flute is played.}
  cymbal: {thing: cymbal, event: The cymbal is played., labels: [Crash_cymbal]}

alerts:
  clock_alarm: {thing: alarm_clock, event: The alarm clock goes off.}
  telephone_ring: {thing: telephone, event: The telephone rings., labels: [Ringtone]}
  bicycle_bell: {thing: bicycle, event: The bicycle's bell is rung.}
  church_bells: {thing: bell_tower, event: The bells swing and peal in their tower., labels: [Church_bell]}
  siren: {thing: ambulance, event: The ambulance sounds its siren.}
  car_horn: {thing: taxi, event: The taxi sounds its horn., labels: [Vehicle_horn_and_car_horn_and_honking]}
  desk_bell: {thing: desk_bell, event: The desk bell is rung.}
  smoke_alarm: {thing: smoke_alarm, event: The smoke alarm goes off.}
  kettle_whistle: {thing: kettle, event: The kettle steams and whistles.}

contact:
  glass_breaking: {thing: bottle, event: The glass bottle shatters., labels: [Shatter]}
  can_opening: {thing: tin_can, event: The can is pulled open.}
  hammering: {thing: hammer, event: The hammer strikes., labels: [Hammer]}
  door_wood_knock: {thing: door, event: Someone knocks on the door., labels: [Knock]}
  keyboard_typing: {thing: keyboard, event: Someone types on the keyboard., labels: [Computer_keyboard]}

machinery:
  clock_tick: {thing: clock, event: The clock ticks and its pendulum swings., labels: [Tick-tock]}
  chainsaw: {thing: chainsaw, event: The chainsaw runs.}
  drill: {thing: power_drill, event: The power drill runs.}
  vacuum_cleaner: {thing: vacuum_cleaner, event: The vacuum cleaner runs.}
  washing_machine: {thing: washing_machine, event: The washing machine runs.}
  engine: {thing: car, event: The car's engine runs., labels: [Engine_starting, Idling]}
  helicopter: {thing: helicopter, event: The helicopter's rotor spins.}
  airplane: {thing: aeroplane, event: The aeroplane passes., labels: [Fixed-wing_aircraft_and_airplane]}
  train: {thing: train, event: The train rolls past.}
  fan: {thing: electric_fan, event: The fan spins., labels: [Mechanical_fan]}
  blender: {thing: blender, event: The blender runs.}
  sewing_machine: {thing: sewing_machine, event: The sewing machine runs.}
