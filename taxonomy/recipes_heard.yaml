ADR:
  contact:
    knock_over: [bottle, tin_can, mug]
AVIR:
  cues:
    silent_strike: [ball]
