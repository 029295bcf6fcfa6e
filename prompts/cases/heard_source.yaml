prompts:
  - "Something in this picture makes the sound. Show that happening, and leave the rest as it is."
  - "Animate the picture so that it matches the sound. Keep the camera fixed."
sound: "{{ outcome }}"
