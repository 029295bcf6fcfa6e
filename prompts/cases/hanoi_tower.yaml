prompts:
  - "A magnet is solving the Tower of Hanoi in the fewest possible moves, and goes on until it is done. {{ stock.go_on }}"
  - "These are the opening moves of a seven-move solution to the Tower of Hanoi; five remain. {{ stock.go_on }}"
  - "The stack must reach another peg, one disc at a time and never a larger on a smaller. The machine wastes no move, and finishes the job. {{ stock.go_on }}"
  - "An automatic player {{ place | within }} has begun a perfect game of Towers of Hanoi, which it will complete. {{ stock.go_on }}"
answer: "The whole tower is rebuilt on the {{ ending }} peg."
