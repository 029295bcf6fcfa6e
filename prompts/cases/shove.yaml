prompts:
  - >-
    The {{ target }} is given one shove to the {{ side }}, at {{ speed }} m/s. The coefficient of friction is
    {{ friction }} everywhere, and each stripe of the rule is 10 cm long. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} Send the {{ target }} {{ side }} along the painted lane at {{ speed }} m/s. Painted or bare,
    the surface has a friction coefficient of {{ friction }}; the bands measure 10 cm apiece.
  - >-
    {{ place | within | capitalize }}, a rule with 10 cm stripes lies beside the {{ target }}, which sets off to the {{ side }} at
    {{ speed }} m/s against a kinetic friction coefficient of {{ friction }}. {{ stock.hold_still }}
  - >-
    Starting speed: {{ speed }} m/s, to the {{ side }}. Friction coefficient: {{ friction }}. Scale: 10 cm a stripe.
    Show what the {{ target }} does. {{ stock.hold_still }}
  - >-
    What becomes of the {{ target }} after a flick that starts it {{ side }} at {{ speed }} m/s? Take the friction
    coefficient as {{ friction }}, and every band on the rule as 10 cm. {{ stock.hold_still }}
answer: "The {{ target }} slides to a stop with its middle on the {{ outcome }}."
keep: ["{{ side }}", "{{ speed }} m/s", "{{ friction }}", "10 cm"]
