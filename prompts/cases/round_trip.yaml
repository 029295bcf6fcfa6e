prompts:
  - "Leave the {{ target }} behind and come back to it: {{ keys | steps }}."
  - "In one continuous shot, {{ keys | steps }}. This ends where it began, facing the {{ target }}."
answer: >-
  The last frame matches the first, with
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
keep: ["{{ keys | steps }}"]
