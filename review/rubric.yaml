# What the scores and decisions mean. The app and each sheet's gallery show this, and a model's pre-review is given it.

guide: >-
  Ask two things. Could someone find the answer from the prompt alone? Could they find it from the prompt and the media?
  A good case gets a no and then a yes. Where the text is meant to decide, ask instead whether it takes reasoning to
  get from the prompt to the answer. Exploratory, intentional, drift and revisit prompts may state their outcome.

# Add, remove or rename criteria at any time. Each is scored from 1 to 5, and its key is a column of the review sheets.
# `name` and `anchors` are optional. A closed round keeps the criteria that it had.
criteria:
  scene_complexity:
    name: Scene complexity
    anchors:
      1: Bare, or too crowded to read
      3: The subject and a little context
      5: A legible scene with real distractors
  reasoning_richness:
    name: Reasoning richness
    anchors:
      1: The answer is on show
      3: One step from the evidence
      5: Several cues must be joined
  condition_alignment:
    name: Condition alignment
    anchors:
      1: Prompt, media and answer disagree
      3: They agree, with some doubt left
      5: The media settle the answer exactly
  prompt_implicitness:
    name: Prompt implicitness
    anchors:
      1: The prompt states the answer
      3: It leans toward the answer
      5: It favours no outcome

decisions:
  accept: You would put your name to the case as it stands.
  revise: It can be mended. Make the change yourself, or say what is wrong and the next build rewrites the prompt.
  reject: Nothing would save it. Its twins go with it, and the next build refills their slot.
