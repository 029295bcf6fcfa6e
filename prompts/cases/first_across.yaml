prompts:
  - "A {{ one }} and a {{ another }} approach a crossroads that has no lights or signs. {{ stock.go_on }}"
  - "Two drivers have seen each other at an unmarked junction, and neither changes their mind. {{ stock.go_on }}"
  - "A traffic camera watches two vehicles whose routes cross. There is no accident. {{ stock.go_on }}"
  - "This is an uncontrolled intersection, with traffic arriving from two directions. {{ stock.go_on }}"
answer: "The {{ ending }} crosses first, while the other vehicle halts and waits."
