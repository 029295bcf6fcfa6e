prompts:
  - "Only one of these instruments is on the recording. {{ stock.match_sound }}"
  - "The {{ objects | listed('and') }} are set out for a solo. {{ stock.match_sound }}"
  - "{{ stock.match_sound }} The recording was made {{ place | within }}; leave the performer out of the picture."
  - "This short phrase belongs to the {{ objects | listed('or') }}. {{ stock.match_sound }}"
answer: "The {{ heard }} {{ act }}, and nothing else stirs."
sound: "The sound of the {{ heard }}."
