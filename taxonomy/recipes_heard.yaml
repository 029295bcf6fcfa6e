ADR:
  contact:
    knock_over: [bottle, tin_can, mug, wooden_block]
    shelf_drop: [bottle, tin_can, mug, wooden_block]
    pendulum_strike: [bottle, tin_can, mug, wooden_block]
  alerts:
    sounding_alert: [alarm_clock, telephone, desk_bell, kettle, smoke_alarm, microwave]
  music:
    playing_instrument: [guitar, drum, xylophone, accordion, cymbal, trumpet]
  machinery:
    running_machine: [power_drill, blender, chainsaw, electric_fan, sewing_machine, clock]
AVIR:
  cues:
    silent_strike: [ball]
    beeped_ball: [ball]
    called_ball: [ball]
  making:
    silent_tool: [hammer, saw, power_drill]
    heard_job: [hammer, saw, power_drill]
    called_block: [block_tower]
