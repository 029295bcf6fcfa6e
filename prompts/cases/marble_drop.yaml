prompts:
  - >-
    The marble has just been let go. Look away at once: {{ out | directions }}. Wait there for {{ wait }}
    second{{ "s" if wait > 1 }}, and go back the same way to your first view. {{ stock.one_shot }}
  - >-
    This is the instant at which the marble is released. Without stopping to watch, {{ out | directions }}. After
    {{ wait }} second{{ "s" if wait > 1 }}, {{ back | directions }}, so that you see the table again.
    {{ stock.one_shot }}
  - >-
    The marble is just being released. Something else {{ place | within }} catches your eye, so you
    {{ out | directions }}. You look at it for {{ wait }} second{{ "s" if wait > 1 }} before you turn back to where you
    were. {{ stock.one_shot }}
  - >-
    Someone has just freed the marble. Meanwhile, {{ out | directions }}. Stay like that for {{ wait }}
    second{{ "s" if wait > 1 }}, and retrace your movements to have another look. {{ stock.one_shot }}
  - >-
    The marble is released as you start. Do not watch it. Instead, {{ out | directions }}, and pause for {{ wait }}
    second{{ "s" if wait > 1 }}. To come back, {{ back | directions }}. {{ stock.one_shot }}
answer: >-
  The marble has run down the rails, and lies in the {{ outcome }}.
keep:
  - "{{ out | directions }}"
  - "{{ wait }} second"
  - "marble"
levels: [easy, medium, hard]
