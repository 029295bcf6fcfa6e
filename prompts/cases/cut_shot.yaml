prompts:
  - "A white cue ball has been played at the {{ ball }}. {{ stock.go_on }}"
  - "This is a billiards exercise, with pens in place of pockets. {{ stock.go_on }}"
  - "Two balls of equal weight are on a level table, and one is already moving. {{ stock.go_on }}"
  - "A practice shot is in progress {{ place | within }}. {{ stock.go_on }}"
answer: "The {{ ball }} is struck and rolls into the {{ ending }}."
