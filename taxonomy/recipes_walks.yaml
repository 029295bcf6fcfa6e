agentic:
  exploratory_transition:
    short_walk: &landmarks [sofa, bookcase, fridge, cooker, tool_chest, barrel, potted_plant]
  drift_resistance:
    long_walk: *landmarks
  return_revisit_consistency:
    round_trip: *landmarks
