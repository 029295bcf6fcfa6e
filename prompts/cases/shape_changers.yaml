prompts:
  - >-
    Each robot in this cartoon has its own fixed rule: it turns each of the {{ shapes }} shapes into another of them, and never two shapes into the same one.
    The shape on the parachute goes through the {{ route | join(", then the ") }}, and what comes out lands on the ground. {{ stock.go_on }}
  - >-
    Watch what these robots make of the toys that fall into them. There are just {{ shapes }} shapes. A robot always treats a given one the same way, and different ones give different results.
    The toy now floating down will be fed to the {{ route | join(", then the ") }}. {{ stock.go_on }} Keep the {{ style }} style.
  - >-
    {{ stock.go_on }} The machines in this {{ style }} animation exchange {{ shapes }} shapes one for one, each by a rule of its own that never changes.
    The parachute's load is to pass through the {{ route | join(", and next the ") }}, before it drops to the ground.
answer: "What lands on the ground at the end is a {{ ending }}."
levels: [easy, medium, hard]
