prompts:
  - "Leave the {{ target }} behind, along with the {{ nearby | listed }}, and come back: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Make a round of the {{ place }}, setting out from before the {{ target }}: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Take a good look at the {{ target }}, and at the {{ nearby | listed }}, before you {{ keys | steps }}. {{ stock.one_shot }}"
  - "Go off from the {{ nearby | listed }} and return, by these moves {{ place | within }}: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Someone near the {{ target }} {{ place | within }} is asked to {{ keys | steps }}. Show what they see. {{ stock.one_shot }}"
answer: >-
  The last frame matches the first, with
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
keep: ["{{ keys | steps }}"]
