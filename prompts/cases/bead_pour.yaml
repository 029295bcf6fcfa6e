prompts:
  - "{{ stock.two_cameras }} The robot in view 1 tips its cup of {{ load }} forward. {{ stock.both_views }}"
  - >-
    {{ stock.two_cameras }}
    In the first view, the {{ load }} are poured out onto the chute below them.
    {{ stock.both_views }}
  - "{{ stock.two_cameras }} The near gripper turns its wrist until the cup is empty. {{ stock.both_views }}"
  - >-
    {{ stock.two_cameras }}
    Have the first robot pour all of its {{ load }} where it stands.
    {{ stock.both_views }}
answer: "The {{ load }} run into the {{ outcome }}."
