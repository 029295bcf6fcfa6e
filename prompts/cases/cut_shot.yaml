prompts:
  - >-
    A white cue ball has been played at
    {% if balls is defined and balls > 1 %}one of two {{ ball }}s{% else %}the {{ ball }}{% endif %}. {{ stock.go_on }}
  - "This is a billiards exercise, with pens in place of pockets. {{ stock.go_on }}"
  - >-
    {{ "Three" if balls is defined and balls > 1 else "Two" }} balls of equal weight are on a level table, and one is
    already moving. {{ stock.go_on }}
  - "A practice shot is in progress {{ place | within }}. {{ stock.go_on }}"
answer: >-
  {% if balls is defined and balls > 1 %}One{% else %}The{% endif %} {{ ball }} is struck and rolls into the {{ ending }}.
levels: [easy, medium, hard]
