# Copy this file to prompts/cases/ in the workspace. A prompt can use a case's `setup`, and the answer its `result` too.
prompts:
  - "A ball rolls across a court in the {{ place }}, seen from above. {{ stock.go_on }}"
  - "An overhead camera films a court in the {{ place }}. Nobody touches the ball. {{ stock.go_on }}"
  - "The ball on this court keeps its speed and its direction. {{ stock.go_on }}"
answer: "The ball rolls into the {{ colour }} goal."
