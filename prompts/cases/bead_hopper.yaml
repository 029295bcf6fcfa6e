prompts:
  - >-
    A motor has just begun to open the brass shutter. Camera: {{ out | steps }}. Wait {{ wait }} s. Go back the same way
    to the first view. {{ stock.one_shot }}
  - >-
    {{ stock.one_shot }} A timer is starting to draw back the shutter. Look away: {{ out | steps }}. After {{ wait }} s,
    {{ back | steps }}.
  - >-
    The shutter at the foot of the funnel is being withdrawn. Leave it unwatched {{ place | within }}: {{ out | steps }};
    hold for {{ wait }} s; {{ back | steps }}. {{ stock.one_shot }}
  - >-
    A drive has begun to pull the shutter aside. Your moves meanwhile: {{ out | steps }}. Linger {{ wait }} s. Retrace
    them to see it again. {{ stock.one_shot }}
  - >-
    The funnel's shutter is being opened as you start.
    Route out through the {{ place }}: {{ out | steps }}. Pause: {{ wait }} s. Route back: {{ back | steps }}.
    {{ stock.one_shot }}
answer: >-
  The hopper is empty, and all the beads are in the {{ outcome }}.
keep: ["{{ out | steps }}", "{{ wait }} s", "shutter"]
