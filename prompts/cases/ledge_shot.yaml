prompts:
  - >-
    The plunger sends the {{ target }} off horizontally at {{ speed }} m/s. {% if slowing is defined %}On its way to the
    edge, the carpet slows it by {{ slowing }} m/s every second.{% endif %} Every stripe in the picture is 10 cm.
    {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} Fire the {{ target }} horizontally at {{ speed }} m/s. {% if slowing is defined %}It loses
    {{ slowing }} m/s each second for as long as it is on the carpeted deck.{% endif %} The trays hold sand, and each
    band measures 10 cm.
  - >-
    {{ place | within | capitalize }}, a launcher marked in 10 cm stripes shoots the {{ target }} out horizontally. Show
    the shot for a starting speed of {{ speed }} m/s. {% if slowing is defined %}The carpet on the deck takes
    {{ slowing }} m/s off that speed each second.{% endif %} {{ stock.hold_still }}
  - >-
    The {{ target }} is launched horizontally at {{ speed }} m/s{% if slowing is defined %}, and slows by {{ slowing }}
    m/s every second until it leaves the carpet{% endif %}. One stripe is 10 cm, both upward and along. Follow it until
    it is still. {{ stock.hold_still }}
  - >-
    What happens when the spring kicks the {{ target }} away horizontally at {{ speed }} m/s?
    {% if slowing is defined %}The carpet slows it by {{ slowing }} m/s per second.{% endif %} Ignore the air, and take
    all the bands as 10 cm long. {{ stock.hold_still }}
answer: >-
  The {{ target }} flies in an arc and lands in the {{ outcome }}, where it stays.
keep:
  - "{{ speed }} m/s"
  - "{{ slowing | default(speed) }} m/s"
  - "horizontally"
  - "10 cm"
levels: [easy, medium, hard]
