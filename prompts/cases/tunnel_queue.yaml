prompts:
  - >-
    {% if ball is defined %}
    The tunnels are too narrow for overtaking, and hold nothing but what the dispenser has sent them. Their shutters
    are about to drop. What is the place of the {{ ball }} in its queue?
    {% else %}
    The tunnel is only one ball wide, and the shutter at its lower end is about to open.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if ball is defined %}
    The balls wait in single file under the covers, which hid nothing when the clip began. A moment from now the brass
    doors sink, and the {{ ball }} takes its turn.
    {% else %}
    Three balls wait in single file under the cover, until the brass door sinks a moment from now.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if ball is defined %}
    On this sloping board nothing can overtake in the covered stretches, and they hold only the balls that you saw go
    in. The {{ ball }} is somewhere among them when the doors sink.
    {% else %}
    On this sloping board nothing can overtake in the covered stretch. Its exit opens next.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if ball is defined %}
    A marble run {{ place | within }} has filled its narrow tunnels from empty, and is about to release what they hold. Think
    back to when the {{ ball }} went in.
    {% else %}
    A marble run {{ place | within }} is about to release what its narrow tunnel holds.
    {% endif %} {{ stock.go_on }}
answer: >-
  {% if ball is defined %}The {{ ball }} is the {{ ending }} to roll out of its tunnel.
  {% else %}The balls roll out of the tunnel in this order: {{ ending }}.{% endif %}
levels: [easy, medium, hard]
