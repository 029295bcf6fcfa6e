prompts:
  - >-
    {{ stock.two_cameras }}
    {% if tiles is defined and tiles %}Each tile carries a load the way that its arrow points. The{% else %}Both belts
    are running, and the{% endif %} robot in view 1 puts its parcel down.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, the parcel is set on the moving conveyor beneath it.
    {% if tiles is defined and tiles %}From there it follows the arrows, tile by tile.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The near gripper lowers its package and opens, while {% if tiles is defined and tiles %}every tile runs in the
    direction of its arrow.{% else %}the two conveyors run.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the first robot send its parcel off on the belt that it is above.
    {% if tiles is defined and tiles %}The arrow on each tile shows where that tile passes it next.{% endif %}
    {{ stock.both_views }}
answer: "The parcel is carried along and drops into the {{ outcome }}."
levels: [easy, medium, hard]
