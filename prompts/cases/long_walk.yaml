prompts:
  - >-
    Take a walk {{ place | within }}, with the {{ nearby | listed }} as your landmarks. To begin,
    {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
  - >-
    Here is a way through the {{ place }}. Leave the {{ nearby | listed }} as they are.
    {{ keys | directions(bearings | default([]), target) | sentence }} {{ stock.one_shot }}
  - >-
    You set off with the {{ target }} ahead of you and the {{ nearby | listed }} around it. First
    {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
  - >-
    You are a visitor {{ place | within }}, and have just noticed the {{ target }}. Show what you see as you look
    around. {{ keys | directions(bearings | default([]), target) | sentence }} {{ stock.one_shot }}
  - >-
    The {{ target }} stands near the {{ nearby | listed }}, and nothing moves but you. From where you are,
    {{ keys | directions(bearings | default([]), target) }}. {{ stock.one_shot }}
answer: >-
  The layout holds for the whole route. The last frame has
  {% for side in in_view | map(attribute="side") | unique %}{{ "" if loop.first else ", and " if loop.last else ", " }}the
  {{ in_view | selectattr("side", "eq", side) | map(attribute="name") | listed }} {{ side | place }}{% endfor %}.
  {% if out_of_view %}The {{ out_of_view | listed }} can no longer be seen.{% endif %}
keep:
  - "{{ keys | directions(bearings | default([]), target) }}"
levels: [easy, medium, hard]
