prompts:
  - >-
    The marble has just been let go. Camera: {{ out | steps }}. Wait {{ wait }} s. Go back the same way to the first
    view. {{ stock.one_shot }}
  - >-
    {{ stock.one_shot }} This is the instant at which the marble is released. Look away: {{ out | steps }}. After
    {{ wait }} s, {{ back | steps }}.
  - >-
    Nothing holds the marble any more. Leave it unwatched {{ place | within }}: {{ out | steps }}; hold for {{ wait }} s;
    {{ back | steps }}. {{ stock.one_shot }}
  - >-
    Someone has this moment freed the marble at the top of the board. Your moves meanwhile: {{ out | steps }}. Linger
    {{ wait }} s. Retrace them to see it again. {{ stock.one_shot }}
  - >-
    As you start, the marble is released.
    Route out through the {{ place }}: {{ out | steps }}. Pause: {{ wait }} s. Route back: {{ back | steps }}.
    {{ stock.one_shot }}
answer: >-
  The marble has run down the rails, and lies in the {{ outcome }}.
keep: ["{{ out | steps }}", "{{ wait }} s", "marble"]
