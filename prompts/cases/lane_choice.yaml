prompts:
  - "A {{ vehicle }} nears a crossroads on a one-way street, and its driver obeys the road markings. {{ stock.go_on }}"
  - "This is a traffic camera above a junction with marked lanes. The {{ vehicle }} has finished choosing one. {{ stock.go_on }}"
  - "The junction ahead is clear, and the {{ vehicle }} is driven by the rules. {{ stock.go_on }}"
  - "During a driving test, the {{ vehicle }} has got into lane for the next junction. {{ stock.go_on }}"
answer: "The {{ vehicle }} {{ ending }} at the crossroads."
