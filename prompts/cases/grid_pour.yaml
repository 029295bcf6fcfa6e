prompts:
  - >-
    {{ stock.two_angles }}
    Two neighbouring sides of the tray each have a triangle, which marks the row of cups that runs away from it. The
    robot pours its beads where the two rows cross.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    Each view shows one triangle on the tray, at the end of a row of cups. Have the robot empty its scoop of beads
    into the one cup that is in both rows.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    A triangle on the side of the tray picks out the line of cups that starts above it, and there are two such
    triangles. The robot tips its beads into the cup where those lines meet.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    The robot has a scoop of beads for the cup that lines up with both of the triangles on the sides of the tray. It
    pours them now.
    {{ stock.both_views }}
answer: "The beads land in a {{ outcome }}."
levels: [easy, medium, hard]
