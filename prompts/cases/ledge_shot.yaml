prompts:
  - >-
    The plunger sends the {{ target }} off the tower horizontally at {{ speed }} m/s. Every stripe, on the tower and on
    the rule, is 10 cm. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} Fire the {{ target }} horizontally from its ledge at {{ speed }} m/s. The trays hold sand,
    and each band measures 10 cm.
  - >-
    {{ place | within | capitalize }}, a launcher marked in 10 cm stripes shoots the {{ target }} out horizontally. Show the shot for a
    speed of {{ speed }} m/s. {{ stock.hold_still }}
  - >-
    Launch speed: {{ speed }} m/s, horizontally. Scale: 10 cm a stripe, upward and along. Follow the {{ target }} until
    it is still. {{ stock.hold_still }}
  - >-
    What happens when the spring kicks the {{ target }} away horizontally at {{ speed }} m/s? Ignore the air, and take
    all the bands as 10 cm long. {{ stock.hold_still }}
answer: "The {{ target }} flies in an arc and lands in the {{ outcome }}, where it stays."
keep: ["{{ speed }} m/s", "horizontally", "10 cm"]
