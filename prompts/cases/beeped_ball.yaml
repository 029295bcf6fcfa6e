prompts:
  - "Each lane is numbered by the dots on its sign, and is called by that many beeps. {{ stock.follow_sound }}"
  - "A barrier rises when the count of tones equals the spots on the board beside it. {{ stock.follow_sound }}"
  - "{{ stock.follow_sound }} In this rig {{ place | within }}, a gate answers only to as many pips as its card has dots."
  - "Two balls wait at two booms. A buzzer signals one boom by sounding out the number shown next to it. {{ stock.follow_sound }}"
answer: "The {{ chosen }} is let through and rolls down, while the other stays."
sound: "A buzzer beeps {{ beeps }} time{{ 's' if beeps > 1 }}."
