prompts:
  - "Tip the {{ target }} over to the {{ side }}, and leave everything else as it is. {{ stock.hold_still }}"
  - "{{ stock.hold_still }} Push the {{ target }} onto its side, toward the {{ side }}. Change nothing else."
  - "{{ place | within | capitalize }}, make the {{ target }} topple to the {{ side }} without disturbing its neighbours. {{ stock.hold_still }}"
  - "Only the {{ target }} is to move: knock it down so that its top points {{ side }}. {{ stock.hold_still }}"
  - "Lay the {{ target }} flat with a nudge to the {{ side }}, while the rest of the {{ place }} stays put. {{ stock.hold_still }}"
answer: >-
  The {{ target }} ends up lying on its side, with its top to the {{ outcome }}. The {{ others | listed }}
  still {{ "stands" if others | length == 1 else "stand" }}, and nothing else moves.
keep: ["{{ target }}", "{{ side }}"]
