prompts:
  - >-
    {{ stock.two_cameras }}
    The needle is pushed straight ahead through the eyelet, and the other robot draws it on.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    One gripper feeds its needle forward along its own length; the second takes the tip and pulls the cord after it.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the robots pass the cord through the board, keeping the needle on its present line.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The needle in view 1 goes in where it is aimed, and is then drawn out from the far side on the same line.
    {{ stock.both_views }}
answer: "The cord is threaded through the {{ outcome }}."
levels: [easy, medium, hard]
