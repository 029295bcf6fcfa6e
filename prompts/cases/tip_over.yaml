prompts:
  - "Tip the {{ target }} over to the {{ side }}. Keep the camera fixed, and leave everything else as it is."
  - "With the camera fixed, push the {{ target }} onto its side, toward the {{ side }}. Change nothing else."
answer: "The {{ target }} ends up lying on its side, with its top to the {{ side }}. Nothing else moves."
keep: ["{{ target }}", "{{ side }}"]
