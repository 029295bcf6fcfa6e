prompts:
  - "The tunnel is only one ball wide, and the shutter at its lower end is about to open. {{ stock.go_on }}"
  - "Three balls wait in single file under the cover, until the brass door sinks a moment from now. {{ stock.go_on }}"
  - "On this sloping board nothing can overtake in the covered stretch. Its exit opens next. {{ stock.go_on }}"
  - "A marble run {{ place | within }} is about to release what its narrow tunnel holds. {{ stock.go_on }}"
answer: "The balls roll out of the tunnel in this order: {{ ending }}."
