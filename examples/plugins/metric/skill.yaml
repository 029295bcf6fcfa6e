# Add this to the end of your workspace's taxonomy/skills.yaml, and pack a new release.
exposure_inspector:
  role: diagnostic  # reported, and not scored; `observation` would count it in each case's score
  used: Every rollout must keep its exposure, and neither burn out nor fade to black.
  measurements: [no_clipping]
  score: no_clipping
