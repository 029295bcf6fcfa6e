prompts:
  - >-
    {{ stock.two_cameras }}
    The robot in view 1 moves sideways against the lever and pushes it over; the gears share its shaft.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, the gripper presses the lever away from itself, which drives the gear behind it.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the near robot nudge the handle sideways from where it stands, turning the gear train.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The fingers beside the lever now shove it across, and its axle turns the first of the gears.
    {{ stock.both_views }}
answer: "The pointer swings to the {{ outcome }}."
