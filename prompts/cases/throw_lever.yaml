prompts:
  - "Throw the {{ target }} to the {{ goal }}, and touch no other. {{ stock.hold_still }}"
  - "{{ stock.hold_still }} Swing the {{ target }} over until it meets its {{ goal }} stop. The rest of the bank stays as it is."
  - "{{ place | within | capitalize }}, one control changes: the {{ target }} goes all the way {{ goal }}. {{ stock.hold_still }}"
  - "Find the {{ target }} by its knob and leave it leaning {{ goal }}, without disturbing anything nearby. {{ stock.hold_still }}"
answer: >-
  The {{ target }} swings from the {{ start }} to the {{ outcome }}.
  {% for name, side in others | dictsort %}The {{ name }} still leans {{ side }}. {% endfor %}
  Nothing else moves, not even the {{ loose }}.
keep: ["{{ target }}", "{{ goal }}"]
