prompts:
  - "Move the {{ target }} until it is {{ 'fully ' if goal != 'half open' }}{{ goal }}, and touch nothing else. {{ stock.hold_still }}"
  - "{{ stock.hold_still }} {{ place | within | capitalize }}, move the {{ target }} so that it is {{ 'wide ' if goal == 'open' }}{{ goal }}. All the rest stays as it is."
  - "One thing changes {{ place | within }}: the {{ target }} moves smoothly until it is {{ 'completely ' if goal != 'half open' }}{{ goal }}. {{ stock.hold_still }}"
  - "Find the {{ target }} and work it so that it ends up {{ goal }}{{ ', right to its stop' if goal != 'half open' }}. Disturb no other part. {{ stock.hold_still }}"
  - "Without shifting the {{ whole }} or anything near, get the {{ target }} {{ goal }}{{ ' as far as it goes' if goal != 'half open' }}. {{ stock.hold_still }}"
answer: >-
  The {{ target }} goes from {{ start }} to {{ outcome }}.
  {% for state in ("open", "shut") %}{% set parts = others | dictsort | selectattr(1, "eq", state) | map("first") | list %}
  {% if parts %}The {{ parts | listed }} {{ "stays" if parts | length == 1 else "stay" }} {{ state }}.{% endif %}{% endfor %}
  Nothing else moves, not even the {{ loose }}.
keep: ["{{ target }}", "{{ goal }}"]
