# Cases in each category. A quota rounds up to whole twin groups, and `--count` is shared out in these proportions.

demo:
  agentic:
    exploratory_transition: 1
    intentional_transition: 1
    physical_transition: 2
    drift_resistance: 1
    return_revisit_consistency: 1
    offscreen_evolution: 1
  MSR: {loading: 4}
  ADR: {contact: 2}
  VDR: {physics: 2}
  AVIR: {cues: 4}

# No quotas of its own. A workspace that `library add` creates has this, and builds only what its library serves.
empty: {}

# The 330 cases of HarnessEval-W (arXiv 2608.16859).
agentic: &agentic
  agentic:
    exploratory_transition: 108
    intentional_transition: 51
    physical_transition: 66
    drift_resistance: 34
    return_revisit_consistency: 34
    offscreen_evolution: 37

# The 517 cases of MiniMax-H3-Reason (arXiv 2609.18323). The suite totals are the paper's. The subcategory counts
# are one of several splits that fit its percentages.
omni: &omni
  MSR: &views {threading: 8, pouring: 12, loading: 20, assembly: 20, arrangement: 23, control: 21, deformation: 17,
               transport: 23, articulation: 26, cleaning: 30}
  ADR: {nature: 11, vocalizations: 48, music: 12, alerts: 26, contact: 32, machinery: 17}
  VDR: {traffic: 8, memory: 9, animals: 11, humans: 34, synthetic: 19, physics: 8, cartoons: 5, puzzles: 6}
  AVIR: {activities: 21, making: 21, cues: 10, animation: 9, animals: 10}

paper:
  <<: [*agentic, *omni]

# All that the simulator serves: its part of `paper`, and the three-view suite.
simulated:
  <<: *agentic
  MSR: *views
  MSR3: {selection: 24, navigation: 24}
  ADR: {nature: 11, music: 12, alerts: 26, contact: 32, machinery: 17}
  VDR: {traffic: 8, memory: 9, synthetic: 19, physics: 8, cartoons: 5, puzzles: 6}
  AVIR: {making: 21, cues: 10, animation: 9}
