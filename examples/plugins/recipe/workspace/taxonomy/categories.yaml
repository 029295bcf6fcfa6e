agentic:
  sliding: {about: Slide one thing and leave the other., needs: [target, support, fixed_camera], hides: null}
