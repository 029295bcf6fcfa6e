prompts:
  - "The sound was recorded in step with this video of two balls. {{ stock.circle_it }}"
  - "Two ramps are used in turn, and the track starts with the first frame. Consider the things that roll. {{ stock.circle_it }}"
  - "{{ stock.circle_it }} Choose between the two balls; audio and video share one clock."
  - "A microphone ran alongside the camera {{ place | within }}, and should have caught both balls. {{ stock.circle_it }}"
answer: "The {{ silent }}: it strikes its target and makes no sound."
keep: [red]
sound: "One ball is heard striking its target, {{ heard_at }} s in. No other strike is heard."
