agentic:
  exploratory_transition:
    short_walk: &landmarks [
      sofa, armchair, bookcase, potted_plant, fridge, cooker, sink, tool_chest, barrel, stepladder, filing_cabinet,
      water_cooler, noticeboard, fume_hood, pallet_rack, crate_stack, forklift, shed, bench, wheelbarrow, parasol,
      tractor, hay_bales, beach_hut, rowing_boat, boulder, postbox, telephone_box, wheelie_bin, ticket_machine,
      vending_machine,
    ]
  drift_resistance:
    long_walk: *landmarks
  return_revisit_consistency:
    round_trip: *landmarks
