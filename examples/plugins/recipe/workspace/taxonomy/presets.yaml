slides:
  agentic: {sliding: 1}
