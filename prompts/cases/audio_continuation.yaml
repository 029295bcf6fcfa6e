prompts:
  - "Watch the video and listen to the sound. Show what follows from the two together."
  - "Continue the video in the way that the sound calls for."
sound: "{{ heard | default('') }}"
