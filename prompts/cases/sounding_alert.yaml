prompts:
  - "One of these things is about to be heard. {{ stock.match_sound }}"
  - "The {{ objects | listed('and') }} are in working order, and only one is heard. {{ stock.match_sound }}"
  - "{{ stock.match_sound }} The signal was recorded {{ place | within }}, close to the {{ objects | length }} things in front."
  - "A signal comes from the {{ objects | listed('or') }}. {{ stock.match_sound }}"
answer: "The {{ heard }} {{ act }}, and nothing else stirs."
sound: "The sound of the {{ heard }}."
