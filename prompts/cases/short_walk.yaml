# The wording of one recipe's cases. A build takes the first prompt that passes the audit, and a `revise` verdict
# moves on to the next. Prompts see only the set-up; the answer also sees the simulation's result.
prompts:
  - "From this view, {{ keys | steps }}. {{ stock.one_shot }}"
  - "Explore the {{ place }} a little: {{ keys | steps }}. {{ stock.one_shot }}"
  - "You are looking toward the {{ target }}. Now {{ keys | steps }}, and show what you see. {{ stock.one_shot }}"
  - "Carry the camera at eye level through these moves: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Nothing in the {{ place }} moves but the viewer, who is to {{ keys | steps }}. {{ stock.one_shot }}"
answer: >-
  Everything stays where it is. The last frame has
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
  {% if out_of_view %}Out of view by then: the {{ out_of_view | listed }}.{% endif %}
keep: ["{{ keys | steps }}"]
