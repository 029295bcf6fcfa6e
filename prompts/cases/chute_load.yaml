prompts:
  - "{{ stock.two_cameras }} The robot in view 1 lowers its {{ load }} and lets go. {{ stock.both_views }}"
  - >-
    {{ stock.two_cameras }}
    In the first view, the {{ load }} is set down on the chute below it.
    {{ stock.both_views }}
  - "{{ stock.two_cameras }} The near gripper puts what it holds straight down, and opens. {{ stock.both_views }}"
  - >-
    {{ stock.two_cameras }}
    Have the first robot set its {{ load }} onto the nearest slide.
    {{ stock.both_views }}
answer: "The {{ load }} slides into the {{ outcome }}."
levels: [easy, medium, hard]
