# The wording of one recipe's cases. A build takes the first prompt that passes the audit, and a `revise` verdict
# moves on to the next. Prompts see only the set-up; the answer also sees the simulation's result.
prompts:
  - >-
    You are standing {{ place | within }}, looking at the {{ target }}, with the {{ nearby | listed }} in view. From
    here, {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
  - >-
    Have a short look around the {{ place }}, starting where you can see the {{ nearby | listed }}.
    {{ keys | directions(bearings | default([]), target) | sentence }} {{ stock.one_shot }}
  - >-
    The {{ target }} is in front of you, and the {{ nearby | listed }} are close by. To get another view,
    {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
  - >-
    Carry the camera a short way {{ place | within }}, near the {{ nearby | listed }}.
    {{ keys | directions(bearings | default([]), target) | sentence }} {{ stock.one_shot }}
  - >-
    Show what you would see on a few steps near the {{ target }}, while the {{ nearby | listed }} stay where they are.
    First {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
answer: >-
  Everything stays where it is. The last frame has
  {% for side in in_view | map(attribute="side") | unique %}{{ "" if loop.first else ", and " if loop.last else ", " }}the
  {{ in_view | selectattr("side", "eq", side) | map(attribute="name") | listed }} {{ side | place }}{% endfor %}.
  {% if out_of_view %}The {{ out_of_view | listed }} can no longer be seen.{% endif %}
keep:
  - "{{ keys | directions(bearings | default([]), target) }}"
levels: [easy, medium, hard]
