# The wording of cases that a planner designed, or that come from the library. The first prompt is what the prompt
# writer starts from, and it must leave in whatever `keep` lists. Without a writer, the prompts are used as they are.
prompts:
  - "From this view, {{ keys | steps }}. Film it as one continuous shot."
  - "Move the camera without a cut: {{ keys | steps }}."
keep: ["{{ keys | steps }}"]
