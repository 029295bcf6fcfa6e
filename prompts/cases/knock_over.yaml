prompts:
  - "Something happens to the {{ objects | listed('or the') }}. Show the event that makes this sound."
  - "Animate the picture so that it matches the sound. Keep the camera fixed."
answer: "The {{ fallen | listed('and the') }} falls over."
