prompts:
  - >-
    Draw the pendulum {{ angle }} degrees to the {{ side }} and {% if speed is defined %}push the bob back down its arc
    at {{ speed }} m/s. Each stripe on its light rod is 5 cm{% else %}release it from rest{% endif %}. Each stripe of
    the arc spans 10 degrees, and the hinged discs weigh almost nothing. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} The bob is lifted on the {{ side }}, to {{ angle }} degrees from the vertical, and then
    {% if speed is defined %}thrown down its arc at {{ speed }} m/s. Its light rod has 5 cm bands{% else %}let
    go{% endif %}. The scale is banded every 10 degrees, and its markers are hinged and very light.
  - >-
    {{ place | within | capitalize }}, start the pendulum {{ angle }} degrees out to the {{ side }},
    {% if speed is defined %}with the bob already moving inward at {{ speed }} m/s. The rod is light, and marked every 5
    cm{% else %}with no push{% endif %}. Light, hinged tabs lie in its plane, and the marks on the arc are 10 degrees
    each. {{ stock.hold_still }}
  - >-
    Pull the weight {{ angle }} degrees to the {{ side }}, {% if speed is defined %}send it swinging back at {{ speed }}
    m/s{% else %}let it go{% endif %}, and show what happens to the light, hinged markers. One stripe is 10 degrees on
    the scale{% if speed is defined %}, and 5 cm on the light rod{% endif %}. {{ stock.hold_still }}
  - >-
    What follows if the hanging ball is taken {{ angle }} degrees to the {{ side }} and {% if speed is defined %}flung
    back along its path at {{ speed }} m/s{% else %}set loose{% endif %}? Friction is slight, the discs are hinged and
    light, and one band on the protractor is 10 degrees. {% if speed is defined %}The rod weighs next to nothing, and
    has 5 cm bands.{% endif %} {{ stock.hold_still }}
answer: >-
  {% if last is defined %}The highest flag that the bob knocks flat is the {{ last }}. Any below it are flat too, and
  any above it still stand.{% else %}The bob knocks the {{ down | listed }} flat. It never reaches the
  {{ standing | listed }}.{% endif %}
keep:
  - "{{ angle }} degrees"
  - "{{ side }}"
  - "10 degrees"
  - "hinged"
  - "{% if speed is defined %}{{ speed }} m/s{% else %}{{ angle }} degrees{% endif %}"
  - "{% if speed is defined %}5 cm{% else %}{{ angle }} degrees{% endif %}"
levels: [easy, medium, hard]
