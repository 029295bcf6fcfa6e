prompts:
  - >-
    {{ stock.three_angles }}
    Each camera can see into one of three booths. For every arrow in the booths, the robot moves the pawn one space
    in the direction in which that arrow points on the table.
    {{ stock.every_view }}
  - >-
    {{ stock.three_angles }}
    The arrows lie flat in three booths, one booth to each view. Each sends the pawn to the next space in the
    direction that it really points. Have the robot make all the moves.
    {{ stock.every_view }}
  - >-
    {{ stock.three_angles }}
    The robot steps the pawn once for each arrow on the floors of the three booths, always to the neighbouring space
    and parallel to that arrow.
    {{ stock.every_view }}
  - >-
    {{ stock.three_angles }}
    Every arrow in the three booths is one move of the pawn: a single space, the way that the arrow points across
    the table. The robot plays them all, starting with view 1.
    {{ stock.every_view }}
answer: "The pawn ends on a {{ outcome }}."
levels: [easy, medium, hard]
