prompts:
  - >-
    The {{ target }} is given one shove to the {{ side }}, at {{ speed }} m/s. The coefficient of friction is
    {{ friction }} {% if sheet_friction is defined %}on wood and paint alike, but {{ sheet_friction }} on the two pale
    plastic sheets{% else %}everywhere{% endif %}. Each stripe of the rule is 10 cm long. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} Send the {{ target }} {{ side }} along the painted lane at {{ speed }} m/s. Painted or bare,
    the table has a friction coefficient of {{ friction }}{% if sheet_friction is defined %}, and the two pale plastic
    sheets have {{ sheet_friction }}{% endif %}. The bands on the rule measure 10 cm each.
  - >-
    {{ place | within | capitalize }}, a rule with 10 cm stripes lies beside the {{ target }}, which sets off to the
    {{ side }} at {{ speed }} m/s. The coefficient of kinetic friction is
    {{ friction }}{% if sheet_friction is defined %}, except on the two pale plastic sheets, where it is
    {{ sheet_friction }}{% endif %}. {{ stock.hold_still }}
  - >-
    Give the {{ target }} a single push, off to the {{ side }} at {{ speed }} m/s. The friction coefficient is
    {% if sheet_friction is defined %}{{ sheet_friction }} on the two pale plastic sheets and {{ friction }} everywhere
    else{% else %}{{ friction }}{% endif %}, and one stripe is 10 cm. {{ stock.hold_still }}
  - >-
    What becomes of the {{ target }} after a flick that starts it {{ side }} at {{ speed }} m/s? Take the friction
    coefficient as {{ friction }}{% if sheet_friction is defined %}, or {{ sheet_friction }} on the two pale plastic
    sheets{% endif %}, and every band on the rule as 10 cm. {{ stock.hold_still }}
answer: >-
  The {{ target }} slides to a stop with its middle on the {{ outcome }}.
keep:
  - "{{ side }}"
  - "{{ speed }} m/s"
  - "{{ friction }}"
  - "{{ sheet_friction | default(friction) }}"
  - "10 cm"
levels: [easy, medium, hard]
