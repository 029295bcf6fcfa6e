prompts:
  - >-
    {{ stock.two_cameras }}
    The robot in view 1 presses the button below it, which powers whatever its cable leads to.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Each button works one motor through its own lead, and the near gripper now comes straight down.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the first robot push the switch that it hovers over; the wiring decides what starts.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, one control is pressed, and current flows along its cable.
    {{ stock.both_views }}
answer: >-
  The {{ outcome }} rises, and the other
  {% if lanes is defined and lanes > 2 %}devices stay as they are{% else %}device stays as it is{% endif %}.
levels: [easy, medium, hard]
