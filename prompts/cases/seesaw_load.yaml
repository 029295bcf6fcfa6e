prompts:
  - >-
    The {{ tins[0] }} weighs {{ grams[0] }} g and the {{ tins[1] }} weighs {{ grams[1] }} g. Let go of the seesaw, whose
    stripes are 5 cm each. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} A uniform beam with 5 cm bands is released from level, carrying {{ grams[0] }} g as the
    {{ tins[0] }} and {{ grams[1] }} g as the {{ tins[1] }}.
  - >-
    {{ place | within | capitalize }}, the plank is free to turn from now on. It is marked every 5 cm. Masses: {{ tins[0] }},
    {{ grams[0] }} g; {{ tins[1] }}, {{ grams[1] }} g. {{ stock.hold_still }}
  - >-
    Suppose that the {{ tins[0] }} has been filled to {{ grams[0] }} g, against {{ grams[1] }} g for the {{ tins[1] }}.
    How does the balance respond once it is unlocked? One stripe is 5 cm. {{ stock.hold_still }}
  - >-
    Show the first seconds after the pivot is freed, with a {{ grams[0] }} g {{ tins[0] }} and a {{ grams[1] }} g
    {{ tins[1] }} standing where they are on the 5 cm scale. {{ stock.hold_still }}
answer: "The {{ outcome }} end of the seesaw goes down, with the {{ low }} on it, and the other end rises."
keep: ["{{ tins[0] }}", "{{ grams[0] }} g", "{{ tins[1] }}", "{{ grams[1] }} g", "5 cm"]
