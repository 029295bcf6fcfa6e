prompts:
  - >-
    {% if queue is defined %}
    The tunnel was empty, and the cars that drove in are now waiting inside, each in the lane by which it entered. The
    {{ vehicle }} will join the {{ queue }} queue. Then the traffic moves off, and everyone obeys the road markings.
    {% else %}
    A {{ vehicle }} nears a crossroads on a one-way street, and its driver obeys the road markings.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if queue is defined %}
    This is a traffic camera above a junction with marked lanes. The only cars in the tunnel are those you saw go in,
    and none has changed lanes since. The {{ vehicle }} picks the lane with the {{ 'fewest' if queue == 'shortest'
    else 'most' }} of them, and follows its arrow.
    {% else %}
    This is a traffic camera above a junction with marked lanes. The {{ vehicle }} has finished choosing one.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if queue is defined %}
    The driver of the {{ vehicle }} always takes the lane whose queue is {{ queue }}, and goes where its arrow points.
    All the queuing cars were seen entering the tunnel, where changing lanes is banned. They are about to pull away.
    {% else %}
    The junction ahead is clear, and the {{ vehicle }} is driven by the rules.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if queue is defined %}
    During a driving test, the {{ vehicle }} must take whichever lane has {{ 'fewest' if queue == 'shortest' else
    'most' }} cars in the tunnel, and obey its marking at the junction. The tunnel was clear at first, and nobody
    switches lanes inside it.
    {% else %}
    During a driving test, the {{ vehicle }} has got into lane for the next junction.
    {% endif %} {{ stock.go_on }}
answer: "The {{ vehicle }} {{ ending }} at the crossroads."
levels: [easy, medium, hard]
