prompts:
  - >-
    {{ stock.two_cameras }}
    Both belts are running, and the robot in view 1 puts its parcel down.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, the parcel is set on the moving conveyor beneath it.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The near gripper lowers its package and opens, while the two conveyors run.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the first robot send its parcel off on the belt that it is above.
    {{ stock.both_views }}
answer: "The parcel is carried along and drops into the {{ outcome }}."
