prompts:
  - >-
    {{ stock.two_cameras }}
    The peg is passed over the top, and the second robot fits it where it belongs.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    One gripper hands the peg across; the other seats it in the socket that matches.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the robots work together to assemble the peg with its counterpart.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The part in view 1 is lifted over, to be inserted in whichever opening takes it.
    {{ stock.both_views }}
answer: "The peg is seated in the {{ outcome }}."
