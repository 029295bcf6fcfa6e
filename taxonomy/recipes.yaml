MSR:
  loading:
    pipe_drop: [ball]
