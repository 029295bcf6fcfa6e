prompts:
  - >-
    {{ stock.two_wrists }}
    Cords are threaded back and forth through the eyelets of a board, and each ends in a weight. The robot of view 1
    pulls the ring.
    {{ stock.every_view }}
  - >-
    {{ stock.two_wrists }}
    Each weight is tied to its own cord, which runs straight from eyelet to eyelet and changes sides at each. Have
    the first robot draw out the cord that has the ring.
    {{ stock.every_view }}
  - >-
    {{ stock.two_wrists }}
    The board is laced with separate cords, one for each weight, that pass through it at the eyelets. The first
    robot grips the ring and pulls.
    {{ stock.every_view }}
  - >-
    {{ stock.two_wrists }}
    Every cord starts at a knot or at the ring, is threaded through the board, and is tied to a weight. The gripper
    in view 1 tugs on the ring.
    {{ stock.every_view }}
answer: "The {{ outcome }} is lifted, and no other moves."
levels: [easy, medium, hard]
