prompts:
  - >-
    {{ stock.two_cameras }}
    The peg is passed over the top, and the second robot fits it where it belongs.
    {% if turned is defined and turned %}It may be rotated, but its white face stays up.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    One gripper hands the peg across; the other seats it in the socket that matches.
    {% if turned is defined and turned %}The peg can be turned about the vertical, and is never flipped
    over.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the robots work together to assemble the peg with its counterpart.
    {% if turned is defined and turned %}They may spin it round, but must keep the same end on top.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The part in view 1 is lifted over, to be inserted in whichever opening takes it.
    {% if turned is defined and turned %}It is twisted as needed, without being turned upside down.{% endif %}
    {{ stock.both_views }}
answer: "The peg is seated in the {{ outcome }}."
levels: [easy, medium, hard]
