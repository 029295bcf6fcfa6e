# The wording of one recipe's cases. A build takes the first prompt that passes the audit, and a `revise` verdict
# moves on to the next. Prompts see only the set-up; the answer also sees the simulation's result.
prompts:
  - "From this view, {{ keys | steps }}. Film it as one continuous shot."
  - "Move the camera without a cut: {{ keys | steps }}."
answer: >-
  The room stays as it is. The last frame has
  {% for item in in_view %}the {{ item.name }} {{ item.side | place }}{{ ", " if not loop.last }}{% endfor %}.
  {% if out_of_view %}Out of view by then: the {{ out_of_view | listed }}.{% endif %}
keep: ["{{ keys | steps }}"]
