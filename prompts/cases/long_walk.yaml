prompts:
  - "Take a walk in the {{ place }}: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Follow this route, and keep the layout as it is: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Set off with the {{ target }} ahead of you, and {{ keys | steps }}. {{ stock.one_shot }}"
  - "Show the {{ place }} through the eyes of a visitor who is told to {{ keys | steps }}. {{ stock.one_shot }}"
  - "Everything stands still while the camera travels. Its path: {{ keys | steps }}. {{ stock.one_shot }}"
answer: >-
  The layout holds for the whole route. The last frame has
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
  {% if out_of_view %}Out of view by then: the {{ out_of_view | listed }}.{% endif %}
keep: ["{{ keys | steps }}"]
