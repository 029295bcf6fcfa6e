prompts:
  - "Only one of these things is on the recording. {{ stock.match_sound }}"
  - "Of the {{ objects | listed('and') }}, just one is at work on the track. {{ stock.match_sound }}"
  - "{{ stock.match_sound }} A microphone {{ place | within }} picked up one of the {{ objects | length }} mechanisms in front."
  - "The noise belongs to the {{ objects | listed('or') }}. {{ stock.match_sound }}"
answer: "The {{ heard }} {{ act }}, and nothing else stirs."
sound: "The sound of the {{ heard }}."
