prompts:
  - >-
    Walk away from the {{ target }} and the {{ nearby | listed }}, and then come back. To begin,
    {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
  - >-
    Make a round of the {{ place }}, setting out from in front of the {{ target }}.
    {{ keys | directions(bearings | default([]), target) | sentence }} {{ stock.one_shot }}
  - >-
    Take a good look at the {{ target }} and at the {{ nearby | listed }} before you go. Now
    {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
  - >-
    This walk {{ place | within }} takes you away from the {{ nearby | listed }} and back again. First
    {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
  - >-
    You are near the {{ target }} {{ place | within }}. Show what you see on a short stroll.
    {{ keys | directions(bearings | default([]), target) | sentence }} {{ stock.one_shot }}
answer: >-
  The last frame matches the first, with
  {% for side in in_view | map(attribute="side") | unique %}{{ "" if loop.first else ", and " if loop.last else ", " }}the
  {{ in_view | selectattr("side", "eq", side) | map(attribute="name") | listed }} {{ side | place }}{% endfor %}.
keep:
  - "{{ keys | directions(bearings | default([]), target) }}"
levels: [easy, medium, hard]
