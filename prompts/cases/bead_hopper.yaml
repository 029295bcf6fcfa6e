prompts:
  - >-
    The brass shutter under the hopper has just been switched on, and takes three seconds to open. Now {{ out | steps }}. Wait {{ wait }} s, then go back the same way to the first view.
    {{ stock.one_shot }}
  - >-
    {{ stock.one_shot }} A timer is starting to draw back the shutter beneath the beads. Look away: {{ out | steps }}. After {{ wait }} s, {{ back | steps }}.
  - >-
    The shutter at the foot of the hopper is being withdrawn. Leave it unwatched in the {{ place }}: {{ out | steps }}; hold for {{ wait }} s; {{ back | steps }}.
    {{ stock.one_shot }}
  - >-
    A motor has begun to pull the hopper's shutter aside. Meanwhile you {{ out | steps }}. Stand there {{ wait }} s, and retrace your moves to see it again.
    {{ stock.one_shot }}
  - >-
    Take your eyes off this part of the {{ place }} ({{ out | steps }}), pause {{ wait }} s and return.
    As you start, so does the drive that opens the shutter. {{ stock.one_shot }}
answer: >-
  The hopper is empty, and all the beads are in the {{ outcome }}.
keep: ["{{ out | steps }}", "{{ wait }} s", "shutter"]
