prompts:
  - >-
    In this abstract animation the sphere keeps its speed, reflects off the rim like light off a mirror, and halts at the
    first {% if covers is defined %}coloured {% endif %}solid that it touches.
    {% if covers is defined %}It can pass under the black covers. Each hides either nothing or one fixed, two-sided
    mirror that is parallel to an edge of the board.{% endif %}
    {{ stock.go_on }}
  - >-
    {% if covers is defined %}The white shape moves as in a screensaver, with perfect bounces, until it meets another
    solid. It passes under the black roofs, and some of those have a mirror beneath them, set lengthwise or crosswise.
    These mirrors never move, and they reflect on both faces.
    {% else %}The white sphere moves as in a screensaver: straight lines and perfect bounces, until it meets another
    shape.{% endif %}
    {{ stock.go_on }}
  - >-
    A geometric study without friction or spin. At a wall the angle out equals the angle in, and contact with
    {% if covers is defined %}a coloured object ends the motion. A black cap may conceal a short, fixed wall, which runs
    along or across the board and works from either side.{% else %}any other object ends the motion.{% endif %}
    {{ stock.go_on }}
  - >-
    One shape glides over a plain board, rebounding evenly from its sides; it freezes on reaching one of the rest.
    {% if covers is defined %}The black lids do not count, since it slips beneath them. Under each is either empty space
    or a double-sided mirror, parallel to one of the sides, which stays as it is throughout.{% endif %}
    {{ stock.go_on }}
answer: >-
  The sphere {% if covers is not defined %}rebounds from the rim and {% endif %}stops against the
  {{ ending }}.
levels: [easy, medium, hard]
