prompts:
  - >-
    {{ stock.two_cameras }}
    {% if layered is defined and layered %}The loose block is handed across to fill its own gap in the row, which
    rises by one layer from each place to the next.{% else %}The loose block, the shortest or the tallest of its set,
    is handed across to extend the row by height.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    {% if layered is defined and layered %}One gripper hands its block across; the other sets it down so that
    neighbouring places differ by exactly one layer.{% else %}One gripper hands its block across; the other sets it at
    the end of the row that keeps the heights in order.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    {% if layered is defined and layered %}Have the robots put this missing step where it belongs in the staircase.
    Each step is one layer higher than the last.{% else %}Have the robots complete the staircase with the missing
    step, which is either its lowest or its highest.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    {% if layered is defined and layered %}The piece in view 1 is lifted over to the place that its number of layers
    calls for, in a line that counts up by ones.{% else %}The piece in view 1 is lifted over and added to the line, so
    that all stay sorted by size.{% endif %}
    {{ stock.both_views }}
answer: "The loose block is stood on the {{ outcome }}."
levels: [easy, medium, hard]
