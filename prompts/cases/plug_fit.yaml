prompts:
  - >-
    {{ stock.two_wrists }}
    The robot of view 1 takes the plug with the cross, whose pins point away from it. Without turning the plug, it
    pushes it into the one socket that it fits.
    {{ stock.every_view }}
  - >-
    {{ stock.two_wrists }}
    Have the first robot fit the plug that has a cross on its back. The plug is not rotated, and every pin must meet
    a hole.
    {{ stock.every_view }}
  - >-
    {{ stock.two_wrists }}
    View 1 shows the sockets and view 2 shows pins. The plug marked with a cross is pulled back, moved across
    without being turned, and pushed into the socket that takes it.
    {{ stock.every_view }}
  - >-
    {{ stock.two_wrists }}
    Only one socket accepts the pins of the plug with the cross, held the way it stands now. The first robot plugs
    it in there.
    {{ stock.every_view }}
answer: "The plug goes into the {{ outcome }}."
levels: [easy, medium, hard]
