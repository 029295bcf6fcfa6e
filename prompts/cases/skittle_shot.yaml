prompts:
  - "A white ball is rolling across the table in a game of skittles. {{ stock.go_on }}"
  - "This is one turn at table skittles, filmed {{ place | within }}. {{ stock.go_on }}"
  - "Someone out of shot has just bowled. {{ stock.go_on }}"
  - "The skittles are set up, and the shot is under way. {{ stock.go_on }}"
answer: "The ball knocks down the {{ ending }}."
