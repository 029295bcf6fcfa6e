prompts:
  - "In this abstract animation the sphere keeps its speed, reflects off the rim like light off a mirror, and halts at the first solid that it touches. {{ stock.go_on }}"
  - "The white sphere moves as in a screensaver: straight lines and perfect bounces, until it meets another shape. {{ stock.go_on }}"
  - "A geometric study without friction or spin. At a wall the angle out equals the angle in, and contact with any other object ends the motion. {{ stock.go_on }}"
  - "One shape glides over a plain board, rebounding evenly from its sides; it freezes on reaching one of the rest. {{ stock.go_on }}"
answer: "The sphere rebounds from the rim and stops against the {{ ending }}."
