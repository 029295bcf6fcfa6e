agentic:
  sliding: {slide_away: [puck]}
