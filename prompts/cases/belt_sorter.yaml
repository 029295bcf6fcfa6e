prompts:
  - >-
    This sorter is running to the {{ side }} at {{ speed }} cm/s, and its white bars are fixed. Look away at once:
    {{ out | directions }}. Wait there for {{ wait }} second{{ "s" if wait > 1 }}, and go back the same way to your
    first view. {{ stock.one_shot }}
  - >-
    The conveyor is going {{ side }} at {{ speed }} cm/s, and the white bars do not move. Without stopping to watch,
    {{ out | directions }}. After {{ wait }} second{{ "s" if wait > 1 }}, {{ back | directions }}, so that you see the
    table again. {{ stock.one_shot }}
  - >-
    A sorter with fixed white bars has been switched on, and runs to the {{ side }} at {{ speed }} cm/s. Something else
    {{ place | within }} catches your eye, so you {{ out | directions }}. You look at it for {{ wait }}
    second{{ "s" if wait > 1 }} before you turn back to where you were. {{ stock.one_shot }}
  - >-
    The machine runs to the {{ side }} at {{ speed }} cm/s, and its white bars are fixed in place. Meanwhile,
    {{ out | directions }}. Stay like that for {{ wait }} second{{ "s" if wait > 1 }}, and retrace your movements to
    have another look. {{ stock.one_shot }}
  - >-
    The conveyor has just started toward the {{ side }} at {{ speed }} cm/s. Its white bars are fixed. Do not watch it.
    Instead, {{ out | directions }}, and pause for {{ wait }} second{{ "s" if wait > 1 }}. To come back,
    {{ back | directions }}. {{ stock.one_shot }}
answer: >-
  The parcel has dropped off the belt, and lies in the {{ outcome }}.
keep:
  - "{{ out | directions }}"
  - "{{ wait }} second"
  - "{{ side }}"
  - "{{ speed }} cm/s"
levels: [easy, medium, hard]
