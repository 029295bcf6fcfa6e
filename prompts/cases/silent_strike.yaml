prompts:
  - "The sound plays in step with the video, yet one moving object contradicts it. Draw a circle around that object."
  - "Play the video with its sound. Circle the moving object that does not agree with what is heard."
answer: "The {{ silent | listed('and the') }}: it strikes its bottle and makes no sound."
