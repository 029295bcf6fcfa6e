prompts:
  - >-
    {{ stock.two_cameras }}
    The robot in view 1 pushes its brush straight ahead, through the slot.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    In the first view, the {{ spill }} are swept forward under the board.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    Have the near robot clear away the {{ spill }} with one forward stroke.
    {{ stock.both_views }}
  - >-
    {{ stock.two_cameras }}
    One long push of the broom now cleans the near side of the table.
    {{ stock.both_views }}
answer: "The {{ spill }} are swept onto the {{ outcome }}."
