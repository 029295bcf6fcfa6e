prompts:
  - "Pins hold two pendulums aside, and one pin is drawn. {{ stock.match_sound }}"
  - "The {{ objects | listed('and') }} each have a raised weight beside them; only one weight is freed. {{ stock.match_sound }}"
  - "{{ stock.match_sound }} Just one of the two catches on this rig {{ place | within }} lets go."
  - "A bob is released next to the {{ objects | listed('or') }}. {{ stock.match_sound }}"
answer: "The pendulum swings into the {{ heard }}."
sound: "The sound of a blow on the {{ heard }}."
