prompts:
  - "In this abstract animation two solids circle at constant speeds, and both halt when they touch. {{ stock.go_on }}"
  - "The {{ chaser }} and the {{ leader }} each keep a steady pace round the track. Contact freezes them. {{ stock.go_on }}"
  - "Two shapes orbit on a ring of four colours, neither speeding up nor slowing down, until they meet. {{ stock.go_on }}"
  - "A geometric motion study: uniform circular movement, which ends at the first collision. {{ stock.go_on }}"
answer: "The {{ chaser }} catches up with the {{ leader }} on the {{ ending }} of the ring."
