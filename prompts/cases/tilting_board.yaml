prompts:
  - >-
    Slowly tilt the board to {{ angle }} degrees, {{ side }} end down. Its rubber lets nothing slip, and each block is
    one solid piece, painted in equal squares. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} The motor gently lowers the {{ side }} end of the plank until it slopes at {{ angle }}
    degrees. The solid blocks cannot slip, and their chequers are all one size.
  - >-
    {{ place | within | capitalize }}, three solid blocks with a square pattern are on a surface too rough to slip on.
    Ease it to {{ angle }} degrees, downhill to the {{ side }}. {{ stock.hold_still }}
  - >-
    The board gradually reaches a slope of {{ angle }} degrees, with its {{ side }} end low, and nothing can slip on it.
    Show how each solid block responds, taking its squares as true squares. {{ stock.hold_still }}
  - >-
    These solid, chequered pieces are on a non-slip shelf. Turn it gradually to {{ angle }} degrees, with its {{ side }}
    side dipping. {{ stock.hold_still }}
answer: >-
  {% if last is defined %}The last block to topple is the {{ last }}. Any that is less steady falls before it, and any
  that is steadier
  does not.{% else %}The {{ down | listed }} {{ "topples" if down | length == 1 else "topple" }}, and
  the {{ standing | listed }} {{ "does" if standing | length == 1 else "do" }} not.{% endif %}
keep:
  - "{{ angle }} degrees"
  - "{{ side }}"
  - "slip"
  - "solid"
levels: [easy, medium, hard]
