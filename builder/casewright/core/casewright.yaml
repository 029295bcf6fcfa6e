# What to build. The options of `casewright build` are saved here.
build:
  seed: 0             # keep it private: it can regenerate every answer
  preset: demo        # quotas, from taxonomy/presets.yaml
  suites:             # a list such as [agentic, ADR]; left empty, all of the preset's
  counts: {}          # cases in a suite, in place of the preset's, such as {ADR: 20}
  spares: 0           # extra groups in each category, to review from the start
  quality: standard   # draft, standard or high
  sources: [sim]      # any of library, generated and sim; the first that can show a category serves it
  speech: false       # whether the simulator also makes cases with a spoken constraint; needs the `speech` extra
  renderer: auto      # scalar, vector, cuda, or auto for the quickest that works here
  max_attempts: 30    # candidates tried for one slot
  quotas: {}          # cases in a category, where more than the preset's, such as {ADR: {machinery: 6}}

# For the dataset card. Whatever is left empty appears there as not stated.
dataset:
  title:
  description:
  authors: []
  license:            # a Hub licence id, such as cc-by-4.0

# How to run. Nothing here changes a case.
run:
  workers:            # left empty, one for each core
  budget:             # a hard cap on all that this workspace spends on model services

# To use models, add a `models:` section here. Casewright's examples/ folder has three to copy.
