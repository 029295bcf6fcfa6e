prompts:
  - >-
    {{ stock.two_cameras }}
    The robot in view 1 draws back the rope end that it holds.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, the gripper hauls on its rope until it can go no further.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the near robot back away from the board, keeping hold of its rope.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The end that is pinched between the fingers is now pulled toward the first camera.
    {{ stock.both_views }}
answer: >-
  The rope that is tied to the {{ outcome }} is pulled straight, and the
  {% if lanes is defined and lanes > 2 %}others stay{% else %}other stays{% endif %} slack.
levels: [easy, medium, hard]
