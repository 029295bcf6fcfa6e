# The leak checker's word lists. Case and inflection do not matter. Chinese is compared character by character.

# Words that say nothing about an outcome.
ignored: >-
  a an the and or but if then than that this these those it its they them their he she his her him we you your i is
  are was were be been being has have had do does did of in on at to for from by with as into onto over about while
  when where which who whom what how there here also still just very each both some any s will would should shall
  must can could may might so
  的 了 在 是 和 与 把 被 着 地 得 上 里 一 个 只 这 那 也 都 请 将 会 到 有 它 其

# They negate the rest of their clause.
negations: "not no never neither nor without except cannot instead 不 没 非"

# After one of these, a clause tells what is going to happen.
forecasts: [should, will, must, going to, about to, so that, causing, which causes, resulting in, until, 将, 导致]

# Each line is one idea. Sound words stand with what they imitate.
synonyms:
  - fall fell fallen drop topple tumble plummet
  - break broke broken shatter smash crack
  - burst pop explode bang
  - stop halt rest
  - change evolve alter
  - rise rose risen ascend climb lift
  - sink sank sunk descend submerge
  - float drift
  - slide slid skid slip glide
  - strike struck hit collide bump knock
  - bounce rebound
  - spill overflow
  - melt thaw liquefy
  - freeze froze frozen
  - burn burnt ignite
  - bend bent flex deform deformation
  - spin spun rotate
  - shut close
  - put place
  - throw threw thrown toss
  - catch caught grab
  - run ran sprint
  - jump leap leapt hop
  - fly flew flown
  - silent mute soundless noiseless
  - big large larger bigger
  - small little tiny smaller
  - fast quick rapid faster
  - stone rock pebble
  - mug cup
  - sofa couch
  - car automobile
  - dog puppy hound
  - cat kitten
  - bark woof
  - meow miaow
  - chirp tweet
  - ring rang chime ding
  - beep bleep
  - honk toot
  - left leftmost leftward
  - right rightmost rightward
