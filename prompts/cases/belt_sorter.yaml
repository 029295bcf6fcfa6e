prompts:
  - >-
    This fixed-gate sorter is running {{ side }} at {{ speed }} cm/s. Camera: {{ out | steps }}. Wait {{ wait }} s. Go
    back the same way to the first view. {{ stock.one_shot }}
  - >-
    {{ stock.one_shot }} The fixed-gate conveyor is going {{ side }} at {{ speed }} cm/s. Look away: {{ out | steps }}.
    After {{ wait }} s, {{ back | steps }}.
  - >-
    A sorter with fixed gates has been switched on: {{ speed }} cm/s, toward the {{ side }}. Leave it unwatched
    {{ place | within }}: {{ out | steps }}; hold for {{ wait }} s; {{ back | steps }}. {{ stock.one_shot }}
  - >-
    Gates: fixed. Drive: {{ speed }} cm/s, to the {{ side }}. Your moves meanwhile: {{ out | steps }}. Linger {{ wait }}
    s. Retrace them to see it again. {{ stock.one_shot }}
  - >-
    The speed of the fixed-gate machine is {{ speed }} cm/s, to the {{ side }}.
    Route out through the {{ place }}: {{ out | steps }}. Pause: {{ wait }} s. Route back: {{ back | steps }}.
    {{ stock.one_shot }}
answer: >-
  The parcel has left the belt, and lies in the {{ outcome }}.
keep: ["{{ out | steps }}", "{{ wait }} s", "{{ side }}", "{{ speed }} cm/s"]
