prompts:
  - >-
    {% if lines is defined %}
    In this brake test, every driver holds a steady speed between the two white lines and brakes at the second. All
    brake equally hard. The {{ vehicle }} is the last to go.
    {% else %}
    The road is closed ahead of the {{ vehicle }}, whose driver holds the pedal and the wheel exactly as they are.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if lines is defined %}
    These four vehicles have identical brakes and tyres, and each driver brakes fully on reaching the second line. Now
    it is the turn of the {{ vehicle }}, which keeps its present speed until then.
    {% else %}
    In this road test the {{ vehicle }} has uniform deceleration and no steering.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if lines is defined %}
    A camera films a stopping trial. The vehicles are timed from one line to the next, where each starts to slow at
    the same rate. The {{ vehicle }} has yet to do so.
    {% else %}
    A roadside camera films a {{ vehicle }} near some roadworks. Its deceleration does not change.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if lines is defined %}
    The {{ vehicle }} is about to make an emergency stop from the second painted line, as the other three did. Its
    grip and brakes are the same as theirs, so only its speed at that line matters.
    {% else %}
    The driver of the {{ vehicle }} has seen the closure. The tyres keep the same grip throughout, and there is no
    swerving.
    {% endif %} {{ stock.go_on }}
answer: "The {{ vehicle }} {{ ending }}."
levels: [easy, medium, hard]
