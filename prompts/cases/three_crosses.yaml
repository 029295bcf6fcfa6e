prompts:
  - >-
    {{ stock.three_angles }}
    Each block has three sides, and each camera sees one of them. The robot lifts the only block with a cross on all
    three.
    {{ stock.every_view }}
  - >-
    {{ stock.three_angles }}
    Just one of the three-sided blocks has a cross on every side. Have the robot pick it up.
    {{ stock.every_view }}
  - >-
    {{ stock.three_angles }}
    Every view shows a different side of each block. The robot takes out the block that shows a cross in all the
    views.
    {{ stock.every_view }}
  - >-
    {{ stock.three_angles }}
    Some sides of the triangular blocks are marked with a cross. The robot raises the one block that has no blank
    side.
    {{ stock.every_view }}
answer: "The robot lifts a {{ outcome }}."
levels: [easy, medium, hard]
