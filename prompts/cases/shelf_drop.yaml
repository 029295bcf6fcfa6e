prompts:
  - "Behind each thing on this shelf is a ram, and one ram fires. {{ stock.match_sound }}"
  - "The {{ objects | listed('and') }} wait on a ledge, each with its own pusher. {{ stock.match_sound }}"
  - "{{ stock.match_sound }} A single piston of this rig {{ place | within }} is triggered."
  - "One plunger extends, behind the {{ objects | listed('or') }}. {{ stock.match_sound }}"
answer: "The {{ heard }} is pushed off and lands on the table."
sound: "The sound of the {{ heard }} as it lands."
