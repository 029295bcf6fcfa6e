prompts:
  - "Slide the {{ target }} to the {{ side }}. {{ stock.hold_still }}"
answer: "The {{ target }} ends up further to the {{ outcome }}, and the bottle has not moved."
