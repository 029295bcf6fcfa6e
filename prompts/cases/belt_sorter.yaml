prompts:
  - >-
    The belt runs to the {{ side }} at {{ speed }} cm/s, and its white gates are fixed. Now {{ out | steps }}. Wait {{ wait }} s, then go back the same way to the first view.
    {{ stock.one_shot }}
  - >-
    {{ stock.one_shot }} This conveyor is going {{ side }} at {{ speed }} cm/s, with its gates locked as they are. Look away: {{ out | steps }}. After {{ wait }} s, {{ back | steps }}.
  - >-
    A sorter has been set and switched on: {{ speed }} cm/s, toward the {{ side }}. Leave it unwatched in the {{ place }}: {{ out | steps }}; hold for {{ wait }} s; {{ back | steps }}.
    {{ stock.one_shot }}
  - >-
    The machine keeps running {{ side }} at {{ speed }} cm/s, and no gate changes. Meanwhile you {{ out | steps }}. Stand there {{ wait }} s, and retrace your moves to see it again.
    {{ stock.one_shot }}
  - >-
    Take your eyes off this part of the {{ place }} ({{ out | steps }}), pause {{ wait }} s and return.
    The belt's speed is {{ speed }} cm/s to the {{ side }}, and the arms over it stay put. {{ stock.one_shot }}
answer: >-
  The parcel has left the belt, and lies in the {{ outcome }}.
keep: ["{{ out | steps }}", "{{ wait }} s", "{{ side }}", "{{ speed }} cm/s"]
