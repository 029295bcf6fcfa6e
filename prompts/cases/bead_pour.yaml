prompts:
  - >-
    {{ stock.two_cameras }}
    The robot in view 1 tips its cup of {{ load }} forward.
    {% if gates is defined and gates %}The board slopes down to the partition, and its gates are fixed.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, the {{ load }} are poured out onto the {% if gates is defined and gates %}sloping board below
    them, whose gates stay as they are set.{% else %}chute below them.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    The near gripper turns its wrist until the cup is empty.
    {% if gates is defined and gates %}The channels fall toward the partition, and no gate moves.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the first robot pour all of its {{ load }} where it stands.
    {% if gates is defined and gates %}They roll downhill, steered by the fixed gates.{% endif %}
    {{ stock.both_views }}
answer: "The {{ load }} run into the {{ outcome }}."
levels: [easy, medium, hard]
