prompts:
  - >-
    The {{ ball }} has just been let go. Camera: {{ out | steps }}. Wait {{ wait }} s. Go back the same way to the first
    view. {{ stock.one_shot }}
  - >-
    {{ stock.one_shot }} This is the instant at which the {{ ball }} is released. Look away: {{ out | steps }}. After
    {{ wait }} s, {{ back | steps }}.
  - >-
    Nothing holds the {{ ball }} any more. Leave it unwatched {{ place | within }}: {{ out | steps }}; hold for {{ wait }}
    s; {{ back | steps }}. {{ stock.one_shot }}
  - >-
    Someone has this moment freed the {{ ball }}. Your moves meanwhile: {{ out | steps }}. Linger {{ wait }} s. Retrace
    them to see it again. {{ stock.one_shot }}
  - >-
    As you start, the {{ ball }} is released.
    Route out through the {{ place }}: {{ out | steps }}. Pause: {{ wait }} s. Route back: {{ back | steps }}.
    {{ stock.one_shot }}
answer: >-
  The {{ ball }} has rolled down the ramp and toppled
  {% if standing %}the first {{ fallen }} dominoes. The {{ standing }} beyond the gap still stand.
  {% else %}all {{ fallen }} dominoes.{% endif %}
keep: ["{{ out | steps }}", "{{ wait }} s", "{{ ball }}"]
