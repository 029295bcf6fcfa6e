prompts:
  - "This is an honest shell game, worked by rods from above. The shuffle is over, and all {{ 'four' if cups is defined and cups == 4 else 'three' }} cups are about to be raised. {{ stock.go_on }}"
  - "{{ 'Four' if cups is defined and cups == 4 else 'Three' }} cups on rods have finished changing places; next they all go up together. {{ stock.go_on }}"
  - "A machine plays cups and ball, with no trickery. What remains is to lift every cup. {{ stock.go_on }}"
  - "Keep track of the {{ ball }}. After the swaps shown, the rods pull all the cups straight up. {{ stock.go_on }}"
answer: "The cups rise, and the {{ ball }} is under the {{ ending }} one."
levels: [easy, medium, hard]
