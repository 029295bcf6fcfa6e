prompts:
  - "Leave the {{ target }} behind and come back to it: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Make a round of the {{ place }}: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Take a good look at the {{ target }} before you {{ keys | steps }}. {{ stock.one_shot }}"
  - "Go off and return, by these moves: {{ keys | steps }}. {{ stock.one_shot }}"
  - "Someone in the {{ place }} is asked to {{ keys | steps }}. Show what they see. {{ stock.one_shot }}"
answer: >-
  The last frame matches the first, with
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
keep: ["{{ keys | steps }}"]
