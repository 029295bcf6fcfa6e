prompts:
  - >-
    {{ stock.two_cameras }}
    The loose block, the shortest or the tallest of its set, is handed across to extend the row by height.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    One gripper hands its block across; the other sets it at the end of the row that keeps the heights in order.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the robots complete the staircase with the missing step, which is either its lowest or its highest.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The piece in view 1 is lifted over and added to the line, so that all stay sorted by size.
    {{ stock.both_views }}
answer: "The loose block is stood on the {{ outcome }}."
