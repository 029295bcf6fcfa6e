prompts:
  - >-
    {{ stock.two_cameras }}
    The robot in view 1 pushes its brush {% if lines is defined and lines %}along the line that it stands on, straight
    over every crossing and{% else %}straight ahead,{% endif %} through the slot.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, the {{ spill }} are swept forward under the board.
    {% if lines is defined and lines %}The brush keeps to its own line wherever another crosses it.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the near robot clear away the {{ spill }} with one {% if lines is defined and lines %}stroke that follows the
    line beneath the brush, and never turns off it.{% else %}forward stroke.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    One long push of the broom now cleans the near side of the table.
    {% if lines is defined and lines %}It tracks the line that it starts on, through all the crossings, and on past
    the slot.{% endif %}
    {{ stock.both_views }}
answer: "The {{ spill }} are swept onto the {{ outcome }}."
levels: [easy, medium, hard]
