prompts:
  - "The road is closed ahead of the {{ vehicle }}, whose driver holds the pedal and the wheel exactly as they are. {{ stock.go_on }}"
  - "In this road test the {{ vehicle }} has uniform deceleration and no steering. {{ stock.go_on }}"
  - "A roadside camera films a {{ vehicle }} near some roadworks. Its deceleration does not change. {{ stock.go_on }}"
  - "The driver of the {{ vehicle }} has seen the closure. The tyres keep the same grip throughout, and there is no swerving. {{ stock.go_on }}"
answer: "The {{ vehicle }} {{ ending }}."
