# The review policy. Each closed round records it, and the dataset card prints it.

rounds: 10               # closed rounds for each case; never fewer than 10
accepting_reviewers: 2   # different reviewers who must accept a case's final content; never fewer than 2
counted_kinds: [person]  # of person, model and scripted; other verdicts are logged and change nothing
adjudicator: anyone      # who may settle a disagreement: anyone, or only an outsider to it

# These hold in every round, unless by_round says otherwise.
verdicts_per_case: 1     # reviewers that each case needs before a round can close
double_review: 0         # the share of groups that need two, such as 0.1; agreement is measured on those
blind_first: true        # at their first sight of a group in the app, a reviewer guesses before seeing the answer
pass_marks: {}           # the least scores for `accept`, such as {prompt_implicitness: 4}

by_round:
  1: {focus: "First impressions. Reject now what nothing would save: its replacement needs ten rounds."}
  2: {focus: "The media. Is everything that matters visible or audible, and free of artefacts?"}
  3: {focus: "The answer. Is it what really happens, and could a video show it?"}
  4: {focus: "The prompt. Does any word favour one outcome?"}
  5: {focus: "The twins. Do they differ in the deciding evidence, and in nothing else?"}
  6: {focus: "Shortcuts. Could one view, one frame or the sound alone settle it?"}
  7: {focus: "The scene. Does it show its category and its tags?"}
  8: {focus: "The wording. Is it clear to someone who has never seen the case? Later edits cost an extra round."}
  9: {focus: "Fit to publish. Are there faces, brands or private details, and is the credit right?"}
  10: {focus: "The last look. Would you defend this case in print?"}
