prompts:
  - >-
    The {{ target }} is given one shove to the {{ side }}, at {{ speed }} m/s. The coefficient of friction is
    {{ friction }} everywhere, and each stripe of the rule is 10 cm long. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} Send the {{ target }} {{ side }} along the painted lane at {{ speed }} m/s. Paint and
    {{ surface }} both have a friction coefficient of {{ friction }}; the black and white bands measure 10 cm apiece.
  - >-
    In this {{ place }}, a rule with 10 cm stripes lies beside the {{ target }}, which sets off to the {{ side }} at
    {{ speed }} m/s against a kinetic friction coefficient of {{ friction }}. {{ stock.hold_still }}
  - >-
    Starting speed: {{ speed }} m/s, to the {{ side }}. Friction coefficient: {{ friction }}. Scale: 10 cm a stripe.
    Show what the {{ target }} does on this {{ surface }}. {{ stock.hold_still }}
  - >-
    What becomes of the {{ target }} after a flick that starts it {{ side }} at {{ speed }} m/s? Take the friction
    coefficient as {{ friction }}, and every band on the rule as 10 cm. {{ stock.hold_still }}
answer: >-
  {% if outcome == "falls" %}The {{ target }} slides off the end of the {{ surface }} and falls.
  {% else %}The {{ target }} slides about {{ travel_cm }} cm and comes to rest on the {{ outcome }}.{% endif %}
keep: ["{{ side }}", "{{ speed }} m/s", "{{ friction }}", "10 cm"]
