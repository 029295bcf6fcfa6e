prompts:
  - >-
    {% if ball is defined %}
    Each tunnel is only one ball wide and was empty at the start. The shutters at their lower ends are about to open,
    so watch for the {{ ball }}.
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
    in. Their exits open next. Keep the {{ ball }} in mind.
    {% else %}
    On this sloping board nothing can overtake in the covered stretch. Its exit opens next.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if ball is defined %}
    A marble run {{ place | within }} has filled its narrow tunnels from empty, and is about to release the {{ ball }}
    along with all the rest.
    {% else %}
    A marble run {{ place | within }} is about to release what its narrow tunnel holds.
    {% endif %} {{ stock.go_on }}
answer: >-
  {% if ball is defined %}The {{ ball }} is the {{ ending }} to roll out of its tunnel.
  {% else %}The balls roll out of the tunnel in this order: {{ ending }}.{% endif %}
