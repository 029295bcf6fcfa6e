prompts:
  - "One thing in the video goes against what is heard. Circle it in red."
  - "Play the video with its sound. Draw a red circle around whatever does not agree with the sound."
keep: ["red"]
sound: "{{ heard | default('') }}"
