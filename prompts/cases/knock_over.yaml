prompts:
  - "Something is about to happen to the {{ objects | listed('or') }}. {{ stock.match_sound }}"
  - "The {{ objects | listed('and') }} stand side by side, and just one gets a nudge. {{ stock.match_sound }}"
  - "{{ stock.match_sound }} It was recorded at this table {{ place | within }}, and involves one of the {{ objects | length }} things in front."
  - "Of the {{ objects | listed('and') }}, only one is disturbed. {{ stock.match_sound }}"
answer: "The {{ heard }} falls over."
sound: "The sound of the {{ heard }} as it lands."
