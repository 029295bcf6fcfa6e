prompts:
  - "The sound plays in step with the video, yet one moving object contradicts it. Circle that object in red."
  - "Play the video with its sound. Draw a red circle around the moving object that does not agree with what is heard."
answer: "The {{ silent | listed('and the') }}: it strikes its bottle and makes no sound."
keep: [red]
