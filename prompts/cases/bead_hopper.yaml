prompts:
  - >-
    A motor has just begun to open the brass shutter. Look away at once: {{ out | directions }}. Wait there for
    {{ wait }} second{{ "s" if wait > 1 }}, and go back the same way to your first view. {{ stock.one_shot }}
  - >-
    A timer is starting to draw back the shutter. Without stopping to watch, {{ out | directions }}. After {{ wait }}
    second{{ "s" if wait > 1 }}, {{ back | directions }}, so that you see the table again. {{ stock.one_shot }}
  - >-
    The brass shutter is being pulled aside. Something else {{ place | within }} catches your eye, so you
    {{ out | directions }}. You look at it for {{ wait }} second{{ "s" if wait > 1 }} before you turn back to where you
    were. {{ stock.one_shot }}
  - >-
    Someone has just set the shutter sliding open. Meanwhile, {{ out | directions }}. Stay like that for {{ wait }}
    second{{ "s" if wait > 1 }}, and retrace your movements to have another look. {{ stock.one_shot }}
  - >-
    The shutter begins to open as you start. Do not watch it. Instead, {{ out | directions }}, and pause for {{ wait }}
    second{{ "s" if wait > 1 }}. To come back, {{ back | directions }}. {{ stock.one_shot }}
answer: >-
  The hopper is empty, and all the beads are in the {{ outcome }}.
keep:
  - "{{ out | directions }}"
  - "{{ wait }} second"
  - "shutter"
levels: [easy, medium, hard]
