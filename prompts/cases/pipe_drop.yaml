prompts:
  - "{{ stock.two_cameras }} The robot in view 1 lets go of the {{ load }}. {{ stock.both_views }}"
  - >-
    {{ stock.two_cameras }}
    In the first view, the gripper opens and the {{ load }} is free to drop.
    {{ stock.both_views }}
  - "{{ stock.two_cameras }} Now the fingers that hold the {{ load }} above a funnel part. {{ stock.both_views }}"
  - "{{ stock.two_cameras }} Have the near robot release its {{ load }} right where it is. {{ stock.both_views }}"
answer: "The {{ load }} ends up in the {{ outcome }}."
levels: [easy, medium, hard]
