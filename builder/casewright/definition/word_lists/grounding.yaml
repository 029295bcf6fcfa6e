# For the check that a plan names only what is in the picture. After an opening word it reads up to four more,
# and wants among them the noun of a thing that was seen, or an abstract one. Case and inflection do not matter.

opening: the a an another some several two three four

# Words that end a phrase.
joining: >-
  and or but nor of in on at to for from by with without as into onto over under above below across along around
  between behind beside near past through toward towards against off out up down away inside outside upon than then
  while when until before after because so that which who whose where it its they their is are was were be has have

# Nouns that need not be seen.
abstract: >-
  camera view viewer viewpoint frame shot scene picture image video clip sound voice world room place area space spot
  position direction way path route side left right top bottom front back middle centre center edge end corner base tip
  rim surface part half rest other one same first second third last next start beginning distance foreground background
  ground floor air sky horizon light shadow moment time while instant step turn angle speed velocity pace force push
  pull nudge shove tap impulse pressure weight mass height length width depth size shape colour color temperature heat
  rate amount motion movement stop halt standstill line row circle arc order sequence gap opening lot little bit few
  pair layout arrangement state rule instruction command signal cue

# What an event can leave behind. Only an outcome may name these unseen.
effects: >-
  puddle pool spill splash stream drop droplet drip ripple wave bubble foam steam smoke plume cloud flame spark ember ash
  dust shard fragment piece crack dent crease fold hole mark streak stain trail heap pile reflection glow
