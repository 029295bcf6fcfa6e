prompts:
  - "The two barriers obey the voice. {{ stock.follow_sound }}"
  - "Two balls come down to two gates, and then an instruction is given. {{ stock.follow_sound }}"
  - "{{ stock.follow_sound }} The booms on these ramps {{ place | within }} are worked by spoken command."
  - "An announcer tells this pair of lanes what to do once the clip is over. {{ stock.follow_sound }}"
answer: "The {{ chosen }} is let through and rolls down, while the other stays."
sound: "A voice says: {{ spoken }}"
