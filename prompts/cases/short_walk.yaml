# The wording of one recipe's cases. A build takes the first prompt that passes the audit, and a `revise` verdict
# moves on to the next. Prompts see only the set-up; the answer also sees the simulation's result.
prompts:
  - "From this view of the {{ ([target] + nearby) | listed }} {{ place | within }}, {{ keys | steps }}. {{ stock.one_shot }}"
  - "Explore the {{ place }} a little, starting where the {{ nearby | listed }} can be seen: {{ keys | steps }}. {{ stock.one_shot }}"
  - "You are looking toward the {{ target }}, with the {{ nearby | listed }} close by. Now {{ keys | steps }}. {{ stock.one_shot }}"
  - "Carry the camera among the {{ (nearby + [target]) | listed }} {{ place | within }}: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Nothing moves, neither the {{ target }} nor the {{ nearby | listed }}, but the viewer, who is to {{ keys | steps }}. {{ stock.one_shot }}"
answer: >-
  Everything stays where it is. The last frame has
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
  {% if out_of_view %}Out of view by then: the {{ out_of_view | listed }}.{% endif %}
keep: ["{{ keys | steps }}"]
