prompts:
  - >-
    {{ stock.two_cameras }}
    The robot in view 1 moves the rod that it holds further in.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, the gripped knob is pushed toward the board.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the near robot drive its rod forward by a hand's width.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The stiff rod that is between the fingers is now thrust ahead.
    {{ stock.both_views }}
answer: >-
  The {{ outcome }} is pushed open, and the other
  {% if lanes is defined and lanes > 2 %}cabinets stay{% else %}cabinet stays{% endif %} shut.
levels: [easy, medium, hard]
