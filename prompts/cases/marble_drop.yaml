prompts:
  - >-
    The marble has just been let go. Now {{ out | steps }}. Wait {{ wait }} s, then go back the same way to the first view.
    {{ stock.one_shot }}
  - >-
    {{ stock.one_shot }} This is the instant at which the marble is released. Look away: {{ out | steps }}. After {{ wait }} s, {{ back | steps }}.
  - >-
    Nothing holds the marble on its rail any more. Leave it unwatched in the {{ place }}: {{ out | steps }}; hold for {{ wait }} s; {{ back | steps }}.
    {{ stock.one_shot }}
  - >-
    Someone has put a marble at the top of the board and freed it. Meanwhile you {{ out | steps }}. Stand there {{ wait }} s, and retrace your moves to see it again.
    {{ stock.one_shot }}
  - >-
    Take your eyes off this part of the {{ place }} ({{ out | steps }}), pause {{ wait }} s and return.
    As you start, the marble is set loose. {{ stock.one_shot }}
answer: >-
  The marble has run down the rails, and lies in the {{ outcome }}.
keep: ["{{ out | steps }}", "{{ wait }} s", "marble"]
