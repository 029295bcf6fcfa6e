prompts:
  - "Walk through this room in one continuous shot: {{ keys | steps }}."
  - "Follow this route without a cut, and keep the room's layout: {{ keys | steps }}."
answer: >-
  The layout holds for the whole route. The last frame has
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
  {% if out_of_view %}Out of view by then: the {{ out_of_view | listed }}.{% endif %}
keep: ["{{ keys | steps }}"]
