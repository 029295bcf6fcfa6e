# What to build. The options of `casewright build` are saved here.
build:
  seed: 0             # keep it private: it can regenerate every answer
  preset: demo        # quotas, from taxonomy/presets.yaml
  suites:             # a list such as [agentic, ADR]; left empty, all that have a quota or a count
  counts: {}          # cases in a suite, in place of the preset's, such as {ADR: 20}
  difficulty: [easy, medium, hard]  # simulated groups take these levels in turn; name one twice to double its share
  spares: 0           # extra groups in each category, to review from the start
  quality: standard   # draft, standard or high
  sources: [sim]      # any of library, generated and sim; the first that can show a category serves it
  speech: false       # whether the simulator also makes cases with a spoken constraint; needs the `speech` extra
  renderer: auto      # scalar, vector, cuda, or auto, which is scalar except at high quality
  max_attempts: 30    # candidates tried for one slot
  quotas: {}          # cases in a category, where more than the preset's, such as {ADR: {machinery: 6}}
  where: {}           # a theme: the only values that new scenes may have, such as {environment: [kitchen, office]}

# What `casewright audit` runs as well as its usual checks.
audit:
  checks: []          # names of further checks, such as [entailment] or those of a plug-in

# For the dataset card: what only you can state. Whatever is left empty appears there as not stated.
dataset:
  title:
  description:
  authors:            # in square brackets, each in quotes as it should be cited
  contact:            # where to report a faulty case
  date:               # of publication, such as 2027-03-15
  license:            # a Hub licence id, such as cc-by-4.0
  license_link:       # only for a licence that the Hub does not list
  repo:               # ORG/NAME on the Hub, for the loading code and the citation
  paper:              # its address
  citation:           # BibTeX, in place of the entry that is made from the above
  uses:               # what it is meant to measure, and what it should not be used for
  limitations:        # beyond those that the card works out
  biases:             # what is over- or under-represented
  personal_information:  # faces, voices or other personal data, or that there is none
  social_impact:
  synthetic:          # true or false, for imported media: whether any of it is synthetic

# What a release holds. The options of `casewright release` are saved here.
release:
  answers: together   # with the cases; or withheld; or ORG/NAME, for a private or gated repository of their own
  ablations: false    # configs with each input removed, and with the sound swapped between twins
  attributes: []      # attributes to publish with the answers, beside difficulty
  named_reviewers:    # those who have agreed to be named, in square brackets; all others have pseudonyms

# How to run. Nothing here changes a case.
run:
  workers:            # left empty, one for each core
  budget:             # a hard cap on all that this workspace spends on model services

# To use models, add a `models:` section here. Casewright's examples/ folder has three to copy.
