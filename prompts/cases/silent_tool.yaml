prompts:
  - "Two robots take turns at their woodwork, and the track was recorded in step with them. Consider their tools. {{ stock.circle_it }}"
  - "{{ stock.circle_it }} Choose between the two tools; audio and video start together."
  - "A microphone ran alongside the camera {{ place | within }}, and should have caught both tools. {{ stock.circle_it }}"
  - "Each arm holds a tool for the same job, and picture and sound share one clock. Judge the tools. {{ stock.circle_it }}"
answer: "The {{ silent }}: it is seen at work and makes no sound."
keep: [red]
sound: "One tool is heard at work, from {{ heard_at }} s in. No other tool is heard."
