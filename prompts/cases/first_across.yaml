prompts:
  - "A {{ one }} and a {{ another }} approach a crossroads that has no lights or signs. {{ stock.go_on }}"
  - "Two vehicles near an unmarked junction, and each keeps on as it has begun. {{ stock.go_on }}"
  - "A traffic camera watches two vehicles whose ways meet. There is no accident. {{ stock.go_on }}"
  - "This is an uncontrolled intersection, with traffic arriving from two directions. {{ stock.go_on }}"
answer: "The {{ ending }} crosses first, while the other vehicle halts and waits."
