VDR:
  physics:
    skittle_shot: [ball]
