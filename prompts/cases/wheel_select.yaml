prompts:
  - >-
    {{ stock.two_angles }}
    {% if wheels > 1 %}The gear wheels are the same size and mesh with each other. {% endif %}The robot turns the
    wheel in view 1 until the cross reaches the pointer on that side. The dot that then stands at the pointer in
    view 2 is the new setting.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    {% if wheels > 1 %}The gear wheels are the same size and mesh with each other. {% endif %}Have the robot bring
    the cross round to the black triangle on its side of the frame, which brings one of the coloured dots to the
    triangle on the other side.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    {% if wheels > 1 %}The gear wheels are the same size and mesh with each other. {% endif %}To choose a setting,
    the cross in view 1 is turned to its pointer, and the setting is read at the pointer in view 2. The robot does
    this now.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    {% if wheels > 1 %}The gear wheels are the same size and mesh with each other. {% endif %}The robot grips the
    knob and turns it until the cross lines up with the triangle next to its wheel. The triangle on the reverse
    then shows the setting.
    {{ stock.both_views }}
answer: "A {{ outcome }} stops at the pointer in view 2."
levels: [easy, medium, hard]
