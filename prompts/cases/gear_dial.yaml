prompts:
  - >-
    {{ stock.two_cameras }}
    {% if crank is defined and crank %}The robot in view 1 turns the white crank along the arrow, as far as its tip.
    The brass gears share one shaft through the partition, and all gears are the same size.{% else %}The robot in view
    1 moves sideways against the lever and pushes it over; the gears share its shaft.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    {% if crank is defined and crank %}In the first view, the gripper winds the handle round to the end of the curved
    arrow. The gears are all alike, and one axle joins the two brass ones.{% else %}In the first view, the gripper
    presses the lever sideways, away from the side where it waits, which drives the gear behind it.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    {% if crank is defined and crank %}Have the near robot take the crank and follow the arrow from tail to head.
    Every gear has as many teeth, and the brass pair is fixed to a single shaft.{% else %}Have the near robot nudge
    the handle sideways from where it stands, turning the gear train.{% endif %}
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    {% if crank is defined and crank %}The curved arrow shows which way the crank is turned, and how far. All the
    gears are equal in size, and the brass ones sit on the two ends of one axle.{% else %}The fingers beside the lever
    now shove it across, and its axle turns the first of the gears.{% endif %}
    {{ stock.both_views }}
answer: "The pointer swings to the {{ outcome }}."
levels: [easy, medium, hard]
