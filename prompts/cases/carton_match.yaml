prompts:
  - >-
    {{ stock.two_angles }}
    One carton is marked with a cross. The robot carries it to the mat that matches the label on that carton's
    opposite side.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    Every carton has a coloured label on one side, which says which mat it belongs on. Have the robot deliver only
    the carton with the cross.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    The robot picks up the carton that bears a cross, and sets it on the mat of the same colour as that carton's own
    label.
    {{ stock.both_views }}
  - >-
    {{ stock.two_angles }}
    Cartons are sorted onto mats by the colour of their labels. Only the one with a cross is due to go, and the
    robot moves it now.
    {{ stock.both_views }}
answer: "The carton is set down on the {{ outcome }}."
levels: [easy, medium, hard]
