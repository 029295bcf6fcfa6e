prompts:
  - "Take a walk {{ place | within }}, where the {{ nearby | listed }} serve as landmarks: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Follow this route {{ place | within }}, and leave the {{ nearby | listed }} as they are: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Set off with the {{ target }} ahead of you and the {{ nearby | listed }} around it, and {{ keys | steps }}. {{ stock.one_shot }}"
  - "Show the {{ place }} through the eyes of a visitor who sees the {{ target }} and is told to {{ keys | steps }}. {{ stock.one_shot }}"
  - "The picture has the {{ target }} near the {{ nearby | listed }}. All stands still while the camera travels. Its path: {{ keys | steps }}. {{ stock.one_shot }}"
answer: >-
  The layout holds for the whole route. The last frame has
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
  {% if out_of_view %}Out of view by then: the {{ out_of_view | listed }}.{% endif %}
keep: ["{{ keys | steps }}"]
